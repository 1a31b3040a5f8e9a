// Boards that are built to catch the mistakes which random boards find late or never.
#pragma once

#include "generators/stream.hpp"

namespace shisen {

/// A fixed list first, and then stretched boards, forced orders and regular shapes without end.
class AimedBoards {
 public:
  static constexpr std::size_t batch_size = 64;

  /// Some answers spell the words of the solution's `source`.
  AimedBoards(std::uint64_t seed, std::string_view source, const Predicate& outcome_of);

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

/// Few boards, and quick to answer, that between them reach every limit of size and letters.
std::vector<Board> boards_at_every_limit();

}  // namespace shisen
