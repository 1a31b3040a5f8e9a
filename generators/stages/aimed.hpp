// Boards that are built to catch the mistakes which random boards find late or never.
#pragma once

#include "generators/stream.hpp"

namespace shisen {

/// A fixed list first, and then stretched boards, forced orders and regular shapes without end.
class AimedBoards {
 public:
  static constexpr std::size_t batch_size = 64;

  /// Some answers spell the words of the solution's `source`.
  AimedBoards(std::uint64_t seed, std::string_view source, const OutcomeFunction& outcome_of);

  /// Returns the name of where the board came from.
  std::string_view load(std::uint64_t index, Board& board) const;
  std::size_t listed() const { return listed_.size(); }

 private:
  Board small_stretched(Size size, Random& random) const;
  Board drawn(std::uint64_t index) const;

  std::uint64_t seed_;
  std::vector<BoardStream> small_;
  std::vector<Board> listed_;
};

// Parts of that list.

/// For a key that is the same for two cells.
std::vector<Board> tiles_at_every_distance();
std::vector<Board> obstacles_at_every_place();
/// Open boards, with a pair that is far apart or that has one tile walled in.
std::vector<Board> widest_boards();
/// 26 pairs that must leave in nearly the order from Z to A, which forces the most searches.
Board forced_order(Random& random);
/// The same at 100x100, where each search that fails has the whole board to look through.
Board most_searches(Random& random);

/// Few boards, and quick to answer, that between them reach every limit of size and letters.
std::vector<Board> boards_at_every_limit();

}  // namespace shisen
