#include "tools/gate/timing.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <set>

#include "bench/floor.hpp"
#include "tools/gate/profile/callgrind.hpp"
#include "tools/gate/yardstick.hpp"
#include "tools/runner/workers/serve.hpp"

namespace shisen {
namespace {

constexpr double seconds_to_start = 0.03;
constexpr double max_processes_per_sample = 6;

// A submission on a set, while it is measured.
struct Row {
  Submission submission;
  const BoardSet* given = nullptr;  ///< The measurement's set; for the floor, a flattened copy.
  Measurement measurement;
  int samples = 0;  ///< How many it is to get. None, once it has failed.
  int processes_per_sample = 1;

  bool is_floor() const { return given != measurement.set; }
};

// With a cold cache, the C++ worker flushes each batch of boards before its first call.
Submission with_cache(Cache cache, const Submission& submission) {
  if (cache == Cache::warm) return submission;
  if (!shisen_worker::can_evict)
    throw Error("this kind of processor cannot be timed with a cold cache");
  if (!submission.is_native()) {
    throw Error(submission.name +
                ": only C++ and the built-in solvers can be timed with a cold cache");
  }
  return submission.with_environment({"SHISEN_COLD=1"});
}

// Verifies the row, and chooses its boards, samples and processes by how long that took.
void plan_samples(Row& row, const BenchOptions& options) {
  const PassSize pass = verify(row.submission, *row.given);
  row.measurement.boards = pass.boards;
  const double each = seconds_to_start + row.submission.warm_up_seconds + pass.seconds();
  row.samples = std::clamp(static_cast<int>(options.seconds_per_row / each), options.samples,
                           std::max(options.samples, options.max_samples));
  // A just-in-time compiler must be warmed up again in each process, which is slow.
  if (row.submission.has_jit() || pass.seconds() <= 0) return;
  const double wanted = std::round(options.seconds_per_sample / pass.seconds());
  row.processes_per_sample = static_cast<int>(std::clamp(wanted, 1.0, max_processes_per_sample));
}

// Adds the times of one fresh process to `times`.
void time_one_process(const Row& row, const std::optional<Submission>& yardstick,
                      Measurement& times) {
  const std::size_t boards = row.measurement.boards;
  PassTimer timer(row.submission);
  timer.warm_up(*row.given, boards);
  std::optional<PassTimer> yardstick_timer;
  TimedPass beside;
  if (yardstick && !row.is_floor()) {
    const BoardSet& set = yardstick_boards();
    beside = {&yardstick_timer.emplace(*yardstick), &set, set.boards.size()};
    beside.timer->warm_up(set, beside.boards);
  }
  const auto [seconds, yardstick_seconds] = take_turns({&timer, row.given, boards}, beside);
  times.samples.push_back(seconds / double(boards));
  times.cpu_samples.push_back(timer.cpu_seconds() / double(boards));
  if (yardstick_timer) times.yardstick.push_back(yardstick_seconds / double(beside.boards));
}

void add_sample(Row& row, const BenchOptions& options) {
  Measurement times;
  for (int process = 0; process < row.processes_per_sample; ++process) {
    time_one_process(row, options.yardstick, times);
  }
  row.measurement.samples.push_back(mean(times.samples));
  row.measurement.cpu_samples.push_back(mean(times.cpu_samples));
  if (!times.yardstick.empty()) row.measurement.yardstick.push_back(mean(times.yardstick));
}

class Benchmarks {
 public:
  Benchmarks(const BenchOptions& options, Progress& progress)
      : options_(options), progress_(progress), result_{.cache = options.cache} {}

  BenchResult run(std::span<const Submission> submissions, std::span<const BoardSet> sets) && {
    for (const BoardSet& set : sets) {
      progress_.show_part(double(&set - sets.data()) / double(sets.size()), "checking the answers");
      for (const Submission& submission : submissions) add_row(submission, set, set);
      if (options_.floor) add_row(*options_.floor, set, flattened_.emplace_back(flattened(set)));
    }
    take_samples();
    // A solution that keeps state may fail late. Its row then loses the samples that it had.
    std::erase_if(rows_, [](const Row& row) { return row.samples == 0; });
    for (Row& row : rows_) {
      if (options_.counts_instructions && !row.is_floor()) count_instructions_of(row);
      result_.measurements.push_back(std::move(row.measurement));
    }
    return std::move(result_);
  }

