// The wrong solvers by which a set of tests is chosen and rated.
#pragma once

#include "tools/runner/faults/catalogue.hpp"

namespace shisen {

/// With one bend, a ring changes nothing.
constexpr bool is_the_judges_game(const Rules& rules) {
  return one_bend.include(rules) && rules.kinds == letter_count;
}

/// Under the judge's rules, the faults of the catalogue and the route mistakes. Under others,
/// solvers that get one rule wrong, and the greedy one where it is not exact.
std::vector<Fault> known_mistakes(const Rules& rules);

std::vector<Fault> route_mistakes();

/// Whether a solver throws on the board, or gives another answer.
bool fails_on(const AnswerFunction& solve, const Board& board, std::string_view answer);

}  // namespace shisen
