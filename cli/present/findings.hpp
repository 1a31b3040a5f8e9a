#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/present/json.hpp"
#include "crosscheck/diagnosis/failure.hpp"

namespace shisen::cli {

/// A long run of calls is shown by its end; the saved file and the JSON have all of it.
inline constexpr std::size_t max_calls_shown = 4;

struct ReportedFailure {
  Failure failure;
  std::string replay;  ///< A command that shows it again.
  std::string saved;   ///< The file that holds its boards.
  std::string likely_cause;
};

/// What a run of fuzz, check or exhaust came to.
struct Findings {
  Tally tally;
  std::vector<ReportedFailure> failures;
  bool complete = false;  ///< It did all that it set out to do.
  bool interrupted = false;

  /// The one place that says "pass".
  bool passed() const {
    return failures.empty() && complete && !interrupted && tally.undecided == 0;
  }
  std::string_view verdict() const;
  ExitCode exit_code() const;
};

/// "pass", "fail" or "incomplete".
std::string_view verdict_of(ExitCode code);
/// "PASS", "FAIL" or "INCOMPLETE", in colour.
std::string verdict_label(std::string_view verdict);

/// How many boards were solvable, and how the oracle settled them.
std::string describe_oracle_work(const Tally& tally);
/// The same, with sizes and families.
std::string describe_coverage(const Tally& tally);
/// What an enumeration leaves to chance.
std::string describe_sampling(bool layouts_only);
std::string describe_failure(const ReportedFailure& reported);
/// The failures, or else a line with the verdict, in which `subject` did or did not agree.
std::string describe_verdict(const Findings& findings, std::string_view subject);

/// The names, printable and with commas between them.
std::string list_names(std::span<const Submission> submissions);
/// The one name, or "all 3 solutions".
std::string name_subject(std::span<const Submission> submissions);

/// Adds who took part, on which share of how many boards.
void add_contest(Json& json, std::span<const Submission> submissions, Shard shard,
                 std::optional<std::uint64_t> total);
Json json_of(const ReportedFailure& reported);
/// Adds the verdict, the counts and the failures.
void add_findings(Json& json, const Findings& findings);

}  // namespace shisen::cli
