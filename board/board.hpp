// A board, and ways to count and turn it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "board/cell.hpp"

namespace shisen {

/// A board as the judge passes it.
using Rows = std::vector<std::string>;

inline Size size_of(const Rows& rows) {
  return {static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows[0].size())};
}

/// A rectangle of cells and nothing else: an index of tiles kept here would be shared by the
/// solvers and the oracle, and a bug in it would go unseen.
struct Board {
  Rows rows;

  static Board filled(Size size, char content);
  /// From rows joined by '/', as in "AB/BA". Nothing is validated.
  static Board from_slashes(std::string_view text);

  /// Gives it this size, reusing its memory. The caller must then fill every cell.
  void reshape(Size size) {
    if (size == this->size()) return;
    rows.resize(size.rows);
    for (std::string& row : rows) row.resize(size.cols);
  }

  Size size() const { return size_of(rows); }
  char operator[](Cell cell) const { return rows[cell.row][cell.col]; }
  char& operator[](Cell cell) { return rows[cell.row][cell.col]; }

  bool operator==(const Board&) const = default;
};

/// "AB/BA".
std::string as_slashes(const Board& board);
/// "3x4".
std::string describe(Size size);
/// "(2,3)", counted from 1.
std::string describe(Cell cell);

/// Whether a side is longer than the judge's ever are.
inline bool is_oversize(const Board& board) {
  return board.size().rows > judge_side || board.size().cols > judge_side;
}

int count_cells(const Board& board, char content);
int count_pairs(const Board& board);
/// Each letter on the board once, in alphabetical order.
std::string letters_of(const Board& board);
Board with_replaced(Board board, char content, char by);

/// By letter, and then in reading order. It is for changing boards; no search may use it.
std::vector<Cell> tile_cells(const Rows& rows);

/// With two letters exchanged.
Board with_letters_swapped(Board board, char one, char other);
Board transposed(const Board& board);
/// With left and right exchanged.
Board mirrored(Board board);
/// With top and bottom exchanged.
Board flipped(Board board);

}  // namespace shisen
