// Turns a mismatch into a failure: repeated and shrunk. examiner.hpp goes on to explain it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "crosscheck/diagnosis/shrinker.hpp"

namespace shisen {

/// A line of the user's source that has to do with a failure.
struct Suspect {
  std::string file;
  int line = 0;
  std::string why;
  std::string code;  ///< The text of the line.
};

/// What experiments and a debug build showed about a failure. Any part may be empty.
struct Diagnosis {
  std::string likely_cause;
  bool cause_has_line = false;    ///< It says the line of the first suspect itself.
  std::vector<Suspect> suspects;  ///< The best first.
  std::string printed;            ///< By the last call.
  /// For the lines that ran: from 0, if the failing call did not run one, to 1 for those that go
  /// best with failing. It only ranks edits.
  std::map<int, double> blame_by_line;
};

/// Whole lines of the source, from `line` on, and what takes their place.
struct LineEdit {
  std::string file;
  int line = 0;
  std::string old_text;
  std::string new_text;
};

/// Edits with which the solution passed a plan.
struct Fix {
  std::vector<LineEdit> edits;
  std::string diff;       ///< Its hunks, to read.
  std::string patch;      ///< In the file's own encoding and line ends.
  fs::path patch_folder;  ///< Where the patch applies.
  std::string plan;
};

/// A finding, ready to report.
struct Failure {
  std::string solution;
  bool is_of_a_strategy = false;  ///< Which gives no answers, and has nothing to paste.
  Quote quote = nullptr;
  Rules rules;

  FailureKind kind = FailureKind::wrong_answer;
  FailureKind symptom = FailureKind::wrong_answer;  ///< What the last call of a leak or flake did.
  bool is_stack_overflow = false;
  bool is_only_under_gcc = false;  ///< Clang's build, which gave the verdict, is right.
  std::string message;
  Diagnosis diagnosis;
  std::optional<Fix> fix;
  std::string why_no_fix;  ///< Empty if none was looked for.

  Calls calls;      ///< To pass in one process, in order.
  Answer expected;  ///< Of the last call, like `actual`.
  std::optional<std::string> actual;
  std::vector<Answer> earlier_answers;  ///< The right ones, of the calls before the last.

  Board first_seen;       ///< Before shrinking.
  IndexRange seen_after;  ///< The boards of its source that led to that one, which is the last.
  std::string saved;      ///< The file that holds the calls.
  std::string replay;     ///< A command that shows it again, which only the command line knows.

  /// Why the judge could never make these calls. Empty if it could.
  std::string beyond_the_judge() const;
  const Answer& right_answer(std::size_t call) const {
    return call < earlier_answers.size() ? earlier_answers[call] : expected;
  }
  std::uint64_t index() const { return seen_after.end() - 1; }
};

/// Finds out whether a failure needs earlier calls, or does not repeat at all, and shrinks it.
/// If interrupted, it returns what it knows by then.
Failure shrunk_failure(const Mismatch& mismatch, const Source& source, const OracleSetup& setup);

/// The first of the deepest boards on which it overflows its stack, while it is interpreted.
std::optional<Mismatch> find_overflow(const Submission& submission, const OracleSetup& setup);

/// For a hang that was found from the board of the mismatch, or from one like it.
Failure failure_of(const Hang& hang, const Mismatch& mismatch, const Rules& rules);

/// The saved failures: the calls of each .txt file, in order of name. None if there is no such
/// folder. Throws ReadError at a file that holds no legal boards.
std::vector<Calls> load_failures(const fs::path& folder);

/// Writes its calls to a board file, if the settings say so. If saving fails, the finding stands.
void save_failure(Failure& failure, const RunSettings& settings, Progress& progress);

}  // namespace shisen
