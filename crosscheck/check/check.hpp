// `check`: one solution through a fixed plan of boards, up to its first failure.
#pragma once

#include "crosscheck/findings.hpp"
#include "harness/language.hpp"

namespace shisen {

inline constexpr std::uint64_t default_check_seed = 1836;

/// If no plan was named, and `standard` would take more of the solution's time than this, the check
/// stops after the boards of `quick`, as incomplete.
inline constexpr double max_default_seconds = 300;

/// Each has all the boards of the one before it.
enum class CheckPlan : std::uint8_t { quick, standard, thorough };
inline constexpr std::array<std::string_view, 3> plan_names{"quick", "standard", "thorough"};

constexpr std::string_view name_of(CheckPlan plan) {
  return plan_names[static_cast<std::size_t>(plan)];
}

struct CheckOptions {
  /// The judge's seed also draws the random boards.
  RunSettings settings{.judge = {.sample_seed = default_check_seed}};
  /// Unset: `quick` if a time is given, and otherwise `standard`.
  std::optional<CheckPlan> plan;
  /// The run takes this long: it cuts the plan short, or goes on past it.
  std::optional<double> seconds;
  std::optional<std::string> own_boards;  ///< A file.
  bool finds_undefined = true;            ///< Whether C++ also runs in a build with sanitizers.
};

struct StageReport {
  std::string_view name;
  std::string summary;
  std::uint64_t minimum = 0;           ///< What the plan asks for.
  std::optional<std::uint64_t> total;  ///< Unset if the stage has no end.
  std::uint64_t boards = 0;
  std::uint64_t skipped = 0;  ///< Not among `boards`: the sanitized build could not run them.
  bool met_minimum = false;
  bool failed = false;
};

struct CheckResult {
  std::string solution;
  CheckOptions options;
  CheckPlan plan = CheckPlan::quick;
  Findings findings;
  std::vector<StageReport> stages;  ///< With those that were never reached.
  std::vector<Warning> warnings;
  std::size_t saved_failures = 0;
  SlowestCall slowest;
  double quick_seconds = 0;  ///< The solution's own, on the boards that every plan has.
  /// What each plan would take of the solution's time, going by those. Empty until they have
  /// passed.
  std::vector<double> plan_seconds;
  bool is_too_slow_for_default = false;
  std::optional<Toolchain> toolchain;  ///< That gave the verdict, if there was a choice.
  std::uint64_t boards_under_gcc = 0;  ///< That GCC's build answered correctly too.
};

/// Runs the boards of `quick` in every stage, then those that the next plan adds, and so on. It
/// stops at the first failure, which it shrinks and explains.
CheckResult run_check(const Submission& submission, const CheckOptions& options,
                      Progress& progress = no_progress);

}  // namespace shisen
