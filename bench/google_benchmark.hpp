// `bench`: times solutions with Google Benchmark.
#pragma once

#include "base/progress.hpp"
#include "bench/passes.hpp"
#include "crosscheck/verdict.hpp"

namespace shisen {

/// The name under which one memchr over a board's bytes is timed: what merely reading it costs.
inline constexpr std::string_view floor_name = "memchr";

/// The solver that others' speeds are given against.
inline constexpr std::string_view reference_solver = "ordered-map";

/// One solution on one set.
struct Measurement {
  std::string solution;
  const BoardSet* set = nullptr;
  std::size_t boards = 0;       ///< Fewer than the set has, if the solution is slow.
  std::vector<double> samples;  ///< Seconds per board, one for each session.
  /// Seconds per board of the yardstick, beside each sample. Empty if it was not run.
  std::vector<double> yardstick;
  std::optional<double> instructions;  ///< Per board.
};

struct BenchOptions {
  double seconds_per_sample = 0.2;
  int samples = 1;
  int max_samples = 0;  ///< If more than `samples`, quick submissions get up to so many.
  const Submission* yardstick = nullptr;  ///< If given, it takes turns with each submission.
  bool counts_instructions = false;       ///< As well.
};

struct BenchResult {
  std::vector<Measurement> measurements;  ///< By set, then in the order of the submissions.
  std::vector<Failure> failures;          ///< A submission that failed has no measurements.
  Words failed_benchmarks;                ///< Where each of those happened, as SOLUTION/SET.
  std::string json;                       ///< In the format of Google Benchmark.
  bool is_complete = true;

  Verdict verdict() const {
    return Verdict(
        {.examined = measurements.size(), .failed = failures.size(), .complete = is_complete});
  }
  /// How many times as fast as the reference. Nothing if that did not run on the same boards.
  std::optional<double> speed_ratio(const Measurement& measurement) const;
};

/// Verifies each submission on each set, then times it. The result points to the sets.
BenchResult run_benchmarks(std::span<const Submission> submissions, std::span<const BoardSet> sets,
                           const BenchOptions& options, Progress& progress = no_progress);

}  // namespace shisen
