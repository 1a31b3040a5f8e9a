// It walks paths cell by cell on the board itself, tries every order, and undoes its moves. It has
// no masks, no memory and no proof, and shares no code with the tuned oracle or the solvers.

#include "bruteforce/plain_oracle.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace shisen {
namespace {

struct PlainGame {
  Board board;
  Rules rules;
  std::int64_t steps_left = 0;
  std::uint64_t path_checks = 0;

  bool is_open(Cell cell) const {
    const Size size = board.size();
    if (size.contains(cell)) return board[cell] == empty_cell;
    return rules.ring && Size{size.rows + 2, size.cols + 2}.contains({cell.row + 1, cell.col + 1});
  }

  // Whether a path that leaves `at` by this step can reach the goal, with so many bends left.
  bool leads_to(Cell goal, Cell at, Cell step, int bends) {
    if (bends == 0 && at.row != goal.row && at.col != goal.col) return false;
    for (;; --steps_left) {
      at = {at.row + step.row, at.col + step.col};
      if (at == goal) return true;
      if (!is_open(at)) return false;
      if (bends > 0 && leads_to(goal, at, {step.col, step.row}, bends - 1)) return true;
      if (bends > 0 && leads_to(goal, at, {-step.col, -step.row}, bends - 1)) return true;
    }
  }

  bool joins(Cell from, Cell to) {
    ++path_checks;
    constexpr std::array<Cell, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return std::ranges::any_of(steps,
                               [&](Cell step) { return leads_to(to, from, step, rules.bends); });
  }

  std::vector<Cell> tiles_in_reading_order() {
    const Size size = board.size();
    std::vector<Cell> tiles;
    for (int row = 0; row < size.rows; ++row) {
      const std::string_view cells = board.rows[row];
      for (int col = 0; col < size.cols; ++col) {
        if (is_tile(cells[col])) tiles.push_back({row, col});
      }
    }
    steps_left -= size.area() + std::ssize(tiles) * std::ssize(tiles);
    return tiles;
  }

  // The lowest tiles fall first.
  void let_tiles_fall() {
    std::vector<Cell> tiles = tiles_in_reading_order();
    std::ranges::reverse(tiles);
    for (const Cell tile : tiles) {
      Cell at = tile;
      while (at.row + 1 < board.size().rows && is_open({at.row + 1, at.col})) ++at.row;
      std::swap(board[tile], board[at]);
    }
  }

  // The alphabetically first order that clears the board from here, if any does.
  std::optional<std::string> first_order() {
    std::vector<Cell> tiles = tiles_in_reading_order();
    if (tiles.empty()) return "";
    std::ranges::sort(tiles, {}, [&](Cell tile) { return board[tile]; });
    std::optional<std::string> first;
    for (const Cell from : tiles) {
      const char letter = board[from];
      if (steps_left < 0 || (first && first->front() < letter)) break;
      for (const Cell to : tiles) {
        if (to <= from || board[to] != letter || !joins(from, to)) continue;
        const Board before = board;
        board[from] = board[to] = empty_cell;
        if (rules.gravity) let_tiles_fall();
        const std::optional<std::string> rest = first_order();
        if (rest && (!first || letter + *rest < *first)) first = letter + *rest;
        board = before;
      }
    }
    return first;
  }
};

}  // namespace

Solved solve_plainly(const Rows& rows, const Rules& rules, std::int64_t max_steps) {
  fixed_or_falling_tiles.require(rules, "the plain oracle");
  PlainGame game{.board = {rows}, .rules = rules, .steps_left = max_steps};
  const std::optional<std::string> order = game.first_order();
  if (game.steps_left < 0) return {Answer::undecided(), game.path_checks};
  return {order ? Answer::cleared(*order) : Answer::impossible(), game.path_checks};
}

}  // namespace shisen
