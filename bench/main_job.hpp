// The main job, which `./run` and `shisen suite` do. Random boards go to every greedy solver and to
// the backtracking oracle. If all their answers agree, Google Benchmark times them at 100x100.
#pragma once

#include "bench/solver_times.hpp"
#include "crosscheck/cross_check.hpp"

namespace shisen {

struct MainJobOptions {
  std::uint64_t seed = 0;
  int jobs = 1;
  /// Also the back ends of `bitmask`, and the sets of other sizes.
  bool times_everything = false;
};

/// The solvers against the oracle, on random boards or on every arrangement of a few pieces.
struct CrossCheckStep {
  std::string_view name;
  std::string boards;  ///< In words, to follow their number.
  std::optional<StreamSpec> stream;
  std::uint64_t count = 0;  ///< Of its boards.
  int pieces = 0;           ///< Without a stream.
  std::optional<Stretch> stretch;

  CrossCheckResult result;
  double seconds = 0;
};

/// It stops after the first step that does not pass.
struct MainJobResult {
  MainJobOptions options;
  Strings solvers;
  std::vector<CrossCheckStep> steps;
  std::optional<SolverTimes> times;

  Verdict verdict() const { return times ? times->verdict() : steps.back().result.verdict(); }
};

/// Throws OracleIsWrong.
MainJobResult run_main_job(const MainJobOptions& options, Progress& progress = no_progress);

}  // namespace shisen
