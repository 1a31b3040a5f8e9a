// Runs blocks on several threads, with the same result at any number of them.
#pragma once

#include <functional>
#include <limits>

#include "crosscheck/block_runner.hpp"

namespace shisen {

inline constexpr double no_time_limit = std::numeric_limits<double>::infinity();

/// The first blocks of a schedule, all passed: a place from which a run can go on.
struct ResumePoint {
  std::uint64_t blocks = 0;
  Tally tally;
  std::string new_log;  ///< Of those blocks that `on_progress` has not been told of before.
};

struct RunOptions {
  int jobs = 1;
  double seconds = no_time_limit;
  ResumePoint resume_from;
  /// Called on the caller's thread, about ten times a second, with the boards judged so far.
  std::function<void(const ResumePoint&, std::uint64_t)> on_progress;
};

struct RunResult {
  ResumePoint resume_point;
  Tally tally;  ///< All that was judged: up to the failure, or with the blocks that were cut short.
  std::vector<Mismatch> mismatches;
  SlowestCall slowest;
  bool complete = false;  ///< Every block of the schedule passed.
};

using BlockWork = std::function<BlockResult(IndexRange, const KeepGoing&)>;

/// Each thread makes its own BlockWork. The run stops at the first failure in the order of the
/// schedule, so unless time runs out or it is interrupted, the result is the same at any number of
/// jobs. With one job and no `on_progress`, all happens on the caller's thread.
RunResult run_blocks(const std::function<BlockWork()>& make_work, const Schedule& schedule,
                     const RunOptions& options);

/// The one pipeline behind fuzz, exhaust and check.
RunResult run_pipeline(const CrossCheck& check, const Schedule& schedule,
                       const RunOptions& options);

}  // namespace shisen
