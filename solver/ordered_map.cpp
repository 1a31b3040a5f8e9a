// A published solution. It steps cell by cell between the pairs of an ordered map.

#include <algorithm>
#include <map>

#include "solver/solver.hpp"
#include "solver/tiles.hpp"

namespace shisen {
namespace {

// Steps along a row or column to `stop`, entering only empty cells and the goal.
bool can_step(const Board& board, Cell at, Cell stop, Cell goal) {
  const Cell step{std::clamp(stop.row - at.row, -1, 1), std::clamp(stop.col - at.col, -1, 1)};
  while (at != stop) {
    at = {at.row + step.row, at.col + step.col};
    if (board[at] != empty_cell) return at == goal;
  }
  return true;
}

bool connects(const Board& board, Move move) {
  const auto [from, to] = move;
  if (from.row == to.row || from.col == to.col) return can_step(board, from, to, to);
  const auto by_way_of = [&](Cell corner) {
    return can_step(board, move.from, corner, move.to) && can_step(board, corner, move.to, move.to);
  };
  return by_way_of({to.row, from.col}) || by_way_of({from.row, to.col});
}

}  // namespace

Solved solve_with_ordered_map(const Rows& rows, const Rules& /*rules*/) {
  // The published solution keeps its copy in a global variable, and so allocates it only once.
  thread_local Board kept;
  Board& board = kept;
  board.rows = rows;
  std::map<char, Move> pairs;
  for (const TilePair& pair : locate_pairs(rows)) pairs[pair.letter] = {pair.first, pair.second};

  std::string order;
  std::uint64_t checks = 0;
  while (!pairs.empty()) {
    const auto free = std::ranges::find_if(pairs, [&](const auto& entry) {
      ++checks;
      return connects(board, entry.second);
    });
    if (free == pairs.end()) return {Answer::impossible(), checks};
    lift(board, free->second.from, free->second.to);
    order += free->first;
    pairs.erase(free);
  }
  return {Answer::cleared(std::move(order)), checks};
}

}  // namespace shisen
