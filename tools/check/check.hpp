// `check`: one solution through a fixed plan of boards, up to its first failure.
#pragma once

#include "base/progress.hpp"
#include "crosscheck/plan.hpp"
#include "tools/diagnosis/failure.hpp"
#include "tools/notation/board_file.hpp"
#include "tools/runner/build.hpp"
#include "tools/runner/language.hpp"

namespace shisen {

/// If no plan was named, and `standard` would take more of the solution's time than this, the check
/// stops after the boards of `quick`, as incomplete.
inline constexpr double max_default_seconds = 300;

struct CheckOptions {
  /// The sample's seed also draws the random boards.
  RunSettings settings{.setup = {.sample_seed = default_check_seed}};
  /// Unset: `quick` if a time is given, and otherwise `standard`.
  std::optional<CheckPlan> plan;
  /// The run takes this long: it cuts the plan short, or goes on past it.
  std::optional<double> seconds;
  std::optional<std::string> own_boards;  ///< A file.
  bool finds_undefined = true;            ///< Whether C++ also runs in a build with sanitizers.
  std::shared_ptr<const ScratchFolder> scratch;  ///< Has the own boards, if they were copied.
  std::shared_ptr<BoardFile> rest_of_pipe;  ///< More own boards, which only one check can read.

  CheckPlan chosen_plan() const {
    return plan.value_or(seconds ? CheckPlan::quick : CheckPlan::standard);
  }
  /// For BuildOptions::early_builds.
  std::vector<DebugKind> early_builds() const;
  /// A pipe can be read only once, and so is copied for a fix, a class or a second save. What is
  /// too much to copy is refused, unless there is only one check to read it.
  void copy_piped_boards(bool is_for_one_check = false);
};

struct StageResult {
  std::string_view name;
  std::string summary;
  std::uint64_t minimum = 0;           ///< What the plan asks for.
  std::optional<std::uint64_t> total;  ///< Unset if the stage has no end.
  std::uint64_t boards = 0;
  std::uint64_t skipped = 0;  ///< Only the usual build could run them.
  bool met_minimum = false;
  bool failed = false;
};

struct CheckResult {
  std::string solution;
  CheckOptions options;
  CheckPlan plan = CheckPlan::quick;
  Findings findings;
  std::vector<StageResult> stages;  ///< With those that were never reached.
  Strings covered;                  ///< The kinds of board of which every one has passed, in words.
  std::vector<Warning> warnings;
  std::size_t saved_failures = 0;
  SlowestCall slowest;
  /// The solution's own time for each plan, going by the boards of `quick`. Empty until those pass.
  std::vector<double> plan_seconds;
  bool is_too_slow_for_default = false;
  std::optional<Toolchain> toolchain;  ///< That gave the verdict, if there was a choice.

  double quick_seconds() const { return plan_seconds.empty() ? 0 : plan_seconds[0]; }
  /// Null unless it failed.
  const Failure* failure() const {
    return findings.failures.empty() ? nullptr : findings.failures.data();
  }
};

/// Runs the boards of `quick` in every stage, then those that the next plan adds, and so on. It
/// stops at the first failure, which it shrinks and explains.
CheckResult run_check(const Submission& submission, const CheckOptions& options,
                      Progress& progress = no_progress);

/// Throws Error unless the folder is new, empty, or just as `keep_failure` left it.
void require_keep_folder(const fs::path& folder);

/// Returns the command that starts the debugger. Empty if the solution has no source file, and so
/// only the calls were written. After an interruption, it replaces no earlier replay, and returns
/// nothing.
std::optional<Strings> keep_failure(const Submission& submission, const Failure& failure,
                                    const fs::path& folder);

}  // namespace shisen
