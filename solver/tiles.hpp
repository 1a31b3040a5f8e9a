// Finds the tiles of a board, for the plain solvers and the faults.
#pragma once

#include <array>
#include <vector>

#include "board/board.hpp"

namespace shisen {

/// The cells of each letter, in reading order. The board must have no later letter than `Kinds`.
template <int Kinds = max_kinds>
std::array<std::vector<Cell>, Kinds> locate_tiles(const Rows& rows) {
  std::array<std::vector<Cell>, Kinds> tiles;
  const Size size = size_of(rows);
  for (int row = 0; row < size.rows; ++row) {
    const std::string_view cells = rows[row];
    for (int col = 0; col < size.cols; ++col) {
      if (cells[col] >= 'A' && cells[col] <= letter_at(Kinds - 1))
        tiles[letter_index(cells[col])].push_back({row, col});
    }
  }
  return tiles;
}

/// Two tiles of one letter; `first` comes first in reading order.
struct TilePair {
  char letter = 0;
  Cell first;
  Cell second;
};

/// In alphabetical order. Every letter must be the judge's, and occur twice or not at all.
inline std::vector<TilePair> locate_pairs(const Rows& rows) {
  const auto tiles = locate_tiles<letter_count>(rows);
  std::vector<TilePair> pairs;
  for (int letter = 0; letter < letter_count; ++letter) {
    const std::vector<Cell>& cells = tiles[letter];
    if (!cells.empty()) pairs.push_back({letter_at(letter), cells[0], cells[1]});
  }
  return pairs;
}

inline void lift(Board& board, Cell first, Cell second) {
  board[first] = board[second] = empty_cell;
}

}  // namespace shisen
