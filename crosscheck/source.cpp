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

}  // namespace

std::vector<Board> Source::boards(IndexRange range) const {
  Batch batch;
  batch.resize(range.count);
  fill(range.first, batch);
  return std::move(batch.boards);
}

std::size_t Source::batch_size_for(Size largest) {
  return std::clamp<std::size_t>((1 << 17) / largest.area(), 1, max_batch);
}

// Some programs are started again for each batch. A list of calls that shows a leak between them
// must therefore fit into one batch.
std::size_t ListSource::batch_size() const { return max_batch; }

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

void StreamSource::fill(std::uint64_t first, Batch& batch) const {
  for (std::size_t i = 0; i < batch.boards.size(); ++i) {
    batch.origins[i] = stream_.load(first + i, batch.boards[i]).name;
  }
}

std::size_t StreamSource::batch_size() const {
  const BoardOptions& options = stream_.spec().options;
  return batch_size_for({options.rows.value_or(judge_side), options.cols.value_or(judge_side)});
}

EnumerationSource::EnumerationSource(const Space& space, std::optional<Stretch> stretch)
    : largest_(space.size), stretch_(stretch) {
  const Enumeration all(space);
  load_ = [all](std::uint64_t first, std::span<Board> boards) { all.load(first, boards); };
  size_ = all.size();
  if (stretch) require_exact_stretching(space.rules, "stretching");
  require_room_to_stretch();
}

EnumerationSource::EnumerationSource(int pieces, const Space& space, std::optional<Stretch> stretch)
    : largest_{pieces, pieces}, stretch_(stretch) {
  require_exact_stretching(space.rules, "enumeration by pieces");
  require_room_to_stretch();
  const TightBoards all(pieces, space);
  load_ = std::bind_front(&TightBoards::load, all);
  size_ = all.size();
}

void EnumerationSource::require_room_to_stretch() const {
  if (!stretch_ || stretch_->size.contains({largest_.rows - 1, largest_.cols - 1})) return;
  throw Error(fmt::format("a {} board cannot be stretched to {}, which has fewer rows or columns",
                          describe(largest_), describe(stretch_->size)));
}

void EnumerationSource::load(std::uint64_t index, Batch& batch, std::size_t place) const {
  batch.origins[place] = "enumerated";
  if (!stretch_) return load_(index, {&batch.boards[place], 1});
  thread_local Board small;
  load_(index, {&small, 1});
  // Inverted, so that the seed 0 does not repeat the numbers that chose the board's letters.
  Random random(~stretch_->seed, index);
  stretch(small, stretch_->size, random, batch.boards[place]);
}

void EnumerationSource::fill(std::uint64_t first, Batch& batch) const {
  if (stretch_) {
    for (std::size_t i = 0; i < batch.boards.size(); ++i) load(first + i, batch, i);
    return;
  }
  load_(first, batch.boards);
  std::ranges::fill(batch.origins, "enumerated");
}

void ListSource::fill(std::uint64_t first, Batch& batch) const {
  for (std::size_t i = 0; i < batch.boards.size(); ++i) {
    batch.boards[i] = boards_.at(first + i - offset_);
    batch.origins[i] = origin_;
  }
}

}  // namespace shisen
