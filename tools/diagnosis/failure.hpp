// A failure with all that the tools add to it: its cause, its fix and its saved file.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/progress.hpp"
#include "crosscheck/findings.hpp"
#include "crosscheck/shrunk_failure.hpp"
#include "tools/runner/submission.hpp"

namespace shisen {

/// What fuzz, exhaust and check all take.
struct RunSettings {
  OracleSetup setup;
  int jobs = 1;
  fs::path failures_folder;  ///< Of plain board files, each with the calls of one failure.
  bool saves_failures = false;
  /// Whether to look for the cause of a failure. That calls the solution on boards of any size.
  bool explains_failures = true;
  bool traces_lines = false;  ///< For Diagnosis::blame_by_line.
};

/// The submissions must outlive it.
CrossCheck cross_check_of(std::span<const Submission> submissions, const Source& source,
                          const OracleSetup& setup);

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
  std::vector<Suspect> suspects;  ///< The best first.
  std::string printed;            ///< By the last call.
  /// For the lines that ran: from 0, if the failing call did not run one, to 1 for those that go
  /// best with failing. It only ranks edits.
  std::map<int, double> blame_by_line;
  bool ignores_direction = false;  ///< The cause is a visited table without one.
};

/// Whole lines of the source, from `line` on, and what takes their place.
struct LineEdit {
  std::string file;
  int line = 0;
  std::string old_text;
  std::string new_text;
};

/// Edits of the solution's file.
struct Fix {
  std::vector<LineEdit> edits;
  std::string diff;       ///< Its hunks, to read.
  std::string patch;      ///< In the file's own encoding and line ends.
  fs::path patch_folder;  ///< Where the patch applies.
  std::string plan;       ///< The one that the edited file passed.

  /// Of its first edit, but for one that only adds headers at the top.
  int line() const { return edits[edits.size() > 1 && edits[0].line == 1 ? 1 : 0].line; }
};

/// Edits that mend one failure, and leave another.
struct PartialFix {
  Fix change;
  ShrunkFailure next;
};

/// A finding, ready to report.
struct Failure : ShrunkFailure {
  Quote quote = nullptr;
  bool is_of_a_strategy = false;   ///< Which gives no answers, and has nothing to paste.
  bool is_only_under_gcc = false;  ///< Clang's build, which gave the verdict, is right.
  Diagnosis diagnosis;
  std::optional<Fix> fix;
  std::optional<PartialFix> partial_fix;  ///< Only if there is no fix.
  std::string why_no_fix;                 ///< Empty if none was looked for.
  std::string saved;                      ///< The file that holds the calls.
  std::string replay;  ///< A command that shows it again, which only the command line knows.

  /// Why the judge could never make these calls. Empty if it could.
  std::string beyond_the_judge() const;
};

/// Those of the main job, with nothing added.
std::vector<Failure> failures_of_solvers(std::span<const ShrunkFailure> failures);

template <typename AnyTally>
using FindingsOf = BasicFindings<AnyTally, Failure>;
/// Of a cross-check.
using Findings = FindingsOf<Tally>;

/// The first of the deepest boards on which it overflows its stack. Give it a solution without
/// its JIT compiler, which makes stack frames smaller at a moment that differs from run to run.
std::optional<Mismatch> find_overflow(const Subject& subject, const OracleSetup& setup);

/// The saved failures: the calls of each .txt file, in order of name. None if there is no such
/// folder. Throws ReadError at a file that holds no legal boards.
std::vector<Calls> load_failures(const fs::path& folder);

/// Writes its calls to a board file, if the settings say so. If saving fails, the finding stands.
void save_failure(Failure& failure, const RunSettings& settings, Progress& progress);

}  // namespace shisen
