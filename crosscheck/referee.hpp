// The checks on shisen's own answers. The checker of answers and the plain oracle referee the
// tuned oracle.
#pragma once

#include <cstdint>

#include "board/answer.hpp"
#include "board/board.hpp"
#include "board/rules.hpp"
#include "bruteforce/answer_checker.hpp"
#include "bruteforce/oracle.hpp"
#include "solver/other_rules/clearing.hpp"

namespace shisen {

/// Quick at any size. Returns false if the checker does not apply. Throws OracleIsWrong.
bool referee_by_checker(const Board& board, const Rules& rules, const Answer& tuned);

/// For the board with this index in its source. The first few are checked, and then a seeded share.
/// Returns whether the answer was confirmed by walking paths. Throws OracleIsWrong.
bool referee_sampled(const Board& board, const Rules& rules, const OracleResult& tuned,
                     std::uint64_t seed, std::uint64_t index);

/// For a board on which someone is about to be blamed, which gets more time. Throws as above.
void referee_failure(const Board& board, const Rules& rules, const Answer& tuned);

/// Throws Error if the given answer is wrong, or the oracle cannot decide the board.
void require_right_answer(const Board& board, const std::string& given, const Rules& rules);

/// `find_clearing`, with any clearing that it finds replayed by the oracle's own path code.
/// Throws std::logic_error if the replay fails.
Clearing find_checked_clearing(const Board& board, const Rules& rules,
                               std::uint64_t node_budget = default_clearing_nodes);

}  // namespace shisen
