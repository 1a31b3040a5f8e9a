#include <algorithm>

#include "generators/transform.hpp"

namespace shisen {
namespace {

// Vectors hold a multiple of 16 cells. The last one of a row is often loaded to end with the row.
int draw_seam(int side, Random& random) {
  const int cells = 16 * random.between(1, std::max(side / 16, 1));
  return random.one_in(4) ? side - cells : cells;
}

std::vector<int> draw_lines(int count, int side, Random& random) {
  std::vector<int> lines;
  lines.reserve(count);
  while (std::ssize(lines) < count) {
    const int seam = draw_seam(side, random);
    const int line = random.pick({0, side - 1, random.pick({1, side - 2}), seam - 1, seam,
                                  random.below(side), random.below(side), random.below(side)});
    if (line >= 0 && line < side && std::ranges::count(lines, line) == 0) lines.push_back(line);
  }
  std::ranges::sort(lines);
  return lines;
}

Board without_empty_rows(Board board) {
  std::erase_if(board.rows,
                [](auto& row) { return row.find_first_not_of(empty_cell) == std::string::npos; });
  return board;
}

}  // namespace

void stretch(const Board& board, Size size, Random& random, Board& result) {
  const std::vector<int> rows = draw_lines(board.size().rows, size.rows, random);
  const std::vector<int> cols = draw_lines(board.size().cols, size.cols, random);
  result.reshape(size);
  for (std::string& row : result.rows) std::fill_n(row.data(), size.cols, empty_cell);
  for (int position = 0; position < board.size().area(); ++position) {
    const Cell cell = board.size().cell(position);
    result[{rows[cell.row], cols[cell.col]}] = board[cell];
  }
}

Board stretched(const Board& board, Size size, Random& random) {
  Board result;
  stretch(board, size, random, result);
  return result;
}

Board unstretched(const Board& board) {
  return transposed(without_empty_rows(transposed(without_empty_rows(board))));
}

}  // namespace shisen
