#include "crosscheck/source.hpp"

#include <algorithm>

#include "bruteforce/oracle.hpp"

namespace shisen {

std::vector<Board> Source::boards(IndexRange range) const {
  Batch batch;
  batch.resize(range.count);
  fill(range.first, batch);
  return std::move(batch.boards);
}

std::size_t Source::batch_size_for(Size largest) {
  return std::clamp((1 << 20) / largest.area(), 1, 256);
}

BoardStream open_stream(const StreamSpec& spec) {
  return {spec, [](const Board& board, const Rules& rules) {
            // Only the verdict matters here, so a proof may come as early as it can.
            thread_local Oracle proof_first({.node_budget = 0});
            thread_local Oracle full_search;
            return (greedy_is_exact(rules) ? proof_first : full_search)
                .judge(board.rows, rules)
                .answer.outcome;
          }};
}

void StreamSource::fill(std::uint64_t first, Batch& batch) const {
  for (std::size_t i = 0; i < batch.boards.size(); ++i) batch.put(i, stream_.at(first + i));
}

std::size_t StreamSource::batch_size() const {
  const BoardOptions& options = stream_.spec().options;
  return batch_size_for({options.rows.value_or(judge_side), options.cols.value_or(judge_side)});
}

void EnumerationSource::fill(std::uint64_t first, Batch& batch) const {
  for (std::size_t i = 0; i < batch.boards.size(); ++i) load(first + i, batch, i);
}

void ListSource::fill(std::uint64_t first, Batch& batch) const {
  for (std::size_t i = 0; i < batch.boards.size(); ++i) {
    batch.boards[i] = boards_.at(first + i - offset_);
    batch.origins[i] = origin_;
  }
}

}  // namespace shisen
