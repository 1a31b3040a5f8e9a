#include "board/board.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace shisen {

Board Board::filled(Size size, char content) {
  return {Rows(size.rows, std::string(size.cols, content))};
}

Board Board::from_slashes(std::string_view text) {
  Board board;
  for (const std::string_view row : split(text, '/')) board.rows.emplace_back(row);
  return board;
}

std::string as_slashes(const Board& board) { return join(board.rows, "/"); }
std::string describe(Size size) { return fmt::format("{}x{}", size.rows, size.cols); }
std::string describe(Cell cell) { return fmt::format("({},{})", cell.row + 1, cell.col + 1); }

int count_cells(const Board& board, char content) {
  int count = 0;
  for (const std::string& row : board.rows) {
    count += static_cast<int>(std::ranges::count(row, content));
  }
  return count;
}

int count_pairs(const Board& board) {
  return (board.size().area() - count_cells(board, empty_cell) - count_cells(board, wall_cell)) / 2;
}

std::vector<Cell> tile_cells(const Rows& rows) {
  std::vector<Cell> cells;
  const Size size = size_of(rows);
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      if (is_tile(rows[row][col])) cells.push_back({row, col});
    }
  }
  std::ranges::sort(cells, {},
                    [&](Cell cell) { return std::pair(rows[cell.row][cell.col], cell); });
  return cells;
}

Board with_letters_swapped(Board board, char one, char other) {
  for (std::string& row : board.rows) {
    for (char& content : row) {
      if (content == one || content == other) content = static_cast<char>(one + other - content);
    }
  }
  return board;
}

std::string letters_of(const Board& board) {
  std::string letters;
  for (const Cell cell : tile_cells(board.rows)) {
    if (!letters.ends_with(board[cell])) letters += board[cell];
  }
  return letters;
}

Board with_replaced(Board board, char content, char by) {
  for (std::string& row : board.rows) std::ranges::replace(row, content, by);
  return board;
}

Board transposed(const Board& board) {
  const Size size = board.size();
  Board result = Board::filled({size.cols, size.rows}, empty_cell);
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) result[{col, row}] = board[{row, col}];
  }
  return result;
}

Board mirrored(Board board) {
  for (std::string& row : board.rows) std::ranges::reverse(row);
  return board;
}

Board flipped(Board board) {
  std::ranges::reverse(board.rows);
  return board;
}

}  // namespace shisen
