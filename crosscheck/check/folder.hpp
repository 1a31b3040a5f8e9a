// `check` of a folder, or of several solutions.
#pragma once

#include "crosscheck/check/check.hpp"
#include "crosscheck/check/solution_files.hpp"

namespace shisen {

/// One of several solutions: its result, or why there is none.
struct CheckEntry {
  std::string solution;
  std::optional<CheckResult> result;
  std::string error;

  /// That of its verdict, or "error".
  std::string_view verdict_name() const;
  /// Null unless it failed.
  const Failure* failure() const;
};

struct FolderResult {
  std::vector<CheckEntry> entries;  ///< In the order in which they were named or found.
  std::vector<SkippedFile> skipped;
  std::size_t expected = 0;  ///< How many entries there will be, as far as is known yet.

  Verdict verdict() const;
  bool has_error() const;
};

struct FolderCheck {
  /// With more source files to compile.
  std::function<Submission(const std::string& name, const Strings& sources)> load;
  std::function<CheckResult(const Submission&, const CheckOptions&)> check;
  std::function<std::string(const std::exception&)> describe_error;
  /// Called with the result so far, whose last entry is new.
  std::function<void(const FolderResult&)> on_entry;
};

/// All get the same boards, so no failure is saved before the end. An error in one solution does
/// not stop the others.
FolderResult check_all(const SolutionFiles& files, CheckOptions options, const FolderCheck& steps,
                       Progress& progress);

}  // namespace shisen
