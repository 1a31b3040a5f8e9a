#include "crosscheck/referee.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "bruteforce/plain_oracle.hpp"
#include "bruteforce/playback.hpp"
#include "generators/random.hpp"

namespace shisen {
namespace {

constexpr std::uint64_t always_refereed = 4;
constexpr int checked_one_in = 16;
constexpr int plainly_solved_one_in = 2048;
static_assert(plainly_solved_one_in % checked_one_in == 0, "one draw picks both samples");

// Returns whether it could confirm the answer.
bool ask_plain_oracle(const Board& board, const Rules& rules, const Answer& tuned,
                      std::int64_t max_steps) {
  if (!tuned.is_decided()) return false;
  const Answer plain = solve_plainly(board.rows, rules, max_steps).answer;
  if (plain == tuned || !plain.is_decided()) return plain.is_decided();
  throw OracleIsWrong(board, rules, tuned, fmt::format("the plain oracle {}", plain.text()));
}

}  // namespace

bool referee_by_checker(const Board& board, const Rules& rules, const Answer& tuned) {
  if (!tuned.is_decided() || !greedy_is_exact(rules)) return false;
  if (is_the_answer(board.rows, rules, tuned)) return true;
  throw OracleIsWrong(board, rules, tuned, "the checker rejects that");
}

bool referee_sampled(const Board& board, const Rules& rules, const OracleResult& tuned,
                     std::uint64_t seed, std::uint64_t index) {
  // With the bits of the seed inverted, this sample is independent of the oracle's thorough one.
  const int draw = index < always_refereed ? 0 : Random(~seed, index).below(plainly_solved_one_in);
  // The oracle has had its certificate checked.
  const bool is_checked =
      tuned.method == Method::proof ||
      (draw % checked_one_in == 0 && referee_by_checker(board, rules, tuned.answer));
  if (draw != 0) return is_checked;
  // Enough to clear 26 pairs on a board of the judge's, which looks at every cell for each move.
  const int max_steps = 30'000 + 50 * std::min(board.size().area(), judge_side * judge_side);
  return ask_plain_oracle(board, rules, tuned.answer, max_steps) || is_checked;
}

void referee_failure(const Board& board, const Rules& rules, const Answer& tuned) {
  constexpr std::int64_t max_steps = 10'000'000;
  referee_by_checker(board, rules, tuned);
  ask_plain_oracle(board, rules, tuned, max_steps);
}

void require_right_answer(const Board& board, const std::string& given, const Rules& rules) {
  thread_local Oracle oracle;
  const Answer right = oracle.decide(board.rows, rules).answer;
  if (!right.is_decided()) throw Error("the oracle cannot decide this board, to check its answer");
  if (given == right.text()) return;
  referee_failure(board, rules, right);
  throw Error(
      fmt::format("the answer {} is wrong; the right one is {}", in_quotes(given), right.text()));
}

Clearing find_checked_clearing(const Board& board, const Rules& rules, std::uint64_t node_budget) {
  Clearing clearing = find_clearing(board.rows, rules, node_budget);
  if (clearing.outcome == Outcome::cleared && !clears(board, clearing.moves, rules)) {
    throw std::logic_error("the search for a clearing made an illegal move on " +
                           as_slashes(board));
  }
  return clearing;
}

}  // namespace shisen
