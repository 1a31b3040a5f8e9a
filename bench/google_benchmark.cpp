#include "bench/google_benchmark.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "bench/statistics.hpp"
#include "solver/solver.hpp"

namespace shisen {
namespace {

// Passes are not free: another process must be sent its boards each time.
constexpr double max_passes_here = 2000;
constexpr double max_passes_elsewhere = 20;

// One benchmark: a submission on a set, or with no submission, the floor.
struct Entry {
  const Submission* submission = nullptr;
  const BoardSet* set = nullptr;
  PassSize pass_size;
  std::vector<double> samples;

  std::string solution() const {
    return submission != nullptr ? submission->name : std::string(floor_name);
  }
  std::string name() const { return printable(solution() + "/" + set->name); }
};

std::vector<std::string> flattened(const BoardSet& set) {
  std::vector<std::string> boards;
  for (const Board& board : set.boards) {
    boards.emplace_back();
    for (const std::string& row : board.rows) boards.back() += row;
  }
  return boards;
}

double read_all(const std::vector<std::string>& boards) {
  const Stopwatch watch;
  for (const std::string& cells : boards) {
    const std::span bytes(cells);
    const void* absent = std::memchr(bytes.data(), '?', bytes.size());
    benchmark::DoNotOptimize(absent);
  }
  return watch.seconds();
}

// Fixed work for a solver that nobody tunes, so that its time shows the state of the machine.
double time_yardstick() {
  static const BoardSet set = make_set(find_recipe("open@1"));
  SolveFunction* const solve = find_solver(reference_solver)->solve;
  const Stopwatch watch;
  for (const Board& board : set.boards) {
    benchmark::DoNotOptimize(solve(board.rows, judge_rules).path_checks);
  }
  return watch.seconds();
}

void time_passes(const Entry& entry, benchmark::State& state) {
  const auto repeat = [&](const auto& pass) {
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(entry.pass_size.boards))) {
      state.SetIterationTime(pass());
    }
  };
  if (entry.submission == nullptr) {
    const std::vector<std::string> boards = flattened(*entry.set);
    return repeat([&] { return read_all(boards); });
  }
  PassTimer timer(*entry.submission);
  timer.warm_up(*entry.set, entry.pass_size.boards);
  repeat([&] { return timer.pass(*entry.set, entry.pass_size.boards); });
}

// Keeps the times, and writes JSON in which a benchmark's name does not depend on its speed.
class Collector final : public benchmark::JSONReporter {
 public:
  explicit Collector(std::vector<Entry>& entries) : entries_(&entries) { SetOutputStream(&json_); }

  void ReportRuns(const std::vector<Run>& reported) override {
    std::vector<Run> runs;
    for (Run run : reported) {
      if (run.run_type != Run::RT_Iteration) continue;
      run.run_name.iterations.clear();
      run.run_name.repetitions.clear();
      run.run_name.time_type.clear();
      // The processor time of this process says nothing about calls made in another.
      run.cpu_accumulated_time = run.real_accumulated_time;
      (*entries_)[run.family_index].samples.push_back(run.real_accumulated_time /
                                                      static_cast<double>(run.iterations));
      runs.push_back(std::move(run));
    }
    JSONReporter::ReportRuns(runs);
  }

  std::string json() const {
    // The library writes raw bytes, and the program's path or the host's name may not be UTF-8.
    const std::string raw = json_.str();
    std::string text;
    for (std::string_view rest = raw; !rest.empty();) {
      const std::string_view before = rest;
      const bool is_valid = take_character(rest) != invalid_character;
      text += is_valid ? before.substr(0, before.size() - rest.size()) : "?";
    }
    return text;
  }

 private:
  std::vector<Entry>* entries_;
  std::ostringstream json_;
};

