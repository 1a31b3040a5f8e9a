// Small random changes that keep a board legal.

#include <algorithm>

#include "generators/transform.hpp"

namespace shisen {
namespace {

Cell any_tile(const Board& board, Random& random) {
  const std::vector<Cell> cells = tile_cells(board.rows);
  return cells[random.below(std::ssize(cells))];
}

Cell any_cell_near(const Board& board, Cell centre, int reach, Random& random) {
  const auto near = [&](int at, int limit) {
    return std::clamp(at + random.between(-reach, reach), 0, limit - 1);
  };
  return {near(centre.row, board.size().rows), near(centre.col, board.size().cols)};
}

void move_tile(Board& board, Random& random) {
  const Cell from = any_tile(board, random);
  const Cell to = any_cell_near(board, from, random.pick({1, 4, 16, max_side}), random);
  const Cell straight = random.pick({to, Cell{from.row, to.col}, Cell{to.row, from.col}});
  std::swap(board[from], board[straight]);
}

// Makes routes longer, and keeps the order of the tiles along rows and columns.
void move_line(Board& board, Random& random) {
  const bool is_column = random.one_in(2);
  if (is_column) board = transposed(board);
  const auto from = board.rows.begin() + random.below(board.size().rows);
  const auto to = board.rows.begin() + random.below(board.size().rows);
  if (from < to) std::rotate(from, from + 1, to + 1);
  if (to < from) std::rotate(to, from, from + 1);
  if (is_column) board = transposed(board);
}

void swap_letters(Board& board, Random& random) {
  const char one = board[any_tile(board, random)];
  board = with_letters_swapped(board, one, board[any_tile(board, random)]);
}

void change_walls(Board& board, Random& random) {
  const char content = random.pick({empty_cell, wall_cell});
  const Cell centre = any_tile(board, random);
  const int reach = random.pick({1, 8, judge_side});
  for (int cells = random.pick({1, 4, 64, 1024}); cells > 0; --cells) {
    char& cell = board[any_cell_near(board, centre, reach, random)];
    if (!is_tile(cell)) cell = content;
  }
}

}  // namespace

Board mutated(Board board, Random& random) {
  do {
    random.pick({move_tile, move_tile, move_line, swap_letters, change_walls})(board, random);
  } while (random.one_in(2));
  return board;
}

}  // namespace shisen
