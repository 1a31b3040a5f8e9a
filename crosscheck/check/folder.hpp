// `check` of a folder, or of several solutions.
#pragma once

#include "crosscheck/check/check.hpp"

namespace shisen {

struct SkippedFile {
  std::string file;
  std::string why;
};

struct SolutionFiles {
  Strings solutions;
  std::vector<SkippedFile> skipped;
};

/// The names, with each folder replaced by the files under it, in order of name. Throws Error if a
/// folder has no solution, and std::system_error if a part of it cannot be read.
SolutionFiles find_solutions(const Strings& names);

/// One of several solutions: its result, or why there is none.
struct CheckEntry {
  std::string solution;
  std::optional<CheckResult> result;
  std::string error;
};

struct FolderResult {
  std::vector<CheckEntry> entries;
  std::vector<SkippedFile> skipped;

  Verdict verdict() const;
  bool has_error() const;
};

struct FolderCheck {
  std::function<Submission(const std::string& name)> load;
  std::function<CheckResult(const Submission&)> check;
  std::function<std::string(const std::exception&)> describe_error;
};

/// An error in one solution does not stop the others.
FolderResult check_all(const SolutionFiles& files, const FolderCheck& steps);

}  // namespace shisen
