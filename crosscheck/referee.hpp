// The checks on shisen's own answers. The plain oracle is the referee of the tuned one.
#pragma once

#include <cstdint>
#include <stdexcept>

#include "board/answer.hpp"
#include "board/board.hpp"
#include "board/rules.hpp"
#include "solver/other_rules/clearing.hpp"

namespace shisen {

/// The two oracles gave different answers. That is shisen's own error, and never a verdict.
class OraclesDisagree : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

/// Whether the board with this index is in the sample: the first few of a source, and then a seeded
/// share that keeps the referee's cost under 5% of a run.
bool is_in_referees_sample(std::uint64_t seed, std::uint64_t index);

/// Returns whether the plain oracle finished too, in the short time that a board of the sample
/// gets. Throws OraclesDisagree.
bool referee_sampled(const Board& board, const Rules& rules, const Answer& tuned);

/// For a board on which someone is about to be blamed, which gets more time. Throws as above.
void referee_failure(const Board& board, const Rules& rules, const Answer& tuned);

/// Throws Error if the given answer is wrong, or the oracle cannot decide the board.
void require_right_answer(const Board& board, const std::string& given, const Rules& rules);

/// `find_clearing`, with any clearing that it finds replayed by the oracle's own path code.
/// Throws std::logic_error if the replay fails.
Clearing find_checked_clearing(const Board& board, const Rules& rules,
                               std::uint64_t node_budget = default_clearing_nodes);

}  // namespace shisen
