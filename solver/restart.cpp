// The plain greedy solver: remove the first pair in the alphabet that connects, and start again.
// A removal only opens paths, so no move can spoil a board, and the smallest move is always right.

#include <algorithm>

#include "solver/solver.hpp"
#include "solver/tiles.hpp"

namespace shisen {
namespace {

// Both tests are of the open interval: the cells strictly between the two ends.
bool row_is_open(const Board& board, int row, int end, int other_end) {
  for (int col = std::min(end, other_end) + 1; col < std::max(end, other_end); ++col) {
    if (board[{row, col}] != empty_cell) return false;
  }
  return true;
}

bool column_is_open(const Board& board, int col, int top, int bottom) {
  for (int row = top + 1; row < bottom; ++row) {
    if (board[{row, col}] != empty_cell) return false;
  }
  return true;
}

bool connects(const Board& board, Cell upper, Cell lower) {
  if (upper.row == lower.row) return row_is_open(board, upper.row, upper.col, lower.col);
  if (upper.col == lower.col) return column_is_open(board, upper.col, upper.row, lower.row);
  const auto turns_at = [&](Cell corner) {
    return board[corner] == empty_cell && row_is_open(board, corner.row, upper.col, lower.col) &&
           column_is_open(board, corner.col, upper.row, lower.row);
  };
  return turns_at({upper.row, lower.col}) || turns_at({lower.row, upper.col});
}

}  // namespace

Solved solve_by_restarting(const Rows& rows, const Rules& /*rules*/) {
  Board board{rows};
  std::vector<TilePair> letters = locate_pairs(rows);
  std::string order;
  std::uint64_t checks = 0;
  for (auto next = letters.begin(); next != letters.end(); ++checks) {
    if (connects(board, next->first, next->second)) {
      lift(board, next->first, next->second);
      order += next->letter;
      letters.erase(next);
      next = letters.begin();
    } else {
      ++next;
    }
  }
  return {letters.empty() ? Answer::cleared(std::move(order)) : Answer::impossible(), checks};
}

}  // namespace shisen
