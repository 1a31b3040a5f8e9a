// Recognises a mistake by what a solution answers on a few chosen boards.

#include <algorithm>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "generators/stages/extremes.hpp"
#include "generators/transform.hpp"
#include "tools/diagnosis/causes.hpp"

namespace shisen {
namespace {

// A failure that needs this many pairs is probably about their number, and not their places.
constexpr int many_pairs = 6;
constexpr int small_side = 8;

// With the letters of `from` changed, place by place, into those of `to`.
Board renamed(Board board, std::string_view from, std::string_view to) {
  for (std::string& row : board.rows) {
    for (char& cell : row) cell = is_tile(cell) ? to[from.find(cell)] : cell;
  }
  return board;
}

// A route starts at the upper tile, so it never goes up.
std::string direction(Cell from, Cell to) {
  if (from.row != to.row) return tr("down");
  return to.col > from.col ? tr("right") : tr("left");
}

std::string describe_missed(const Route& route) {
  const auto points = route.waypoints();
  if (points.size() == 2)
    return tr("it misses an open route that goes straight {}", direction(points[0], points[1]));
  return tr("it misses an open route that goes {} and then {}", direction(points[0], points[1]),
            direction(points[1], points[2]));
}

bool is_square(const Board& board) { return board.size().rows == board.size().cols; }

// Each cause is empty unless its experiment bears it out.
class Experiments {
 public:
  Experiments(const Submission& submission, const Failure& failure)
      : replayer_(submission, {}),
        failure_(failure),
        board_(failure.calls.back()),
        letters_(letters_of(board_)) {}

  std::string same_answer() {
    if (failure_.symptom != FailureKind::wrong_answer) return {};
    Calls boards = example_boards();
    append(boards, {board_, Board::from_slashes("AA"), Board::from_slashes("Z/Z")});
    const std::vector<Probe> probes = replayer_.try_each(boards, HUGE_VAL, slow_seconds);
    const std::string& first = probes[0].reply.text;
    if (std::ranges::any_of(probes, [&](const Probe& each) { return each.reply.text != first; }))
      return {};
    return first == impossible_text
               ? tr("it answers IMPOSSIBLE on every board that was tried, even on AA")
               : tr("it returns the same text on every board that was tried, so it looks "
                    "unfinished");
  }

  std::string swapped_sides() {
    constexpr std::size_t oblongs_tried = 8;
    Calls squares;
    Calls oblongs;
    for (const Board& board : small_boards(5, 100, {}))
      (is_square(board) ? squares : oblongs).push_back(board);
    if (is_square(board_) || replayer_.run(squares, slow_seconds)) return {};
    Random(0, 0).shuffle(oblongs);
    oblongs.resize(oblongs_tried);
    const std::vector<Probe> probes = replayer_.try_each(oblongs, HUGE_VAL, slow_seconds);
    if (std::ranges::count(probes, false, &Probe::passed) < 3) return {};
    return tr(
        "it is right on square boards and wrong on many others, as if rows and columns were "
        "swapped");
  }

  std::string needs() {
    if (!replayer_.run({&board_, 1}, slow_seconds)) return {};
    const auto passes_without = [&](char letter) {
      return passes(with_replaced(board_, letter, empty_cell));
    };
    if (letters_.size() >= many_pairs && std::ranges::all_of(letters_, passes_without)) {
      return tr("it fails here only with all {} pairs: without any one of them it is right",
                letters_.size());
    }
    if (passes(renamed(board_, letters_, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))) {
      return tr(
          "the letters matter: it fails with {}, and is right with letters that run on from A",
          letters_);
    }
    const bool is_large = std::max(board_.size().rows, board_.size().cols) > small_side;
    if (is_large && passes(unstretched(board_))) {
      return tr("it fails at {}, and is right without the empty rows and columns",
                describe(board_.size()));
    }
    const bool gives_up = failure_.actual == impossible_text && letters_.size() == 1;
    if (!gives_up || !passes(Board::from_slashes("AA"))) return {};
    return describe_missed(play_back(board_, failure_.expected).steps[0].route);
  }

 private:
  // A board that is the same, or that the judge would never give, tells nothing.
  bool passes(const Board& board) {
    if (board == board_ || is_oversize(board)) return false;
    return !replayer_.run({&board, 1}, slow_seconds);
  }

  Replayer replayer_;
  const Failure& failure_;
  const Board& board_;
  std::string letters_;
};

}  // namespace

std::string find_blunder(const Submission& submission, const Failure& failure) {
  Experiments experiments(submission, failure);
  if (std::string cause = experiments.same_answer(); !cause.empty()) return cause;
  if (misspells_impossible(failure.calls.back(), failure.actual.value_or("")))
    return tr("it misspells IMPOSSIBLE");
  return experiments.swapped_sides();
}

std::string find_what_it_needs(const Submission& submission, const Failure& failure) {
  return Experiments(submission, failure).needs();
}

}  // namespace shisen
