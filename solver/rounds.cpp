// A published solution. Each round tests every pair along both halves of its rectangle.

#include <algorithm>

#include "solver/solver.hpp"
#include "solver/tiles.hpp"

namespace shisen {
namespace {

// Whether one side of the pair's rectangle, ends included, holds nothing but the pair itself.
bool side_is_free(const Board& board, char letter, Cell end, Cell other_end) {
  const auto [low, high] = std::minmax(end, other_end);
  for (int row = low.row; row <= high.row; ++row) {
    for (int col = low.col; col <= high.col; ++col) {
      const char content = board[{row, col}];
      if (content != empty_cell && content != letter) return false;
    }
  }
  return true;
}

bool is_removable(const Board& board, const TilePair& pair) {
  const auto half_is_free = [&](Cell corner) {
    return side_is_free(board, pair.letter, pair.first, corner) &&
           side_is_free(board, pair.letter, corner, pair.second);
  };
  return half_is_free({pair.first.row, pair.second.col}) ||
         half_is_free({pair.second.row, pair.first.col});
}

}  // namespace

Solved solve_by_rounds(const Rows& rows, const Rules& /*rules*/) {
  Board board{rows};
  std::vector<TilePair> remaining = locate_pairs(rows);
  std::vector<TilePair> removable;
  std::string order;
  std::uint64_t checks = 0;
  while (!remaining.empty()) {
    removable.clear();
    std::ranges::copy_if(remaining, std::back_inserter(removable),
                         [&](const TilePair& pair) { return is_removable(board, pair); });
    checks += remaining.size();
    if (removable.empty()) return {Answer::impossible(), checks};

    const TilePair smallest = std::ranges::min(removable, {}, &TilePair::letter);
    lift(board, smallest.first, smallest.second);
    order += smallest.letter;
    std::erase_if(remaining, [&](const TilePair& pair) { return pair.letter == smallest.letter; });
  }
  return {Answer::cleared(std::move(order)), checks};
}

}  // namespace shisen
