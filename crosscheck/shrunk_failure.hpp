// Turns a mismatch into a failure: repeated, shrunk, and put into words.
#pragma once

#include "crosscheck/replayer.hpp"

namespace shisen {

struct ShrunkFailure {
  std::string solution;
  Rules rules;

  FailureKind kind = FailureKind::wrong_answer;
  FailureKind symptom = FailureKind::wrong_answer;  ///< What the last call of a leak or flake did.
  bool is_stack_overflow = false;
  std::string message;

  Calls calls;      ///< To pass in one session, in order.
  Answer expected;  ///< Of the last call, like `actual`.
  std::optional<std::string> actual;
  std::vector<Answer> earlier_answers;  ///< The right ones, of the calls before the last.

  Board first_seen;       ///< Before shrinking.
  IndexRange seen_after;  ///< The boards of its source that led to that one, which is the last.

  const Answer& right_answer(std::size_t call) const {
    return call < earlier_answers.size() ? earlier_answers[call] : expected;
  }
  std::uint64_t index() const { return seen_after.end() - 1; }
};

/// Without any shrinking.
ShrunkFailure as_seen(const Mismatch& mismatch, const Rules& rules);

/// Finds out whether a failure needs earlier calls, or does not repeat at all, and shrinks it.
/// If interrupted, it returns what it knows by then.
ShrunkFailure shrunk_failure(const Mismatch& mismatch, const Source& source,
                             const OracleSetup& setup);

/// "on AB/BA expected ..., got ...", and why that is wrong.
std::string describe(const ShrunkFailure& failure);

}  // namespace shisen
