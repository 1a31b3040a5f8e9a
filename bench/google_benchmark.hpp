#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "bench/passes.hpp"

namespace shisen {

/// The name under which one memchr over a board's bytes is timed: what merely reading it costs.
inline constexpr std::string_view floor_name = "memchr";

/// One solution on one set.
struct Measurement {
  std::string solution;
  std::string set;
  std::size_t boards = 0;       ///< Fewer than the set has, if the solution is slow.
  std::vector<double> samples;  ///< Seconds a board, one for each session.
};

struct BenchOptions {
  double seconds_per_sample = 0.2;
  int samples = 1;
  /// Told how many steps are done, of how many.
  std::function<void(std::size_t, std::size_t)> on_progress;
};

struct BenchResult {
  std::vector<Measurement> measurements;  ///< By set, then in the order of the submissions.
  std::vector<WrongWhileTimed> failures;  ///< A submission that failed has no measurements.
  std::string json;                       ///< In the format of Google Benchmark.
  double yardstick_seconds = 0;           ///< Of fixed work, run between the samples.
};

/// Verifies each submission on each set, then times it with Google Benchmark.
BenchResult run_benchmarks(std::span<const Submission> submissions, std::span<const BoardSet> sets,
                           const BenchOptions& options);

}  // namespace shisen