 private:
  void add_row(const Submission& submission, const BoardSet& set, const BoardSet& given) {
    rows_.push_back({with_cache(options_.cache, submission), &given, {submission.name, &set}});
    // Each time-out costs the whole limit, and a range may have many larger points.
    if (set.point && timed_out_.contains(submission.name)) {
      leave_untimed(rows_.back(), "it timed out at an earlier point");
    } else {
      attempt(plan_samples, rows_.back());
    }
  }

  void take_samples() {
    std::size_t done = 0;
    std::size_t total = 0;
    int rounds = 0;
    for (const Row& row : rows_) {
      total += row.samples;
      rounds = std::max(rounds, row.samples);
    }
    for (int round = 0; round < rounds; ++round) {
      const OneCore pinned(round);
      for (Row& row : rows_) {
        if (round >= row.samples) continue;
        attempt(add_sample, row);
        progress_.show_steps(++done, total);
      }
    }
  }

  void attempt(void (*work)(Row&, const BenchOptions&), Row& row) {
    try {
      work(row, options_);
    } catch (const UndecidedWhileTimed&) {
      leave_untimed(row, "it cannot decide these boards");
    } catch (const WrongWhileTimed& wrong) {
      add_failure(row, wrong);
      leave_untimed(row, "it fails on these boards");
    }
  }

  void leave_untimed(Row& row, const std::string& why) {
    row.samples = 0;
    result_.untimed.push_back({row.submission.name, row.measurement.set, why});
  }

  void add_failure(const Row& row, const WrongWhileTimed& wrong) {
    const std::string& name = wrong.submission->name;
    if (row.is_floor() || wrong.submission != &row.submission) {
      throw Error(fmt::format("shisen's own {} failed: {}", name, wrong.mismatch.reply.text));
    }
    if (wrong.mismatch.reply.error == FailureKind::timeout) timed_out_.insert(name);
    if (std::ranges::count(result_.failures, name, &Failure::solution) == 0) {
      result_.failures.push_back(diagnose(wrong));
    }
  }

  void count_instructions_of(Row& row) {
    progress_.show_part(double(result_.measurements.size()) / double(rows_.size()),
                        "counting instructions");
    row.measurement.instructions = count_instructions(
        row.submission, std::span(row.given->boards).first(row.measurement.boards));
  }

  const BenchOptions& options_;
  Progress& progress_;
  BenchResult result_;
  std::vector<Row> rows_;
  std::deque<BoardSet> flattened_;
  std::set<std::string> timed_out_;
};

}  // namespace

Strings BenchResult::solutions() const {
  Strings names;
  for (const Measurement& each : measurements) {
    if (std::ranges::count(names, each.solution) == 0) names.push_back(each.solution);
  }
  if (std::erase(names, floor_name) > 0) names.emplace_back(floor_name);
  return names;
}

const Measurement* BenchResult::find(std::string_view solution, const BoardSet& set) const {
  const auto found = std::ranges::find_if(measurements, [&](const Measurement& each) {
    return each.solution == solution && each.set == &set;
  });
  return found == measurements.end() ? nullptr : &*found;
}

std::optional<Interval> BenchResult::speed_ratio(const Measurement& measurement) const {
  const Measurement* baseline = find(baseline_solver, *measurement.set);
  if (baseline == nullptr || baseline->boards != measurement.boards) return std::nullopt;
  return paired_ratio(measurement.samples, baseline->samples, bench_alpha);
}

BenchResult run_benchmarks(std::span<const Submission> submissions, std::span<const BoardSet> sets,
                           const BenchOptions& options, Progress& progress) {
  return Benchmarks(options, progress).run(submissions, sets);
}

}  // namespace shisen
