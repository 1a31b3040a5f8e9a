#include "generators/stretch.hpp"

#include <set>

namespace shisen {
namespace {

std::vector<int> draw_lines(int count, int side, Random& random) {
  std::set<int> lines;
  while (std::ssize(lines) < count) {
    const int seam = 16 * random.between(1, 6);
    const int line = random.pick({0, side - 1, random.pick({1, side - 2}), seam - 1, seam,
                                  random.below(side), random.below(side), random.below(side)});
    if (line >= 0 && line < side) lines.insert(line);
  }
  return {lines.begin(), lines.end()};
}

Board without_empty_rows(Board board) {
  std::erase_if(board.rows,
                [](auto& row) { return row.find_first_not_of(empty_cell) == std::string::npos; });
  return board;
}

}  // namespace

Board stretched(const Board& board, Size size, Random& random) {
  const std::vector<int> rows = draw_lines(board.size().rows, size.rows, random);
  const std::vector<int> cols = draw_lines(board.size().cols, size.cols, random);
  Board result = Board::filled(size, empty_cell);
  for (int position = 0; position < board.size().area(); ++position) {
    const Cell cell = board.size().cell(position);
    result[{rows[cell.row], cols[cell.col]}] = board[cell];
  }
  return result;
}

Board unstretched(const Board& board) {
  return transposed(without_empty_rows(transposed(without_empty_rows(board))));
}

}  // namespace shisen
