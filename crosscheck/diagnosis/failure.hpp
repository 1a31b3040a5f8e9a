#pragma once

#include <optional>
#include <string>
#include <vector>

#include "crosscheck/block_runner.hpp"

namespace shisen {

/// A finding, ready to report.
struct Failure {
  std::string solution;
  Notation language = Notation::cpp;
  FailureKind kind = FailureKind::wrong_answer;
  FailureKind symptom = FailureKind::wrong_answer;  ///< What the last call of a leak or flake did.
  std::vector<Board> calls;                         ///< To pass in one process, in order.
  Answer expected;                                  ///< Of the last call, like `actual`.
  std::optional<std::string> actual;
  std::string message;

  Board first_seen;  ///< Before shrinking.
  std::uint64_t index = 0;
};

/// Finds out whether a failure needs earlier calls, or does not repeat at all, and shrinks it.
/// If interrupted, it returns what it knows by then.
Failure diagnose(const Mismatch& mismatch, const Source& source, const Judge& judge);

/// A mismatch as it stands, with no further calls.
Failure as_seen(const Mismatch& mismatch, const Rules& rules);

}  // namespace shisen
