// The result of `check`, as text, as JSON and as a page.
#pragma once

#include "base/json.hpp"
#include "crosscheck/check/check.hpp"
#include "crosscheck/check/folder.hpp"

namespace shisen::cli {

/// With `verbose`, also the stages of a failed run and the oracle's work.
std::string describe_check(const CheckResult& result, bool verbose);
Json check_json(const CheckResult& result);
void write_check_page(const std::string& path, const CheckResult& result);

/// One of several solutions: its result, or why there is none.
struct CheckEntry {
  std::string solution;
  std::optional<CheckResult> result;
  std::string error;
  bool has_no_solution = false;  ///< The error is that the file lacks the function.
};

/// A line for each: the right ones by speed, and then the others with their causes. Under
/// them is what was skipped.
std::string tabulate_checks(std::vector<CheckEntry> entries, std::span<const SkippedFile> skipped);

}  // namespace shisen::cli
