// `bench`: chooses what to time and how often, and stores the results.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "bench/solver_times.hpp"
#include "tools/gate/history/history.hpp"
#include "tools/gate/loader.hpp"
#include "tools/gate/scaling.hpp"
#include "tools/gate/timing.hpp"

namespace shisen {

/// How many samples a time gets. A slow solution gets the fewest, and a quick one the most.
inline constexpr int min_shown_samples = 5;
inline constexpr int max_shown_samples = 20;
inline constexpr int stored_samples = 10;            ///< For a history or a result file.
inline constexpr int max_result_file_samples = 150;  ///< For a quick solution in a result file.

struct BenchRequest {
  /// With none, every built-in solver. A range of commits, git:A..B:PATH, must be the only one.
  Strings solutions;
  SetChoice sets;
  std::optional<SetRanges> ranges;  ///< They replace `sets`, of which the seed is used.
  Cache cache = Cache::warm;
  std::optional<int> samples;
  std::optional<double> seconds_per_sample;
  bool counts_instructions = false;
  std::optional<std::string> result_file;
  std::optional<std::string> history;
};

struct BenchOutcome {
  BenchRequest request;
  BenchOptions options;
  std::shared_ptr<const std::vector<BoardSet>> sets;  ///< The result points to them.
  Strings skipped;                                    ///< Points of the ranges, with the reason.
  BenchResult result;
  std::optional<Scaling> scaling;               ///< Only with ranges.
  std::map<std::string, Toolchain> toolchains;  ///< By solution. Empty for a range of commits.
  std::set<std::string> stored;                 ///< The solutions that go into a result file.
  std::optional<HistoryRecord> record;          ///< For the history, if every row was timed.

  const Rules& rules() const { return sets->front().rules; }
};

/// How many samples each of so many rows gets.
BenchOptions sampling_for(const BenchRequest& request, std::size_t rows);

/// Named solutions are timed beside the fastest solver and the baseline. The commits of a range are
/// recorded one by one, so that an interruption loses none; nothing else is written.
BenchOutcome run_bench(const BenchRequest& request, const Loader& loader, Progress& progress);

/// Appends the record, if one was asked for. Returns false if a row had no time, so there is none.
bool record_in_history(const BenchOutcome& outcome);

/// The times of the main job, in the same form.
BenchOutcome outcome_of(const SolverTimes& times);

}  // namespace shisen
