// The boards of each stage of `check`.
#pragma once

#include <vector>

#include "crosscheck/source.hpp"
#include "generators/enumeration.hpp"

namespace shisen {

/// The four examples of the problem statement.
std::vector<Board> example_boards();

/// Every board up to 3x3, once each, shuffled so that sizes and letters change from call to call.
/// All the boards below 3x3 come early.
class SmallBoards final : public Source {
 public:
  explicit SmallBoards(const Rules& rules);

  void fill(std::uint64_t first, Batch& batch) const override;
  std::size_t batch_size() const override { return batch_size_for({3, 3}); }

  std::uint64_t size() const { return below_count_ + largest_.size(); }

 private:
  void load_below(std::uint64_t index, Board& board) const;

  std::vector<Enumeration> below_;
  std::uint64_t below_count_ = 0;
  Enumeration largest_;
};

/// Boards at the judge's limits: the longest routes there are, open and barely blocked, and then
/// without end the families at full size, with the whole alphabet.
class LimitBoards final : public Source {
 public:
  LimitBoards(std::uint64_t seed, const Rules& rules);

  void fill(std::uint64_t first, Batch& batch) const override;
  std::size_t batch_size() const override { return 16; }

 private:
  std::vector<Board> longest_routes_;
  std::vector<BoardStream> streams_;
};

}  // namespace shisen
