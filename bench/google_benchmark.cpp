#include "bench/google_benchmark.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/unicode.hpp"
#include "bench/profile/callgrind.hpp"
#include "bench/statistics.hpp"
#include "bench/yardstick.hpp"

namespace shisen {
namespace {

// Passes are not free: a program is started afresh for each.
constexpr double max_passes_here = 2000;
constexpr double max_passes_elsewhere = 6;

// One benchmark: a submission on a set, or with no submission, the floor.
struct Entry {
  const Submission* submission = nullptr;
  const BoardSet* set = nullptr;
  PassSize pass_size;
  std::vector<double> samples;
  std::vector<double> yardstick;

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

void time_floor(const BoardSet& set, benchmark::State& state) {
  const std::vector<std::string> boards = flattened(set);
  while (state.KeepRunningBatch(std::ssize(boards))) state.SetIterationTime(read_all(boards));
}

// The yardstick takes turns with each of the first passes, on the same core.
void time_passes(const Entry& entry, const Submission* yardstick, benchmark::State& state) {
  static int turn = 0;
  const OneCore pinned(turn++);
  const std::size_t boards = entry.pass_size.boards;
  std::unique_ptr<PassTimer> timer;
  std::vector<double> yardstick_seconds;
  double cpu_seconds = 0;
  while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(boards))) {
    if (!timer || entry.submission->program) {
      timer = std::make_unique<PassTimer>(*entry.submission);
      timer->warm_up(*entry.set, boards);
    }
    const double cpu_before = timer->cpu_seconds();
    Runner timed{timer.get(), entry.set, boards};
    if (yardstick != nullptr && std::ssize(yardstick_seconds) < max_passes_elsewhere) {
      PassTimer beside(*yardstick);
      Runner fixed{&beside, &yardstick_boards(), yardstick_boards().boards.size()};
      beside.warm_up(*fixed.set, fixed.boards);
      take_turns(timed, fixed);
      yardstick_seconds.push_back(fixed.seconds / double(fixed.boards));
    } else {
      timed.seconds = timer->pass(*entry.set, {0, boards});
    }
    state.SetIterationTime(timed.seconds);
    cpu_seconds += timer->cpu_seconds() - cpu_before;
  }
  state.counters["boards"] = double(boards);
  state.counters["cpu_seconds"] = cpu_seconds;
  if (yardstick != nullptr) state.counters["yardstick_seconds"] = mean(yardstick_seconds);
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
      // The library's own reading is of this process, with all that it does between the calls.
      if (const auto own = run.counters.extract("cpu_seconds"))
        run.cpu_accumulated_time = own.mapped();
      Entry& entry = (*entries_)[run.family_index];
      entry.samples.push_back(run.real_accumulated_time / static_cast<double>(run.iterations));
      if (run.counters.contains("yardstick_seconds"))
        entry.yardstick.push_back(run.counters["yardstick_seconds"]);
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

int samples_for(const Entry& entry, const BenchOptions& options) {
  constexpr double seconds_per_entry = 6;
  constexpr double seconds_to_start = 0.03;
  if (options.max_samples <= options.samples || entry.submission == nullptr) return options.samples;
  const double each = seconds_to_start + entry.submission->language().warm_up_seconds +
                      entry.pass_size.seconds_per_pass;
  return std::clamp(static_cast<int>(seconds_per_entry / each), options.samples,
                    options.max_samples);
}

void register_entry(const Entry& entry, const BenchOptions& options,
                    const std::function<void()>& after_each) {
  const bool is_here = entry.submission == nullptr || !entry.submission->program;
  double max_passes = is_here ? max_passes_here : max_passes_elsewhere;
  if (!is_here && entry.submission->language().warm_up_seconds > 0) max_passes = 1;
  const double passes = std::clamp(
      std::round(options.seconds_per_sample / entry.pass_size.seconds_per_pass), 1.0, max_passes);
  const auto run = [&entry, &options, &after_each](benchmark::State& state) {
    if (entry.submission == nullptr) {
      time_floor(*entry.set, state);
    } else {
      time_passes(entry, options.yardstick, state);
    }
    after_each();
  };
  benchmark::RegisterBenchmark(entry.name().c_str(), run)
      ->UseManualTime()
      ->Unit(benchmark::kNanosecond)
      ->Iterations(std::llround(passes) *
                   static_cast<benchmark::IterationCount>(entry.pass_size.boards))
      ->Repetitions(samples_for(entry, options));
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

  std::size_t done = 0;
  std::size_t total = 0;
  const std::function<void()> after_each = [&] { progress.show_steps(++done, total); };
  for (Entry& entry : entries) {
    total += samples_for(entry, options);
    entry.samples.clear();
    entry.yardstick.clear();
    register_entry(entry, options, after_each);
  }
  Collector collector(entries);
  benchmark::RunSpecifiedBenchmarks(&collector, ".");
  result.json = collector.json();
}

}  // namespace

std::optional<double> BenchResult::speed_ratio(const Measurement& measurement) const {
  for (const Measurement& other : measurements) {
    if (other.solution == reference_solver && other.set == measurement.set &&
        other.boards == measurement.boards) {
      return median(other.samples) / median(measurement.samples);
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
    if (failed == options.yardstick)
      throw Error("the yardstick failed: " + wrong.mismatch.reply.text);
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
        {entry.solution(), entry.set, entry.pass_size.boards, entry.samples, entry.yardstick});
    if (!options.counts_instructions || entry.submission == nullptr) continue;
    progress.show_part(double(result.measurements.size()) / double(entries.size()),
                       "counting instructions");
    result.measurements.back().instructions = count_instructions(
        *entry.submission, std::span(entry.set->boards).first(entry.pass_size.boards));
  }
  return result;
}

}  // namespace shisen
