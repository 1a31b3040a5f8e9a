#include "crosscheck/diagnosis/experiments.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "bruteforce/playback.hpp"
#include "crosscheck/diagnosis/reductions.hpp"
#include "generators/stretch.hpp"

namespace shisen {
namespace {

// Fewer pairs are needed just to build a position; more are a limit of their own.
constexpr int many_pairs = 6;
constexpr int small_side = 8;

// "left, then down".
std::string shape_of(const Route& route) {
  Words legs;
  const auto points = route.waypoints();
  for (std::size_t leg = 1; leg < points.size(); ++leg) {
    const auto [from, to] = std::pair(points[leg - 1], points[leg]);
    if (from.row != to.row) legs.push_back(to.row > from.row ? tr("down") : tr("up"));
    if (from.col != to.col) legs.push_back(to.col > from.col ? tr("right") : tr("left"));
  }
  return legs.size() == 1 ? legs[0] : tr("{}, then {}", legs.front(), legs.back());
}

Board with_top_margin(Board board) {
  board.rows.insert(board.rows.begin(), std::string(board.size().cols, empty_cell));
  return board;
}

// With the letters of `from` changed, place by place, into those of `to`.
Board renamed(Board board, std::string_view from, std::string_view to) {
  for (std::string& row : board.rows) {
    for (char& cell : row) cell = is_tile(cell) ? to[from.find(cell)] : cell;
  }
  return board;
}

class Experiments {
 public:
  Experiments(const Submission& submission, const Failure& failure)
      : replayer_(submission, {}),
        failure_(failure),
        board_(failure.calls.back()),
        letters_(letters_of(board_)) {}

  std::string cause() {
    if (!replayer_.run({&board_, 1}, slow_seconds)) return {};
    Words parts = needs();
    if (failure_.symptom == FailureKind::wrong_answer && letters_.size() < many_pairs) {
      const std::string wrong = letters_.size() == 1 ? about_one_pair() : about_several_pairs();
      if (!wrong.empty()) parts.insert(parts.begin(), wrong);
    }
    return join(parts, "; ");
  }

 private:
  // A board that is the same, or that the judge would never give, tells nothing.
  bool passes(const Board& board) {
    if (board == board_ || is_oversize(board)) {
      return false;
    }
    return !replayer_.run({&board, 1}, slow_seconds);
  }

  Board alone(char letter, char others) const {
    Board board = board_;
    for (const char other : letters_) {
      if (other != letter) board = with_replaced(board, other, others);
    }
    return board;
  }

  // What about the board makes it fail, as far as a change to that alone cures it.
  Words needs() {
    Words found;
    const auto passes_without = [&](char letter) {
      return passes(with_replaced(board_, letter, empty_cell));
    };
    if (letters_.size() >= many_pairs && std::ranges::all_of(letters_, passes_without)) {
      found.push_back(
          tr("it fails here only with all {} pairs: without any one of them it is right",
             letters_.size()));
    }
    if (passes(renamed(board_, letters_, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))) {
      found.push_back(
          tr("the letters matter: it fails with {}, and is right with letters that run on from A",
             letters_));
    }
    if (passes(unstretched(board_))) {
      const bool is_large = std::max(board_.size().rows, board_.size().cols) > small_side;
      found.push_back(is_large ? tr("the size or the distance matters: it fails at {}, and is "
                                    "right without the empty rows and columns",
                                    describe(board_.size()))
                               : tr("it is right without the empty rows and columns"));
    }
    const Board turned = transposed(board_);
    add_margin(found, with_top_margin(board_), flipped(with_top_margin(flipped(board_))),
               {tr("above row 1"), tr("below the last row"),
                tr("the shape matters: it is right with one more row, on either side")});
    add_margin(found, transposed(with_top_margin(turned)),
               transposed(flipped(with_top_margin(flipped(turned)))),
               {tr("before column 1"), tr("after the last column"),
                tr("the shape matters: it is right with one more column, on either side")});
    return found;
  }

  // A margin changes the size too. It is the position that matters only if one side alone cures it.
  void add_margin(Words& found, const Board& before, const Board& after,
                  const std::array<std::string, 3>& texts) {
    const bool cured_before = passes(before);
    const bool cured_after = passes(after);
    if (cured_before != cured_after) {
      found.push_back(
          tr("the position matters: it is right with an empty line {}, but not on the other side",
             texts[cured_before ? 0 : 1]));
    } else if (cured_before) {
      found.push_back(texts[2]);
    }
  }

