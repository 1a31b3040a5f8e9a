// Mistakes in deciding whether two tiles connect.

#include <algorithm>
#include <cstdlib>
#include <deque>

#include "bruteforce/field.hpp"
#include "tools/runner/faults/parts.hpp"

namespace shisen::fault {
namespace {

// Breadth first, marking cells as visited without regard to the direction of arrival.
bool search_reaches(const Board& board, const TilePair& pair, int max_bends) {
  struct Walker {
    Cell at;
    Cell heading;
    int bends;
  };
  constexpr char visited = '+';
  Board marked = board;
  std::deque<Walker> queue{{pair.first, {}, -1}};
  for (; !queue.empty(); queue.pop_front()) {
    const Walker walker = queue.front();
    for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
      const Cell next{walker.at.row + step.row, walker.at.col + step.col};
      const int bends = walker.bends + (step == walker.heading ? 0 : 1);
      if (!board.size().contains(next) || bends > max_bends) continue;
      if (next == pair.second) return true;
      if (marked[next] != empty_cell) continue;
      marked[next] = visited;
      queue.push_back({next, step, bends});
    }
  }
  return false;
}

bool any_bends(const Board& board, const TilePair& pair) {
  return connects(board, pair) || search_reaches(board, pair, board.size().area());
}

bool visited_ignores_direction(const Board& board, const TilePair& pair) {
  return connects(board, pair) && search_reaches(board, pair, 1);
}

bool two_bends(const Board& board, const TilePair& pair) {
  return Field(board.rows, {.bends = 2}).connects({pair.first, pair.second});
}

bool no_bends(const Board& board, const TilePair& pair) {
  const bool in_line = pair.first.row == pair.second.row || pair.first.col == pair.second.col;
  return in_line && connects(board, pair);
}

// A loop from the first tile's column up to the second's is empty when the second is to the left.
bool first_tile_is_left(const Board& board, const TilePair& pair) {
  if (pair.first.col <= pair.second.col) return connects(board, pair);
  return all_on_a_route(pair, [&](Cell cell) {
    return cell.row == pair.first.row || cell.row == pair.second.row ||
           is_passable(board, pair, cell);
  });
}

bool gives_up_late(const Board& board, const TilePair& pair) {
  const Cell corner = column_first_corner(pair);
  if (leg_is_clear(board, pair, pair.first, corner)) return clear_by_way_of(board, pair, corner);
  return clear_by_way_of(board, pair, row_first_corner(pair));
}

bool wrong_sides(const Board& board, const TilePair& pair) {
  const auto sides_at = [&](Cell tile) {
    return leg_is_clear(board, pair, tile, row_first_corner(pair)) &&
           leg_is_clear(board, pair, tile, column_first_corner(pair));
  };
  return sides_at(pair.first) || sides_at(pair.second);
}

bool row_first_only(const Board& board, const TilePair& pair) {
  return clear_by_way_of(board, pair, row_first_corner(pair));
}

bool both_routes(const Board& board, const TilePair& pair) {
  return row_first_only(board, pair) && clear_by_way_of(board, pair, column_first_corner(pair));
}

// A rule that is right except that it walks over the cells that `overlooks` picks.
PathRule overlooking(bool (*overlooks)(const Board&, const TilePair&, Cell)) {
  return [overlooks](const Board& board, const TilePair& pair) {
    return all_on_a_route(pair, [&](Cell cell) {
      return is_passable(board, pair, cell) || overlooks(board, pair, cell);
    });
  };
}

bool is_corner(const Board& /*board*/, const TilePair& pair, Cell cell) {
  return cell == row_first_corner(pair) || cell == column_first_corner(pair);
}

bool is_last_before_goal(const Board& /*board*/, const TilePair& pair, Cell cell) {
  return std::abs(cell.row - pair.second.row) + std::abs(cell.col - pair.second.col) == 1;
}

bool is_wall(const Board& board, const TilePair& /*pair*/, Cell cell) {
  return board[cell] == wall_cell;
}

bool is_other_tile(const Board& board, const TilePair& /*pair*/, Cell cell) {
  return is_tile(board[cell]);
}

std::string leaves_a_tile(const Rows& rows) {
  Game game(rows);
  const TilePairs all = game.standing;
  while (game.take_first()) {
    game.board[std::ranges::find(all, game.order.back(), &TilePair::letter)->second] = wall_cell;
  }
  return game.answer();
}

}  // namespace

std::vector<Fault> path_faults() {
  return {
      misjudging("two-bends", "allows a path two bends", two_bends),
      misjudging("any-bends", "allows a path any number of bends", any_bends),
      misjudging("no-bends", "joins only tiles in one row or column", no_bends),
      misjudging("first-tile-is-left",
                 "overlooks what is in the way when the upper tile of a pair is the right one",
                 first_tile_is_left),
      misjudging("gives-up-late",
                 "misses an open route when the other one is blocked after its bend",
                 gives_up_late),
      misjudging("wrong-sides", "joins two sides of the rectangle that do not form a route",
                 wrong_sides),
      misjudging("visited-ignores-direction",
                 "misses an open route whose cells can also be reached from another direction",
                 visited_ignores_direction),
      misjudging("one-route", "tries only the route that starts along the row", row_first_only),
      misjudging("both-routes", "wants both routes clear", both_routes),
      misjudging("corner-unchecked", "does not look at the corner cell", overlooking(is_corner)),
      misjudging("stops-one-short", "does not look at the last cell before the goal",
                 overlooking(is_last_before_goal)),
      misjudging("through-walls", "lets paths cross walls", overlooking(is_wall)),
      misjudging("through-tiles", "lets paths cross other tiles", overlooking(is_other_tile)),
      stateless("leaves-a-tile", "empties only one cell of a removed pair", leaves_a_tile),
  };
}

}  // namespace shisen::fault
