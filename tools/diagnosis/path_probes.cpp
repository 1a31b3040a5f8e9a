// Recognises two mistakes in the search for a route, by boards that are built to show only those.
// So another mistake in the same solution does not hide them.

#include <algorithm>

#include "base/translate.hpp"
#include "bruteforce/playback.hpp"
#include "generators/transform.hpp"
#include "tools/diagnosis/causes.hpp"

namespace shisen {
namespace {

// The board, its mirror image, and both lying down.
Calls in_four_ways(const Board& board) {
  Board mirrored = board;
  for (std::string& row : mirrored.rows) std::ranges::reverse(row);
  return {board, mirrored, transposed(board), transposed(mirrored)};
}

// No cell of these can be reached from two sides: a route with a dead end past its corner, and two
// routes that share no cell, both open or with a wall at each place of one.
Calls boards_without_crossings() {
  Calls boards = in_four_ways(Board::from_slashes("A.../**.*/**A*"));
  for (const Board& ring : in_four_ways(Board::from_slashes("A.../.**./.**./...A"))) {
    boards.push_back(ring);
    for (const Cell cell : {Cell{0, 1}, {0, 2}, {1, 0}, {2, 0}, {3, 1}, {3, 2}, {1, 3}, {2, 3}})
      boards.emplace_back(ring)[cell] = wall_cell;
  }
  return boards;
}

// With walls on all the empty cells that are not on the route.
Board as_corridor(const Board& board, const Route& route) {
  Board corridor = with_replaced(board, empty_cell, wall_cell);
  const auto points = route.waypoints();
  for (std::size_t leg = 1; leg < points.size(); ++leg) {
    const auto [top, bottom] = std::minmax(points[leg - 1].row, points[leg].row);
    const auto [left, right] = std::minmax(points[leg - 1].col, points[leg].col);
    for (int row = top; row <= bottom; ++row) {
      for (int col = left; col <= right; ++col) corridor[{row, col}] = board[{row, col}];
    }
  }
  return corridor;
}

}  // namespace

// No route with one bend passes the middle cell, so a wall there changes nothing for a solution
// that only overlooks something on such a route.
std::optional<Board> find_second_bend(Replayer& replayer) {
  const auto clears = [&](const Board& board) {
    return replayer.try_each({&board, 1}, HUGE_VAL, 10 * replayer.short_seconds())[0].reply.text ==
           "A";
  };
  for (const Board& open : in_four_ways(Board::from_slashes("A..**/**.**/**.**/**.**/**..A"))) {
    Board closed = open;
    closed[{2, 2}] = wall_cell;
    if (clears(open) && !clears(closed)) return open;
  }
  return std::nullopt;
}

bool is_played_with_two_bends(const Failure& failure) {
  const std::string order = failure.actual.value_or("");
  return can_play(failure.calls.back(), order, {.bends = 2}) &&
         !can_play(failure.calls.back(), order, judge_rules);
}

void add_second_bend(const Submission& submission, Failure& failure) {
  if (failure.kind == FailureKind::flaky || is_played_with_two_bends(failure)) return;
  Replayer replayer(submission, {});
  const std::optional<Board> bent = find_second_bend(replayer);
  if (!bent) return;
  std::string& cause = failure.diagnosis.likely_cause;
  if (!cause.empty()) cause += "; ";
  cause += tr("another mistake is that it allows a second bend, as on {}", as_slashes(*bent));
}

// Such a search is right wherever no cell can be reached from two sides.
bool ignores_direction(Replayer& replayer, const Failure& failure) {
  const Board& board = failure.calls.back();
  const bool misses_a_route = failure.actual == impossible_text && count_pairs(board) == 1;
  if (!misses_a_route || board.size().area() > max_small_cells) return false;
  Calls boards = boards_without_crossings();
  boards.push_back(as_corridor(board, play_back(board, failure.expected).steps[0].route));
  return !replayer.run(boards, slow_seconds);
}

}  // namespace shisen
