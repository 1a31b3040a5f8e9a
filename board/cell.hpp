// What a cell can hold, and the small types for cells, moves and sizes.
#pragma once

#include <compare>

namespace shisen {

inline constexpr char empty_cell = '.';
inline constexpr char wall_cell = '*';
/// The judge's tiles are A to Z. Other rules may go on with a to z.
inline constexpr int letter_count = 26;
inline constexpr int max_kinds = 2 * letter_count;

/// The longest side that the judge uses, and the longest that shisen takes.
inline constexpr int judge_side = 100;
inline constexpr int max_side = 1000;

constexpr bool is_tile(char content) {
  return (content >= 'A' && content <= 'Z') || (content >= 'a' && content <= 'z');
}
constexpr bool is_terrain(char content) { return content == empty_cell || content == wall_cell; }
constexpr int letter_index(char tile) {
  return tile < 'a' ? tile - 'A' : tile - 'a' + letter_count;
}
constexpr char letter_at(int index) {
  return static_cast<char>(index < letter_count ? 'A' + index : 'a' + index - letter_count);
}

/// A row and a column, counted from 0. Cells compare in reading order.
struct Cell {
  int row = 0;
  int col = 0;

  constexpr auto operator<=>(const Cell&) const = default;
};

/// The two tiles that leave the board together.
struct Move {
  Cell from;
  Cell to;

  constexpr bool operator==(const Move&) const = default;
};

struct Size {
  int rows = 0;
  int cols = 0;

  constexpr int area() const { return rows * cols; }
  constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  /// The cell with this index in reading order.
  constexpr Cell cell(int index) const { return {index / cols, index % cols}; }
  /// The next cell in reading order.
  constexpr Cell after(Cell cell) const {
    return cell.col + 1 < cols ? Cell{cell.row, cell.col + 1} : Cell{cell.row + 1, 0};
  }
  constexpr bool operator==(const Size&) const = default;
};

}  // namespace shisen
