#include "crosscheck/source.hpp"

#include <algorithm>

#include "bruteforce/oracle.hpp"
#include "generators/stretch.hpp"

namespace shisen {

std::vector<Board> Source::boards(IndexRange range) const {
  Batch batch;
  batch.resize(range.count);
  fill(range.first, batch);
  return std::move(batch.boards);
}

std::size_t Source::batch_size_for(Size largest) {
  return std::clamp((1 << 17) / largest.area(), 1, 1024);
}

BoardStream open_stream(const StreamSpec& spec) {
  return {spec, [](const Board& board, const Rules& rules) {
            // Only the verdict matters here, so a proof may come as early as it can.
            thread_local Oracle proof_first({.node_budget = 0});
            thread_local Oracle full_search;
            // Under gravity many attempts fail, so none may take long.
            thread_local Oracle short_search({.node_budget = 500});
            Oracle& without_proof = rules.gravity ? short_search : full_search;
            return (greedy_is_exact(rules) ? proof_first : without_proof)
                .judge(board.rows, rules)
                .answer.outcome;
          }};
}

void StreamSource::fill(std::uint64_t first, Batch& batch) const {
  for (std::size_t i = 0; i < batch.boards.size(); ++i) batch.load(i, stream_, first + i);
}

std::size_t StreamSource::batch_size() const {
  const BoardOptions& options = stream_.spec().options;
  return batch_size_for({options.rows.value_or(judge_side), options.cols.value_or(judge_side)});
}

EnumerationSource::EnumerationSource(const Space& space, std::optional<Stretch> stretch)
    : all_(space), stretch_(stretch) {
  if (!stretch) return;
  if (!SupportedRules{.min_bends = 0, .ring = true, .four_copies = true, .kinds = max_kinds}
           .include(space.rules)) {
    throw Error(fmt::format(
        "stretching does not support these rules ({}): a new row or column could change the answer",
        describe(space.rules)));
  }
  if (stretch->size.rows < space.size.rows || stretch->size.cols < space.size.cols) {
    throw Error(fmt::format("a {} board cannot be stretched to {}, which has fewer rows or columns",
                            describe(space.size), describe(stretch->size)));
  }
}

void EnumerationSource::load(std::uint64_t index, Batch& batch, std::size_t place) const {
  batch.origins[place] = "enumerated";
  if (!stretch_) return all_.load(index, batch.boards[place]);
  Random random(~stretch_->seed, index);  // The letters are drawn with the seed 0.
  stretch(all_.at(index), stretch_->size, random, batch.boards[place]);
}

void EnumerationSource::fill(std::uint64_t first, Batch& batch) const {
  if (stretch_) {
    for (std::size_t i = 0; i < batch.boards.size(); ++i) load(first + i, batch, i);
    return;
  }
  all_.load(first, batch.boards);
  std::ranges::fill(batch.origins, "enumerated");
}

void ListSource::fill(std::uint64_t first, Batch& batch) const {
  for (std::size_t i = 0; i < batch.boards.size(); ++i) {
    batch.boards[i] = boards_.at(first + i - offset_);
    batch.origins[i] = origin_;
  }
}

}  // namespace shisen
