// Recognises a mistake by what a solution answers on a few chosen boards.

#include <algorithm>

#include "base/translate.hpp"
#include "bruteforce/playback.hpp"
#include "crosscheck/mistake.hpp"
#include "generators/stages/extremes.hpp"
#include "generators/transform.hpp"
#include "tools/diagnosis/causes.hpp"
#include "tools/support/text.hpp"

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

// The route of the first right move.
std::string describe_missed(const Failure& failure) {
  const Route route = play_back(failure.calls.back(), failure.expected).steps[0].route;
  const auto points = route.waypoints();
  if (points.size() == 2)
    return tr("it misses an open route that goes straight {}", direction(points[0], points[1]));
  return tr("it misses an open route that goes {} and then {}", direction(points[0], points[1]),
            direction(points[1], points[2]));
}

bool is_square(const Board& board) { return board.size().rows == board.size().cols; }

std::string find_constant_answer(Replayer& replayer, const Board& failing) {
  Calls boards = example_boards();
  append(boards, {failing, Board::from_slashes("AA"), Board::from_slashes("Z/Z")});
  const std::vector<Probe> probes = replayer.try_each(boards, HUGE_VAL, slow_seconds);
  const std::string& first = probes[0].reply.text;
  const auto differs = [&](const Probe& each) { return each.reply.text != first; };
  if (std::ranges::any_of(probes, differs)) return {};
  return first == impossible_text
             ? tr("it answers IMPOSSIBLE on every board that was tried, even on AA")
             : tr("it returns the same text on every board that was tried, so it looks unfinished");
}

bool swaps_sides(Replayer& replayer) {
  constexpr std::size_t oblongs_tried = 8;
  constexpr int min_failures = 3;
  Calls squares;
  Calls oblongs;
  for (const Board& board : small_boards(5, 100, {}))
    (is_square(board) ? squares : oblongs).push_back(board);
  if (replayer.run(squares, slow_seconds)) return false;
  Random(0, 0).shuffle(oblongs);
  oblongs.resize(oblongs_tried);
  const std::vector<Probe> probes = replayer.try_each(oblongs, HUGE_VAL, slow_seconds);
  return std::ranges::count(probes, false, &Probe::passed) >= min_failures;
}

// An unfinished solution, a misspelt IMPOSSIBLE, or swapped rows and columns.
std::string find_blunder(Replayer& replayer, const Failure& failure) {
  const Board& board = failure.calls.back();
  if (failure.symptom == FailureKind::wrong_answer) {
    if (std::string cause = find_constant_answer(replayer, board); !cause.empty()) return cause;
  }
  if (misspells_impossible(board, failure.actual.value_or("")))
    return tr("it misspells IMPOSSIBLE");
  if (is_square(board) || !swaps_sides(replayer)) return {};
  return tr(
      "it is right on square boards and wrong on many others, as if rows and columns were swapped");
}

// Changes one thing about the board at a time, to see which of them the failure needs.
std::string find_what_it_needs(Replayer& replayer, const Failure& failure) {
  const Board& board = failure.calls.back();
  const std::string letters = letters_of(board);
  // A board that is the same, or that the judge would never give, tells nothing.
  const auto passes = [&](const Board& other) {
    return other != board && !is_oversize(other) && !replayer.run({&other, 1}, slow_seconds);
  };
  const auto passes_without = [&](char letter) {
    return passes(with_replaced(board, letter, empty_cell));
  };
  if (!replayer.run({&board, 1}, slow_seconds)) return {};
  if (letters.size() >= many_pairs && std::ranges::all_of(letters, passes_without)) {
    return tr("it fails here only with all {} pairs: without any one of them it is right",
              letters.size());
  }
  if (passes(renamed(board, letters, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))) {
    return tr("the letters matter: it fails with {}, and is right with letters that run on from A",
              letters);
  }
  const bool is_large = std::max(board.size().rows, board.size().cols) > small_side;
  if (is_large && passes(unstretched(board))) {
    return tr("it fails at {}, and is right without the empty rows and columns",
              describe(board.size()));
  }
  const bool gives_up = failure.actual == impossible_text && letters.size() == 1;
  if (!gives_up || !passes(Board::from_slashes("AA"))) return {};
  return describe_missed(failure);
}

}  // namespace

std::string find_likely_cause(const Submission& submission, Failure& failure) {
  const bool repeats_quickly =
      failure.kind != FailureKind::flaky && failure.symptom != FailureKind::timeout;
  if (!repeats_quickly || failure.is_stack_overflow) return {};
  Replayer replayer(submission, {});
  const bool is_one_call = failure.calls.size() == 1;
  std::string cause = is_one_call ? find_blunder(replayer, failure) : "";
  if (cause.empty() && is_one_call && ignores_direction(replayer, failure)) {
    failure.diagnosis.ignores_direction = true;
    cause =
        tr("{}, but only if other free cells lead into it, as a search does whose visited table "
           "ignores the direction (like the fault visited-ignores-direction)",
           describe_missed(failure));
  }
  if (cause.empty() && failure.symptom == FailureKind::wrong_answer)
    cause = match_wrong_answers(submission, failure);
  if (cause.empty() && is_played_with_two_bends(failure) && find_second_bend(replayer))
    cause = tr("it allows a second bend on some routes");
  return cause.empty() && is_one_call ? find_what_it_needs(replayer, failure) : cause;
}

}  // namespace shisen
