#include "crosscheck/referee.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "bruteforce/oracle.hpp"
#include "bruteforce/plain_oracle.hpp"
#include "bruteforce/playback.hpp"
#include "generators/random.hpp"

namespace shisen {
namespace {

constexpr std::uint64_t always_refereed = 4;
constexpr int refereed_one_in = 2048;

bool referee(const Board& board, const Rules& rules, const Answer& tuned, std::int64_t max_steps) {
  if (!tuned.is_decided()) return false;
  const Answer plain = solve_plainly(board.rows, rules, max_steps).answer;
  if (plain == tuned || !plain.is_decided()) return plain.is_decided();
  throw OraclesDisagree(
      fmt::format("this is a bug in shisen, and says nothing about your solution: the oracle "
                  "answers {}, but the plain oracle {}, with {}, on {}",
                  tuned.text(), plain.text(), describe(rules), as_slashes(board)));
}

}  // namespace

bool is_in_referees_sample(std::uint64_t seed, std::uint64_t index) {
  // With the bits of the seed inverted, this sample is independent of the oracle's thorough one.
  return index < always_refereed || Random(~seed, index).one_in(refereed_one_in);
}

bool referee_sampled(const Board& board, const Rules& rules, const Answer& tuned) {
  // Enough to clear 26 pairs on a board of the judge's, which looks at every cell for each move.
  const int max_steps = 30'000 + 50 * std::min(board.size().area(), judge_side * judge_side);
  return referee(board, rules, tuned, max_steps);
}

void referee_failure(const Board& board, const Rules& rules, const Answer& tuned) {
  constexpr std::int64_t max_steps = 10'000'000;
  referee(board, rules, tuned, max_steps);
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
