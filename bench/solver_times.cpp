#include "bench/solver_times.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "bench/floor.hpp"
#include "bench/loops.hpp"

namespace shisen {
namespace {

// Puts each run into its row, in place of printing it. A benchmark's name is the index of its row.
class Collector final : public benchmark::BenchmarkReporter {
 public:
  explicit Collector(std::vector<SolverTime>& rows) : rows_(rows) {}

  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      SolverTime& row = rows_.at(leading_number(run.run_name.function_name));
      const double seconds = run.GetAdjustedCPUTime();
      if (run.run_type == Run::RT_Iteration) row.samples.push_back(seconds);
      if (run.aggregate_name == "median") row.median = seconds;
    }
  }

 private:
  std::vector<SolverTime>& rows_;
};

// Google Benchmark takes any flag that is not given from the caller's BENCHMARK_ variables.
void set_flags() {
  static Strings flags{"shisen",
                       "--benchmark_color=false",
                       "--benchmark_enable_random_interleaving=true",
                       "--benchmark_filter=all",
                       "--benchmark_format=console",
                       "--benchmark_list_tests=false",
                       "--benchmark_min_warmup_time=0",
                       "--benchmark_out=",
                       "--benchmark_out_format=json",
                       "--benchmark_perf_counters=",
                       "--benchmark_time_unit=s",
                       "--v=0"};
  std::vector<char*> words;
  for (std::string& flag : flags) words.push_back(flag.data());
  int count = static_cast<int>(words.size());
  // At a value that it refuses, it would print its help and exit with 0.
  benchmark::Initialize(&count, words.data(), [] {
    throw Error("Google Benchmark refuses one of the BENCHMARK_ variables");
  });
}

void register_row(const SolverTimes& times, std::size_t index, Progress& progress) {
  const auto loop = [&times, &progress, index](benchmark::State& state) {
    throw_if_interrupted();
    progress.show_part(0, "benchmark");
    const SolverTime& row = times.rows[index];
    const BoardSet& set = times.sets[row.set];
    row.solver == floor_name ? read_set(state, set) : solve_set(state, row.solver, set);
  };
  benchmark::RegisterBenchmark(std::to_string(index).c_str(), loop)
      ->Unit(benchmark::kSecond)
      ->MinTime(seconds_per_repetition)
      ->Repetitions(repetitions)
      ->ReportAggregatesOnly(false);
}

}  // namespace

Verdict SolverTimes::verdict() const {
  const auto is_timed = [](const SolverTime& row) { return row.samples.size() == repetitions; };
  return Verdict({.examined = rows.size(),
                  .failed = failures.size(),
                  .complete = std::ranges::all_of(rows, is_timed),
                  .interrupted = is_interrupted()});
}

SolverTimes time_solvers(const Strings& solvers, std::vector<BoardSet> sets, Progress& progress) {
  SolverTimes times{std::move(sets)};
  for (std::size_t set = 0; set < times.sets.size(); ++set) {
    for (const std::string& solver : solvers) times.rows.push_back({solver, set});
  }
  set_flags();
  benchmark::ClearRegisteredBenchmarks();
  for (std::size_t row = 0; row < times.rows.size(); ++row) register_row(times, row, progress);
  try {
    Collector collector(times.rows);
    benchmark::RunSpecifiedBenchmarks(&collector);
  } catch (const WrongAnswer& wrong) {
    times.rows.clear();
    times.failures = {wrong.failure};
  } catch (const Interrupted&) {
    times.rows.clear();
  }
  return times;
}

}  // namespace shisen
