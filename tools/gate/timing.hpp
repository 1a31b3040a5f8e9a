// The one method by which `bench` times every row. A sample is a fresh process, which warms up on
// other boards and then meets each board of the set once, a few at a time.
#pragma once

#include "base/progress.hpp"
#include "crosscheck/verdict.hpp"
#include "tools/gate/passes.hpp"
#include "tools/support/statistics.hpp"

namespace shisen {

/// The solver that others' speeds are given against.
inline constexpr std::string_view baseline_solver = "ordered-map";

/// The chance that an interval of `bench` misses the truth.
inline constexpr double bench_alpha = 0.05;

/// Where a board is when its call starts: in the processor's caches, or only in memory.
enum class Cache : std::uint8_t { warm, cold };

constexpr std::string_view name_of(Cache cache) { return cache == Cache::warm ? "warm" : "cold"; }

/// Stored times are compared only if this is the same. Raise its version with any change that can
/// move a time.
inline std::string method_id(Cache cache) { return fmt::format("one-pass@1, {}", name_of(cache)); }

/// One solution on one set.
struct Measurement {
  std::string solution;
  const BoardSet* set = nullptr;
  std::size_t boards = 0;  ///< Fewer than the set has, if the solution is slow.
  /// Seconds per board. Sample i of every measurement is from round i.
  std::vector<double> samples;
  std::vector<double> cpu_samples;
  /// Seconds per board of the yardstick, beside each sample. Empty if it was not run.
  std::vector<double> yardstick;
  std::optional<double> instructions;  ///< Per board.

  /// The geometric mean of the samples.
  Interval seconds() const { return geometric_interval(samples, bench_alpha); }
};

/// A solution on a set where it has no time.
struct Untimed {
  std::string solution;
  const BoardSet* set = nullptr;
  std::string why;
};

struct BenchOptions {
  int samples = 1;
  /// A row gets more than `samples` if they fit in `seconds_per_row`, but at most this many.
  int max_samples = 0;
  double seconds_per_row = 0;
  /// A sample is the mean of several processes, if the calls of one take less than this.
  double seconds_per_sample = 0;
  Cache cache = Cache::warm;
  std::optional<Submission> floor;      ///< If given, it is timed too; see bench/floor.hpp.
  std::optional<Submission> yardstick;  ///< If given, it takes turns with each submission.
  bool counts_instructions = false;     ///< As well as timing.
};

struct BenchResult {
  Cache cache = Cache::warm;
  bool is_by_google_benchmark = false;    ///< Otherwise by the method of this file.
  std::vector<Measurement> measurements;  ///< By set, then in the order of the submissions.
  std::vector<Untimed> untimed;
  std::vector<Failure> failures;  ///< The first of each submission that failed.
  bool is_complete = true;

  Verdict verdict() const {
    return Verdict({.examined = measurements.size(),
                    .failed = failures.size(),
                    .undecided = untimed.size(),
                    .complete = is_complete});
  }
  /// Whether it may replace an earlier file.
  bool is_whole() const { return failures.empty() && is_complete; }
  /// Those that have a measurement, each once, with the floor last.
  Strings solutions() const;
  /// Null if there is none.
  const Measurement* find(std::string_view solution, const BoardSet& set) const;
  /// How many times as fast as the baseline. Nothing if that did not run on the same boards.
  std::optional<Interval> speed_ratio(const Measurement& measurement) const;
};

/// Verifies each submission on each set, and then takes the samples in rounds, so that all rows
/// share the machine's slow moments. The result points to the sets.
BenchResult run_benchmarks(std::span<const Submission> submissions, std::span<const BoardSet> sets,
                           const BenchOptions& options, Progress& progress = no_progress);

}  // namespace shisen
