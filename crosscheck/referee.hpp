// The plain oracle as the referee of the tuned one.
#pragma once

#include <cstdint>
#include <stdexcept>

#include "board/answer.hpp"
#include "board/board.hpp"
#include "board/rules.hpp"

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

/// An AnswerCheck. It also throws Error if the oracle cannot decide the board.
void require_right_answer(const Board& board, const std::string& given, const Rules& rules);

}  // namespace shisen
