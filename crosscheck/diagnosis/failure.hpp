// Turns a mismatch into a failure that can be reported: repeated, shrunk and explained.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "crosscheck/diagnosis/hang.hpp"

namespace shisen {

/// A line of the user's source that has to do with a failure.
struct Suspect {
  std::string file;
  int line = 0;
  std::string why;
  std::string code;  ///< The text of the line.
};

/// A finding, ready to report.
struct Failure {
  std::string solution;
  const Language* language = nullptr;  ///< Null for a strategy, which gives no answers.
  FailureKind kind = FailureKind::wrong_answer;
  FailureKind symptom = FailureKind::wrong_answer;  ///< What the last call of a leak or flake did.
  std::vector<Board> calls;                         ///< To pass in one process, in order.
  Answer expected;                                  ///< Of the last call, like `actual`.
  std::optional<std::string> actual;
  std::vector<Answer> earlier_answers;  ///< The right ones, of the calls before the last.
  Rules rules;
  std::string message;
  bool is_stack_overflow = false;

  std::string likely_cause;
  std::vector<Suspect> suspects;  ///< The best first.
  std::string printed;            ///< By the last call.

  Board first_seen;       ///< Before shrinking.
  IndexRange seen_after;  ///< The boards of its source that led to that one, which is the last.
  std::string saved;      ///< The file that holds the calls.
  std::string replay;     ///< A command that shows it again, which only the command line knows.

  /// Why the judge could never make these calls. Empty if it could.
  std::string beyond_the_judge() const;
  const Answer& right_answer(std::size_t call) const {
    return call < earlier_answers.size() ? earlier_answers[call] : expected;
  }
  bool is_of_a_strategy() const { return language == nullptr; }
  std::uint64_t index() const { return seen_after.end() - 1; }
};

/// Finds out whether a failure needs earlier calls, or does not repeat at all, and shrinks it.
/// If interrupted, it returns what it knows by then.
Failure diagnose(const Mismatch& mismatch, const Source& source, const Judge& judge);

/// The first of the deepest boards on which it overflows its stack, while it is interpreted.
std::optional<Mismatch> find_overflow(const Submission& submission, const Judge& judge);

/// For a hang that was found from the board of the mismatch, or from one like it.
Failure failure_of(const Hang& hang, const Mismatch& mismatch, const Rules& rules);

}  // namespace shisen
