// The examples of the problem, its smallest boards and its largest.
#pragma once

#include "generators/enumeration.hpp"
#include "generators/stream.hpp"

namespace shisen {

/// The four examples of the problem statement.
std::vector<Board> example_boards();

/// Every board up to 3x3, once each, shuffled so that sizes and letters change from call to call.
/// All the boards below 3x3 come early.
class SmallBoards {
 public:
  static constexpr std::size_t batch_size = 1024;

  explicit SmallBoards(const Rules& rules);

  /// Returns the name of where the board came from.
  std::string_view load(std::uint64_t index, Board& board) const;
  std::uint64_t size() const { return below_count_ + largest_.size(); }

 private:
  void load_below(std::uint64_t index, Board& board) const;

  std::vector<Enumeration> below_;
  std::uint64_t below_count_ = 0;
  Enumeration largest_;
};

/// Boards at the judge's limits: the longest routes there are, open and barely blocked, and then
/// without end the families at full size, with the whole alphabet.
class LimitBoards {
 public:
  static constexpr std::size_t batch_size = 16;

  LimitBoards(std::uint64_t seed, const Rules& rules, const OutcomeFunction& outcome_of);

  /// Returns the name of where the board came from.
  std::string_view load(std::uint64_t index, Board& board) const;

 private:
  std::vector<Board> longest_routes_;
  std::vector<BoardStream> streams_;
};

}  // namespace shisen