  std::string about_one_pair() {
    const Playback game = play_back(board_, failure_.expected);
    if (failure_.expected.is_cleared() && failure_.actual == impossible_text) {
      const Route& route = game.steps[0].route;
      const bool walls_matter = count_cells(board_, wall_cell) > 0 &&
                                passes(with_replaced(board_, wall_cell, empty_cell));
      return tr("it misses an open route that runs {} from {}", shape_of(route),
                describe(game.steps[0].move().from)) +
             (walls_matter
                  ? tr(", though it joins the pair when the walls beside the route are gone")
                  : "");
    }
    if (!failure_.expected.is_cleared() && failure_.actual == letters_) {
      return about_unseen_walls(game.stuck[0]);
    }
    const std::string given = in_quotes(failure_.actual.value_or(""));
    return failure_.expected.is_cleared()
               ? tr("it builds its answer wrongly even for one free pair: it returns {}", given)
               : tr("when no pair can be removed, it returns {} in place of IMPOSSIBLE", given);
  }

  // It may be going through a wall, or round it. Walling in all but one route tells which.
  std::string about_unseen_walls(const StuckPair& stuck) {
    for (const auto& [route, blocker] : stuck.routes) {
      Board corridor = Board::filled(board_.size(), wall_cell);
      const auto points = route.waypoints();
      for (std::size_t leg = 1; leg < points.size(); ++leg) {
        const auto [low, high] = std::minmax(points[leg - 1], points[leg]);
        for (Cell cell = low; cell <= high; ++(low.row == high.row ? cell.col : cell.row)) {
          corridor[cell] = board_[cell];
        }
      }
      if (stuck.routes.size() > 1 && count_cells(board_, empty_cell) == 0) break;
      if (!passes(corridor)) {
        return tr(
            "it joins a pair although the wall at {} blocks the route that runs {}, and there is "
            "no other way",
            describe(blocker.cell), shape_of(route));
      }
    }
    if (count_cells(board_, empty_cell) > 0 &&
        passes(with_replaced(board_, empty_cell, wall_cell))) {
      return tr(
          "it joins a blocked pair by a way that is no route with one bend: with walls in the "
          "empty cells it is right");
    }
    return tr("it joins a pair although a wall blocks each of its routes");
  }

  std::string about_several_pairs() {
    const std::string actual = failure_.actual.value_or("");
    const std::string& order = failure_.expected.order;
    if (std::string free = about_free_pairs(); !free.empty()) return free;
    if (actual != impossible_text && std::ranges::is_permutation(actual, letters_) &&
        !can_play(board_, actual, judge_rules)) {
      const auto walls_stop_it = [&](char letter) { return passes(alone(letter, wall_cell)); };
      return std::ranges::all_of(letters_, walls_stop_it)
                 ? tr("it joins a pair that other tiles still block, though it is right when they "
                      "are walls")
                 : "";
    }
    const auto is_right_alone = [&](char letter) { return passes(alone(letter, empty_cell)); };
    if (!std::ranges::all_of(letters_, is_right_alone)) return {};
    if (order.empty()) {
      return tr(
          "it returns {} in place of IMPOSSIBLE here, though it is right about each pair alone",
          in_quotes(actual));
    }
    if (passes(renamed(board_, order, letters_))) {
      return tr(
          "it goes wrong when a move frees a smaller letter: renamed so that the pairs leave in "
          "alphabetical order, the board is answered right");
    }
    if (actual != impossible_text) return {};
    return tr(
        "it finds each route when its pair is alone, but misses one when the other pairs are or "
        "were on the board");
  }

  // Whether the mistake is in the order or the counting, and has nothing to do with routes.
  std::string about_free_pairs() {
    const auto is_free = [&](char letter) {
      return Oracle().judge(alone(letter, wall_cell).rows).answer.is_cleared();
    };
    if (!std::ranges::all_of(letters_, is_free)) return {};
    Board rows;
    for (const Cell cell : first_tiles()) rows.rows.emplace_back(2, board_[cell]);
    if (passes(rows) || passes(transposed(rows))) return {};
    const std::string actual = failure_.actual.value_or("");
    if (std::ranges::is_permutation(actual, letters_)) {
      return tr(
          "it does not take the smallest letter first, even when every pair is free from the "
          "start");
    }
    return tr("it goes wrong with {} even when all are free from the start, wherever they stand",
              counted(letters_.size(), "pair"));
  }

  std::vector<Cell> first_tiles() const {
    std::vector<Cell> cells;
    const std::vector<Cell> all = tile_cells(board_.rows);
    for (std::size_t i = 0; i < all.size(); i += 2) cells.push_back(all[i]);
    std::ranges::sort(cells);
    return cells;
  }

  Replayer replayer_;
  const Failure& failure_;
  const Board& board_;
  std::string letters_;
};

}  // namespace

std::string cause_by_experiment(const Submission& submission, const Failure& failure) {
  return Experiments(submission, failure).cause();
}

}  // namespace shisen
