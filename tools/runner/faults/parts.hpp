// The parts of a correct solution, so that each fault need only state its mistake.
#pragma once

#include <algorithm>
#include <concepts>
#include <functional>
#include <string>
#include <vector>

#include "solver/tiles.hpp"
#include "tools/runner/faults/catalogue.hpp"

namespace shisen::fault {

using TilePairs = std::vector<TilePair>;
using PathRule = std::function<bool(const Board&, const TilePair&)>;

/// A cell is passable to a pair if it is empty or one of the pair's own.
inline bool is_passable(const Board& board, const TilePair& pair, Cell cell) {
  return board[cell] == empty_cell || cell == pair.first || cell == pair.second;
}

inline Cell row_first_corner(const TilePair& pair) { return {pair.first.row, pair.second.col}; }
inline Cell column_first_corner(const TilePair& pair) { return {pair.second.row, pair.first.col}; }

/// Whether `accepts` holds for every cell of a row or column from one end to the other.
bool all_along(Cell from, Cell to, const std::predicate<Cell> auto& accepts) {
  const Cell step{std::clamp(to.row - from.row, -1, 1), std::clamp(to.col - from.col, -1, 1)};
  for (Cell at = from; accepts(at); at = {at.row + step.row, at.col + step.col}) {
    if (at == to) return true;
  }
  return false;
}

/// The same for both legs of the route through a corner.
bool all_by_way_of(const TilePair& pair, Cell corner, const std::predicate<Cell> auto& accepts) {
  return all_along(pair.first, corner, accepts) && all_along(corner, pair.second, accepts);
}

/// The same for either route.
bool all_on_a_route(const TilePair& pair, const std::predicate<Cell> auto& accepts) {
  return all_by_way_of(pair, row_first_corner(pair), accepts) ||
         all_by_way_of(pair, column_first_corner(pair), accepts);
}

bool leg_is_clear(const Board& board, const TilePair& pair, Cell from, Cell to);
bool clear_by_way_of(const Board& board, const TilePair& pair, Cell corner);
bool connects(const Board& board, const TilePair& pair);

/// A game in progress.
struct Game {
  explicit Game(const Rows& rows) : board{rows}, standing(locate_pairs(rows)) {}

  /// Removes a standing pair, and returns the one after it.
  TilePairs::iterator take(TilePairs::iterator pair);
  /// Takes the first pair that the rule allows. False if there is none.
  bool take_first(const PathRule& rule = connects);
  /// Goes through the pairs once, taking each that connects by then. False if none did.
  bool sweep();
  /// Plays to the end and gives the answer.
  std::string play(const PathRule& rule = connects);
  std::string answer() const { return standing.empty() ? order : std::string(impossible_text); }

  Board board;
  TilePairs standing;
  std::string order;
};

/// A fault that keeps nothing between calls.
Fault stateless(std::string_view name, std::string_view mistake, const AnswerFunction& solve,
                FailureKind kind = FailureKind::wrong_answer);
/// A fault that plays correctly by a wrong rule.
Fault misjudging(std::string_view name, std::string_view mistake, const PathRule& rule);

std::vector<Fault> path_faults();
std::vector<Fault> order_faults();
std::vector<Fault> limit_faults();
std::vector<Fault> state_faults();

}  // namespace shisen::fault
