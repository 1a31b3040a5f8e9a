// Builds many edits at once, and tries each on some boards.
#pragma once

#include <map>

#include "crosscheck/replayer.hpp"
#include "tools/fix/edits.hpp"
#include "tools/runner/build.hpp"

namespace shisen::fixing {

/// Calls to make in one fresh process, with their right answers.
struct Case {
  Calls calls;
  std::vector<Answer> answers;
  double call_seconds = 0;  ///< The limit of each.
};

struct Misses {
  std::size_t count = 0;  ///< After an error, the calls that were not made count too.
  std::size_t first = 0;
  FailureKind symptom = FailureKind::wrong_answer;  ///< Of the first.
  double slowest_seconds = 0;                       ///< Of the calls that were answered.
};

/// Makes the calls in a session, until more than `allowed` have gone wrong. Afterwards the session
/// is null if it cannot be used again.
Misses count_misses(std::unique_ptr<Session>& session, const Case& test, std::size_t allowed);

/// A quick build of some edits.
struct Draft {
  std::vector<const Edit*> edits;
  std::optional<Program> program;
};

/// Leaves out the edits that do not compile. If it cannot tell which those are, it makes no program
/// and returns false.
bool build_draft(Draft& draft, const Outline& outline, const Build& original, bool with_checks);

/// Runs the edits of a draft, each from a fresh start. Its processes end with its thread.
class DraftRunner {
 public:
  explicit DraftRunner(const Draft& draft) : program_(draft.program.value()) {}

  /// `edit` is a place in Draft::edits.
  Misses run(std::size_t edit, const Case& test, std::size_t allowed = 0);

 private:
  const Program& program_;
  /// By their time limits. Java and Python are slow to start, so a process serves many edits.
  std::map<double, std::unique_ptr<Session>> sessions_;
};

}  // namespace shisen::fixing
