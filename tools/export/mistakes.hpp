// The wrong solvers by which a set of tests is chosen and rated.
#pragma once

#include "tools/runner/built_in.hpp"

namespace shisen {

struct Mistake {
  enum class Kind : std::uint8_t {
    plain,
    slow,   ///< It only takes too long.
    state,  ///< It shows only after an earlier call.
    slip,   ///< It is wrong in one place of one shape of route.
  };

  std::string name;       ///< Of a slip: its shape of route, which it shares with others.
  std::string behaviour;  ///< Completes "The solution ...".
  std::function<AnswerFunction()> make;
  Kind kind = Kind::plain;
};

/// With one bend, a ring changes nothing.
constexpr bool is_the_judges_game(const Rules& rules) {
  return one_bend.include(rules) && rules.kinds == letter_count;
}

/// Under the judge's rules, the faults of the catalogue and the slips. Under others, solvers that
/// get one rule wrong, and the greedy one where it is not exact.
std::vector<Mistake> known_mistakes(const Rules& rules);

/// In slips.cpp.
std::vector<Mistake> route_slips();

/// Whether a solver throws on the board, or gives another answer.
bool fails_on(const AnswerFunction& solve, const Board& board, std::string_view answer);

}  // namespace shisen
