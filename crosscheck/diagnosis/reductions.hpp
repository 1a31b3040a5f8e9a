// The single steps by which a board is shrunk.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/board.hpp"
#include "crosscheck/schedule.hpp"

namespace shisen {

/// Compares as boards look to a person: by cells, pairs and walls, then by how early in the
/// alphabet and on the board the tiles are. Every step of shrinking lowers it, so shrinking ends.
using Complexity = std::array<std::int64_t, 6>;

Complexity complexity_of(const Board& board);

/// A way to make a board simpler. What it returns need be neither legal nor simpler.
struct Reduction {
  /// How many units it can work on: rows, letters, walls, or possible moves.
  std::uint64_t (*units)(const Board&) = nullptr;
  Board (*apply)(const Board&, IndexRange units) = nullptr;
  bool takes_ranges = false;  ///< Whether it can work on several units at once.
};

std::span<const Reduction> reductions();

}  // namespace shisen
