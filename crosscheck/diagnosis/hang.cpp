#include "crosscheck/diagnosis/hang.hpp"

#include <algorithm>

#include "base/translate.hpp"
#include "crosscheck/diagnosis/shrinker.hpp"
#include "harness/program.hpp"

namespace shisen {
namespace {

constexpr double hang_shrinking_seconds = 1.2;
// No search takes long on so little, so a time-out here is a loop without an end.
constexpr int tiny_pairs = 4;
constexpr int tiny_cells = 100;
// Less growth for each pair could be noise, or a polynomial.
constexpr double min_growth = 1.5;
// A board is grown to take this many times the limit, so that it fails on a faster machine too.
constexpr double safety_factor = 4;

// A pair that is free from the start, and in nobody's way. The board must lack some letter.
Board with_free_pair(Board board) {
  if (board.size().rows > board.size().cols) return transposed(with_free_pair(transposed(board)));
  char letter = 'A';
  while (count_cells(board, letter) > 0) ++letter;
  const bool is_one_row = board.size().rows == 1;
  for (int row = 0; row < board.size().rows; ++row) {
    board.rows[row].append(is_one_row ? 2 : 1, row < 2 ? letter : empty_cell);
  }
  return board;
}

// Infinite if it gives no answer in time.
double seconds_for(Replayer& replayer, const Board& board, double limit) {
  const Reply reply = replayer.try_each({&board, 1}, HUGE_VAL, limit)[0].reply;
  return reply.error ? HUGE_VAL : reply.seconds;
}

// The slowest of a few tries, since some pairs matter more than others.
double seconds_with_a_pair_less(Replayer& replayer, const Board& board, double limit) {
  const std::string letters = letters_of(board);
  double seconds = 0;
  for (const char letter : {letters.front(), letters[letters.size() / 2], letters.back()}) {
    seconds =
        std::max(seconds, seconds_for(replayer, with_replaced(board, letter, empty_cell), limit));
  }
  return seconds;
}

// Shrinking left a board that is only just too slow for a short limit. Pairs are added until it
// should be too slow for the full one. False if it is not growing fast enough for that.
bool grow(Replayer& replayer, Hang& hang) {
  const int pairs = count_pairs(hang.board);
  const double limit = 15 * replayer.short_seconds();
  double seconds = seconds_for(replayer, hang.board, limit);
  if (seconds > limit) return true;
  if (pairs < 2) return false;
  const double before = seconds_with_a_pair_less(replayer, hang.board, limit);
  const double growth = seconds / before;
  if (!(growth >= min_growth)) return false;
  hang.growth =
      tr("its time grows about {:.2g} times with one more pair: {} with {} pairs, {} with {}",
         growth, format_seconds(before), pairs - 1, format_seconds(seconds), pairs);
  const double aim = safety_factor * replayer.submission().program->built.limits.call_seconds;
  for (int now = pairs; seconds < aim && now < std::min(letter_count, replayer.rules().kinds);
       ++now) {
    seconds *= growth;
    hang.board = with_free_pair(hang.board);
  }
  return !is_oversize(hang.board);
}

}  // namespace

std::optional<Hang> find_hang(Replayer& replayer, const Board& slow) {
  const double limit = replayer.short_seconds();
  if (!replayer.submission().program || !replayer.run({&slow, 1}, limit)) return std::nullopt;
  const ShrinkLimits limits{
      .seconds = hang_shrinking_seconds + 20 * replayer.submission().language().warm_up_seconds / 3,
      .call_seconds = limit};
  Hang hang{shrink(replayer, {slow}, FailureKind::timeout, limits).back().back()};
  const int pairs = count_pairs(hang.board);
  if (pairs <= tiny_pairs && hang.board.size().area() <= tiny_cells) {
    hang.growth = tr(
        "it gives no answer even on a tiny board with {}, so the number of pairs is not the cause",
        counted(pairs, "pair"));
  } else if (!grow(replayer, hang)) {
    return std::nullopt;
  }
  const auto failed = replayer.run({&hang.board, 1});
  if (!failed || failed->symptom != FailureKind::timeout) return std::nullopt;
  hang.failed = *failed;
  return hang;
}

}  // namespace shisen
