#include "tools/gate/timing.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <list>

#include "bench/floor.hpp"
#include "tools/gate/profile/callgrind.hpp"
#include "tools/gate/yardstick.hpp"

namespace shisen {
namespace {

constexpr double seconds_to_start = 0.03;
constexpr double max_processes_per_sample = 6;

// A submission on a set, while it is measured.
struct Row {
  const Submission* submission = nullptr;
  const BoardSet* given = nullptr;  ///< The measurement's set; for the floor, a flattened copy.
  Measurement measurement;
  int samples = 0;
  int processes_per_sample = 1;

  bool is_floor() const { return given != measurement.set; }
};

// Seconds per board.
struct PassTimes {
  double seconds = 0;
  double cpu_seconds = 0;
  double yardstick_seconds = 0;
};

int samples_for(const Submission& submission, PassSize pass, const BenchOptions& options) {
  const double each = seconds_to_start + submission.warm_up_seconds + pass.seconds_per_pass;
  return std::clamp(static_cast<int>(options.seconds_per_row / each), options.samples,
                    std::max(options.samples, options.max_samples));
}

int processes_for(const Submission& submission, PassSize pass, const BenchOptions& options) {
  // A just-in-time compiler must be warmed up again in each process, which is slow.
  if (submission.has_jit() || pass.seconds_per_pass <= 0) return 1;
  const double wanted = std::round(options.seconds_per_sample / pass.seconds_per_pass);
  return static_cast<int>(std::clamp(wanted, 1.0, max_processes_per_sample));
}

PassTimes time_one_process(const Row& row, const std::optional<Submission>& yardstick) {
  const std::size_t boards = row.measurement.boards;
  PassTimer timer(*row.submission);
  timer.warm_up(*row.given, boards);
  std::optional<PassTimer> other;
  TimedPass beside;
  if (yardstick && !row.is_floor()) {
    const BoardSet& set = yardstick_boards();
    beside = {&other.emplace(*yardstick), &set, set.boards.size()};
    beside.timer->warm_up(set, beside.boards);
  }
  const auto [seconds, yardstick_seconds] = take_turns({&timer, row.given, boards}, beside);
  return {seconds / double(boards), timer.cpu_seconds() / double(boards),
          other ? yardstick_seconds / double(beside.boards) : 0};
}

void add_sample(Row& row, const std::optional<Submission>& yardstick) {
  PassTimes mean;
  for (int process = 0; process < row.processes_per_sample; ++process) {
    const PassTimes times = time_one_process(row, yardstick);
    mean.seconds += times.seconds / row.processes_per_sample;
    mean.cpu_seconds += times.cpu_seconds / row.processes_per_sample;
    mean.yardstick_seconds += times.yardstick_seconds / row.processes_per_sample;
  }
  row.measurement.samples.push_back(mean.seconds);
  row.measurement.cpu_samples.push_back(mean.cpu_seconds);
  if (mean.yardstick_seconds > 0) row.measurement.yardstick.push_back(mean.yardstick_seconds);
}

class Benchmarks {
 public:
  Benchmarks(const BenchOptions& options, Progress& progress)
      : options_(options), progress_(progress), result_{.cache = options.cache} {}

  void add_set(const BoardSet& set, std::span<const Submission> submissions) {
    for (const Submission& submission : submissions) add_row(submission, set, set);
    if (options_.floor) add_row(*options_.floor, set, flattened_.emplace_back(flattened(set)));
  }

  BenchResult run() && {
    take_samples();
    for (Row& row : rows_) {
      if (options_.counts_instructions && !row.is_floor()) count_instructions_of(row);
      result_.measurements.push_back(std::move(row.measurement));
    }
    return std::move(result_);
  }

 private:
  void add_row(const Submission& submission, const BoardSet& set, const BoardSet& given) {
    // Each time-out costs the whole limit, and a range may have many larger points.
    if (set.point && timed_out_.contains(&submission)) {
      result_.untimed.push_back({submission.name, &set, "it timed out at an earlier point"});
      return;
    }
    Row row{&submission, &given, {.solution = submission.name, .set = &set}};
    const bool is_right = succeeds(row, [&] {
      const PassSize pass = verify(submission, given);
      row.measurement.boards = pass.boards;
      row.samples = samples_for(submission, pass, options_);
      row.processes_per_sample = processes_for(submission, pass, options_);
    });
    if (is_right) rows_.push_back(std::move(row));
  }

  // A solution that keeps state may fail only now. That row then loses the samples that it had.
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
      for (auto row = rows_.begin(); row != rows_.end();) {
        const bool is_due = round < row->samples;
        const bool stays = !is_due || succeeds(*row, [&] { add_sample(*row, options_.yardstick); });
        if (is_due) progress_.show_steps(++done, total);
        row = stays ? std::next(row) : rows_.erase(row);
      }
    }
  }

  // If the work fails, the result says why the row has no time.
  bool succeeds(const Row& row, const std::function<void()>& work) {
    std::string why;
    try {
      work();
      return true;
    } catch (const UndecidedWhileTimed&) {
      why = "it cannot decide these boards";
    } catch (const WrongWhileTimed& wrong) {
      add_failure(row, wrong);
      why = "it fails on these boards";
    }
    result_.untimed.push_back({row.submission->name, row.measurement.set, why});
    return false;
  }

  void add_failure(const Row& row, const WrongWhileTimed& wrong) {
    const Submission* failed = wrong.submission;
    if (row.is_floor() || failed != row.submission) {
      throw Error(
          fmt::format("shisen's own {} failed: {}", failed->name, wrong.mismatch.reply.text));
    }
    if (wrong.mismatch.reply.error == FailureKind::timeout) timed_out_.insert(failed);
    if (std::ranges::count(result_.failures, failed->name, &Failure::solution) == 0) {
      result_.failures.push_back(diagnose(wrong));
    }
  }

  void count_instructions_of(Row& row) {
    progress_.show_part(double(result_.measurements.size()) / double(rows_.size()),
                        "counting instructions");
    row.measurement.instructions = count_instructions(
        *row.submission, std::span(row.given->boards).first(row.measurement.boards));
  }

  const BenchOptions& options_;
  Progress& progress_;
  BenchResult result_;
  std::list<Row> rows_;
  std::deque<BoardSet> flattened_;
  std::set<const Submission*> timed_out_;
};

}  // namespace

Interval time_ratio(const Measurement& one, const Measurement& other, double alpha) {
  std::vector<double> ratios(std::min(one.samples.size(), other.samples.size()));
  for (std::size_t round = 0; round < ratios.size(); ++round) {
    ratios[round] = one.samples[round] / other.samples[round];
  }
  return geometric_interval(ratios, alpha);
}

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
  return time_ratio(*baseline, measurement);
}

BenchResult run_benchmarks(std::span<const Submission> submissions, std::span<const BoardSet> sets,
                           const BenchOptions& options, Progress& progress) {
  Benchmarks benchmarks(options, progress);
  for (const BoardSet& set : sets) {
    progress.show_part(double(&set - sets.data()) / double(sets.size()), "checking the answers");
    benchmarks.add_set(set, submissions);
  }
  return std::move(benchmarks).run();
}

}  // namespace shisen
