#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/diagnosis/failure.hpp"

namespace shisen {

inline constexpr std::uint64_t default_check_seed = 1836;

struct CheckOptions {
  Judge judge{.sample_seed = default_check_seed};  ///< Its seed also draws the random boards.
  int jobs = 1;
  /// Unset: every stage gets its minimum however long that takes, and a few seconds add more.
  /// Set: the run takes this long, even if that cuts a minimum short.
  std::optional<double> seconds;
  /// Gives the user's own boards, some at a time, until it gives none.
  std::function<std::vector<Board>()> own_boards;
  /// Each is replayed in a session of its own.
  std::vector<std::vector<Board>> saved_failures;
  /// Told the stage, and the share of this round of it that is done.
  std::function<void(std::string_view, double)> on_progress;
};

struct StageReport {
  std::string_view name;
  std::uint64_t minimum = 0;
  std::optional<std::uint64_t> total;  ///< Unset if the stage has no end.
  std::uint64_t boards = 0;
  bool met_minimum = false;
  bool failed = false;
};

struct CheckResult {
  std::vector<StageReport> stages;  ///< With those that were never reached.
  Tally tally;
  SlowestCall slowest;
  std::optional<Failure> failure;

  bool met_every_minimum() const;
};

/// Runs the stages in order, each to its minimum, and stops at the first failure, which it shrinks.
/// The time that is left then goes to the stages that have more boards.
CheckResult run_check(const Submission& submission, const CheckOptions& options);

}  // namespace shisen
