#include "crosscheck/source.hpp"

#include <algorithm>

#include "bruteforce/oracle.hpp"
#include "generators/tight_boards.hpp"
#include "generators/transform.hpp"

namespace shisen {
namespace {

void require_exact_stretching(const Rules& rules, std::string_view what) {
  if (stretching_is_exact(rules)) return;
  throw Error(fmt::format(
      "{} does not support these rules ({}): a new row or column could change the answer", what,
      describe(rules)));
}

std::size_t batch_size_for(Size largest) {
  return std::clamp<std::size_t>((1 << 17) / largest.area(), 1, max_batch);
}

void require_room_to_stretch(Size largest, const std::optional<Stretch>& stretch) {
  if (!stretch || stretch->size.contains({largest.rows - 1, largest.cols - 1})) return;
  throw Error(fmt::format("a {} board cannot be stretched to {}, which has fewer rows or columns",
                          describe(largest), describe(stretch->size)));
}

// `all` is an Enumeration, or TightBoards. Both are quickest when they make many boards at once.
template <typename All>
Source source_of_all(const All& all, Size largest, const std::optional<Stretch>& spread) {
  const auto fill = [all](std::uint64_t first, Batch& batch) {
    all.load(first, batch.boards);
    std::ranges::fill(batch.origins, "enumerated");
  };
  if (!spread) return {fill, batch_size_for(largest), all.size()};
  const auto load = [all, to = *spread](std::uint64_t index, Board& result) {
    thread_local Board small;
    all.load(index, {&small, 1});
    // Inverted, so that the seed 0 does not repeat the numbers that chose the board's letters.
    Random random(~to.seed, index);
    stretch(small, to.size, random, result);
    return "enumerated";
  };
  Source source = source_by_index(batch_size_for(spread->size), load);
  source.size = all.size();
  return source;
}

}  // namespace

std::vector<Board> Source::boards(IndexRange range) const {
  Batch batch;
  batch.resize(range.count);
  fill(range.first, batch);
  return std::move(batch.boards);
}

Source source_by_index(std::size_t batch_size,
                       std::function<std::string_view(std::uint64_t, Board&)> load) {
  const auto fill = [load = std::move(load)](std::uint64_t first, Batch& batch) {
    for (std::size_t i = 0; i < batch.boards.size(); ++i)
      batch.origins[i] = load(first + i, batch.boards[i]);
  };
  return {fill, batch_size};
}

Outcome outcome_by_oracle(const Board& board, const Rules& rules) {
  // Only the verdict matters here, so a proof may come as early as it can.
  thread_local Oracle proof_first({.node_budget = 0});
  thread_local Oracle full_search;
  // Under gravity many attempts fail, so none may take long.
  thread_local Oracle short_search({.node_budget = 500});
  Oracle& without_proof = rules.gravity ? short_search : full_search;
  Oracle& oracle = greedy_is_exact(rules) ? proof_first : without_proof;
  return oracle.decide(board.rows, rules).answer.outcome;
}

Source stream_source(const StreamSpec& spec) {
  const Size largest{spec.options.rows.value_or(judge_side),
                     spec.options.cols.value_or(judge_side)};
  const BoardStream stream = open_stream(spec);
  return source_by_index(batch_size_for(largest), [stream](std::uint64_t index, Board& board) {
    return std::string_view(stream.load(index, board).name);
  });
}

// Some programs are started again for each batch. A list of calls that shows a leak between them
// must therefore fit into one batch.
Source list_source(std::vector<Board> boards, std::string_view origin, std::uint64_t offset) {
  const auto list = std::make_shared<std::vector<Board>>(std::move(boards));
  Source source = source_by_index(max_batch, [=](std::uint64_t index, Board& board) {
    board = list->at(index - offset);
    return origin;
  });
  source.size = list->size();
  return source;
}

Source enumeration_source(const Space& space, std::optional<Stretch> stretch) {
  const Enumeration all(space);
  if (stretch) require_exact_stretching(space.rules, "stretching");
  require_room_to_stretch(space.size, stretch);
  return source_of_all(all, space.size, stretch);
}

Source tight_source(int pieces, const Space& space, std::optional<Stretch> stretch) {
  require_exact_stretching(space.rules, "enumeration by pieces");
  require_room_to_stretch({pieces, pieces}, stretch);
  return source_of_all(TightBoards(pieces, space), {pieces, pieces}, stretch);
}

}  // namespace shisen