void register_entry(const Entry& entry, const BenchOptions& options,
                    const std::function<void()>& after_each) {
  const bool is_here = entry.submission == nullptr || !entry.submission->program;
  const double max_passes = is_here ? max_passes_here : max_passes_elsewhere;
  const double passes = std::clamp(
      std::round(options.seconds_per_sample / entry.pass_size.seconds_per_pass), 1.0, max_passes);
  const auto run = [&entry, &after_each](benchmark::State& state) {
    time_passes(entry, state);
    after_each();
  };
  benchmark::RegisterBenchmark(entry.name().c_str(), run)
      ->UseManualTime()
      ->Unit(benchmark::kNanosecond)
      ->Iterations(std::llround(passes) *
                   static_cast<benchmark::IterationCount>(entry.pass_size.boards))
      ->Repetitions(options.samples);
}

// Google Benchmark takes its defaults from BENCHMARK_* in the environment, so each is overridden.
// A version that lacks one of them leaves it alone.
void initialise_library() {
  static Words words{"shisen"};
  // Interleaving spreads each benchmark's samples over the whole run, and over its slow spells.
  const std::string_view settings =
      "enable_random_interleaving=true list_tests=false dry_run=false filter=. repetitions=1 "
      "min_warmup_time=0 report_aggregates_only=false display_aggregates_only=false format=json "
      "out= out_format=json color=false perf_counters= time_unit=ns";
  words.resize(1);
  for (const std::string_view setting : split(settings, ' ')) {
    words.push_back(fmt::format("--benchmark_{}", setting));
  }
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  int argc = static_cast<int>(argv.size());
  benchmark::Initialize(&argc, argv.data());
}

void run_entries(std::vector<Entry>& entries, const BenchOptions& options, Progress& progress,
                 BenchResult& result) {
  initialise_library();
  benchmark::ClearRegisteredBenchmarks();

  std::vector<double> yardsticks;
  const std::function<void()> after_each = [&] {
    yardsticks.push_back(time_yardstick());
    progress.show_steps(yardsticks.size(), entries.size() * options.samples);
  };
  for (Entry& entry : entries) {
    entry.samples.clear();
    register_entry(entry, options, after_each);
  }
  Collector collector(entries);
  benchmark::RunSpecifiedBenchmarks(&collector, ".");
  result.json = collector.json();
  result.yardstick_seconds = mean(yardsticks);
}

}  // namespace

std::optional<double> BenchResult::speed_ratio(const Measurement& measurement) const {
  for (const auto& [solution, set, boards, samples] : measurements) {
    if (solution == reference_solver && set == measurement.set && boards == measurement.boards) {
      return median(samples) / median(measurement.samples);
    }
  }
  return std::nullopt;
}

BenchResult run_benchmarks(std::span<const Submission> submissions, std::span<const BoardSet> sets,
                           const BenchOptions& options, Progress& progress) {
  BenchResult result;
  std::vector<Entry> entries;
  const auto disqualify = [&](const WrongWhileTimed& wrong) {
    const Submission* failed = wrong.mismatch.submission;
    result.failures.push_back(diagnose(wrong));
    result.failed_benchmarks.push_back(printable(failed->name + "/" + wrong.set->name));
    std::erase_if(entries, [&](const Entry& entry) { return entry.submission == failed; });
  };
  for (const BoardSet& set : sets) {
    for (const Submission& submission : submissions) {
      if (std::ranges::count(result.failures, submission.name, &Failure::solution) > 0) continue;
      try {
        entries.push_back({&submission, &set, verify(submission, set)});
      } catch (const WrongWhileTimed& wrong) {
        disqualify(wrong);
      }
    }
    entries.push_back({nullptr, &set, {set.boards.size(), read_all(flattened(set))}});
  }

  // A solution that keeps state may fail only on a later pass; the others are then timed again.
  while (result.json.empty()) {
    try {
      run_entries(entries, options, progress, result);
    } catch (const WrongWhileTimed& wrong) {
      disqualify(wrong);
    }
  }
  for (const Entry& entry : entries) {
    result.measurements.push_back(
        {entry.solution(), entry.set, entry.pass_size.boards, entry.samples});
  }
  return result;
}

}  // namespace shisen
