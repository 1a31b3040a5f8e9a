// `check`: one solution through stages of boards, up to its first failure.
#pragma once

#include "crosscheck/findings.hpp"

namespace shisen {

inline constexpr std::uint64_t default_check_seed = 1836;

struct CheckOptions {
  /// The judge's seed also draws the random boards.
  RunSettings settings{.judge = {.sample_seed = default_check_seed}};
  /// Unset: every stage gets its minimum however long that takes, and a few seconds add more.
  /// Set: the run takes this long, even if that cuts a minimum short.
  std::optional<double> seconds;
  std::optional<std::string> own_boards;  ///< A file.
};

struct StageReport {
  std::string_view name;
  std::string summary;
  std::uint64_t minimum = 0;
  std::optional<std::uint64_t> total;  ///< Unset if the stage has no end.
  std::uint64_t boards = 0;
  bool met_minimum = false;
  bool failed = false;
};

struct CheckResult {
  std::string solution;
  CheckOptions options;
  Findings findings;
  std::vector<StageReport> stages;  ///< With those that were never reached.
  std::size_t saved_failures = 0;
  SlowestCall slowest;
};

/// Runs the stages in order, each to its minimum, and stops at the first failure, which it shrinks.
/// The time that is left then goes to the stages that have more boards.
CheckResult run_check(const Submission& submission, const CheckOptions& options,
                      Progress& progress = no_progress);

}  // namespace shisen
