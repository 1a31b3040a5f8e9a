// Finds a small board that a slow solution cannot finish, with only one wait at the full limit.

#include <algorithm>

#include "base/translate.hpp"
#include "crosscheck/shrinker.hpp"
#include "tools/diagnosis/causes.hpp"

namespace shisen {
namespace {

constexpr double hang_shrinking_seconds = 1.2;
// Each time-out ends the process, so one that is slow to warm up gets time for so many new starts.
constexpr double restarts_while_shrinking = 7;
// No search takes long on so little, so a time-out here is a loop without an end.
constexpr int tiny_pairs = 4;
constexpr int tiny_cells = 100;
// Less growth for each pair could be noise, or a polynomial.
constexpr double min_growth = 1.5;
// A board is grown to take this many times the limit, so that it fails on a faster machine too.
constexpr double safety_factor = 4;

// Adds a column of pairs that are free from the start and block no other, or one pair to a single
// row. What they do not fill is walls, which a search for routes does not enter.
Board with_free_pairs(Board board, int kinds) {
  if (board.size().rows > board.size().cols)
    return transposed(with_free_pairs(transposed(board), kinds));
  std::string tiles;
  for (int kind = 0; kind < kinds; ++kind) {
    if (count_cells(board, letter_at(kind)) == 0) tiles.append(2, letter_at(kind));
  }
  const std::size_t rows = board.rows.size();
  if (rows == 1) return {{board.rows[0] + tiles.substr(0, 2)}};
  tiles.resize(std::min(tiles.size(), rows - rows % 2));
  tiles.resize(rows, wall_cell);
  for (std::size_t row = 0; row < rows; ++row) board.rows[row] += tiles[row];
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
  hang.growth = tr("its time grows about {:.2g} times with each pair", growth);
  if (greedy_is_exact(replayer.rules())) {
    hang.growth +=
        tr(", as when moves are undone to try other orders; a removal never needs undoing");
  }
  const double aim = safety_factor * replayer.subject().call_seconds;
  const int kinds = std::min(letter_count, replayer.rules().kinds);
  while (seconds < aim && std::ssize(letters_of(hang.board)) < kinds) {
    const int had = count_pairs(hang.board);
    hang.board = with_free_pairs(hang.board, kinds);
    seconds *= std::pow(growth, count_pairs(hang.board) - had);
  }
  return !is_oversize(hang.board);
}

}  // namespace

std::optional<Hang> find_hang(Replayer& replayer, const Board& slow) {
  const double limit = replayer.short_seconds();
  if (!replayer.subject().has_own_process || !replayer.run({&slow, 1}, limit)) return std::nullopt;
  const ShrinkLimits limits{
      .seconds =
          hang_shrinking_seconds + restarts_while_shrinking * replayer.subject().warm_up_seconds,
      .call_seconds = limit};
  Hang hang{shrink(replayer, {slow}, {FailureKind::timeout}, limits).back().back()};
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
