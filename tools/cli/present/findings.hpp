// Verdicts, counts and failures as text.
#pragma once

#include "tools/diagnosis/failure.hpp"

namespace shisen::cli {

/// A long run of calls is shown by its end; the saved file and the JSON have all of it.
inline constexpr std::size_t max_calls_shown = 4;

std::string draw_calls(const std::vector<Board>& calls);

/// How many boards were solvable, and how the oracle settled them.
std::string describe_oracle_work(const Tally& tally);
/// The line under a pass. `covered` has a phrase for each kind of board of which all were run.
std::string describe_coverage(const Strings& covered);
/// What an enumeration leaves to chance.
std::string describe_sampling(bool layouts_only);
std::string describe_failures(std::span<const Failure> failures);
/// The failures, or else a line with the verdict, in which `subject` did or did not agree.
std::string describe_verdict(const Findings& findings, std::string_view subject);

/// A line for each thing that a reader should know before trusting a verdict.
std::string describe_notes(const Strings& notes);

/// The names, printable and with commas between them.
std::string list_names(std::span<const Submission> submissions);
/// The one name, or "All 3 solutions".
std::string name_subject(std::span<const Submission> submissions);

}  // namespace shisen::cli
