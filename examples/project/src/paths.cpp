#include "paths.hpp"

#include <algorithm>

namespace {

// The two cells lie in one row or in one column.
bool is_open(const std::vector<std::string>& board, Cell from, Cell to, char letter) {
  for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
    for (int col = std::min(from.col, to.col); col <= std::max(from.col, to.col); ++col) {
      if (board[row][col] != '.' && board[row][col] != letter) return false;
    }
  }
  return true;
}

}  // namespace

bool connects(const std::vector<std::string>& board, Cell from, Cell to) {
  const char letter = board[from.row][from.col];
  const auto by_way_of = [&](Cell corner) {
    return is_open(board, from, corner, letter) && is_open(board, corner, to, letter);
  };
  return by_way_of({from.row, to.col}) || by_way_of({to.row, from.col});
}
