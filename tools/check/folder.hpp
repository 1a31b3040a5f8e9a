// `check` of a folder, or of several solutions.
#pragma once

#include "tools/check/check.hpp"
#include "tools/check/hand_in.hpp"

namespace shisen {

/// One of several solutions: its result, or why there is none.
struct CheckEntry {
  std::string solution;
  std::optional<CheckResult> result;
  std::string error;
  std::string submission;  ///< The name of its HandIn.

  bool is_checked() const { return result.has_value(); }
  /// That of its verdict, or "error".
  std::string_view verdict_name() const {
    return result ? result->findings.verdict().name() : "error";
  }
  /// Null unless it failed.
  const Failure* failure() const { return result ? result->failure() : nullptr; }
};

struct FolderResult {
  std::vector<CheckEntry> entries;  ///< In the order in which they were named or found.
  std::vector<SkippedFile> skipped;
  Strings unchecked;  ///< The submissions of which no solution was checked.

  Verdict verdict() const;
  /// Whether something was checked, and no named file is missing. One that does not compile is a
  /// result.
  bool is_whole() const;
};

/// What the caller does for each solution.
struct FolderCheck {
  /// With more source files to compile, or with none of the files beside it.
  std::function<Submission(const std::string& name, const Strings& sources, bool stands_alone)>
      load;
  std::function<CheckResult(const Submission&, const CheckOptions&)> check;
  std::function<std::string(const std::exception&)> describe_error;
  /// Called when a submission is done, with its result alone, and its number from 1.
  std::function<void(const FolderResult&, std::size_t number)> on_hand_in;
};

/// All get the same boards, so no failure is saved before the end. An error in one solution does
/// not stop the others.
FolderResult check_all(const HandIns& hand_ins, CheckOptions options, const FolderCheck& steps,
                       Progress& progress);

}  // namespace shisen
