#include "crosscheck/check/check.hpp"

#include <algorithm>
#include <array>

#include "base/clock.hpp"
#include "crosscheck/check/stage_boards.hpp"
#include "crosscheck/pipeline.hpp"

namespace shisen {
namespace {

constexpr double default_seconds = 6;

enum Stage : std::uint8_t { examples, own, saved, small, mix, limits };

// A stage that has more boards than it must run.
struct OpenStage {
  Stage stage;
  const Source* source;
  std::uint64_t block;        ///< Calls in one process, for the minimum.
  std::uint64_t later_block;  ///< Longer, since by then the solution has proved fast.
  std::uint64_t enough;       ///< Where it stops, unless it was told how long to run.
};

class Check {
 public:
  Check(const Submission& submission, const CheckOptions& options)
      : submission_(submission),
        options_(options),
        small_(options.judge.rules),
        mix_({.seed = options.judge.sample_seed, .rules = options.judge.rules}),
        limits_(options.judge.sample_seed, options.judge.rules) {
    std::uint64_t saved_boards = 0;
    for (const auto& calls : options.saved_failures) saved_boards += calls.size();
    result_.stages = {{"examples", 4, 4},
                      {"own", 0, 0},
                      {"saved", saved_boards, saved_boards},
                      {"small", 4096, small_.size()},
                      {"mix", 256},
                      {"limits", 48}};
  }

  CheckResult run() && {
    const std::array<OpenStage, 3> open_stages{{{small, &small_, 2048, 8192, small_.size()},
                                                {mix, &mix_, 128, 2048, 100'000},
                                                {limits, &limits_, 12, 512, 10'000}}};
    bool going = run_fixed_stages();
    for (const OpenStage& each : open_stages) {
      going = going && meet(each.stage, run_range(each, {0, result_.stages[each.stage].minimum},
                                                  each.block, hard_limit()));
    }
    double stages_left = open_stages.size();
    for (const OpenStage& each : open_stages) {
      if (!going || result_.failure) break;
      add_more(each,
               (options_.seconds.value_or(default_seconds) - watch_.seconds()) / stages_left--);
    }
    if (!options_.own_boards) result_.stages.erase(result_.stages.begin() + own);
    return std::move(result_);
  }

 private:
  double hard_limit() const { return options_.seconds.value_or(no_time_limit) - watch_.seconds(); }

  bool meet(Stage stage, bool complete) { return result_.stages[stage].met_minimum = complete; }

  bool run_fixed_stages() {
    const auto replay = [&](const std::vector<Board>& calls) { return run_list(saved, calls); };
    return meet(examples, run_list(examples, example_boards())) && meet(own, run_own_boards()) &&
           meet(saved, std::ranges::all_of(options_.saved_failures, replay));
  }

  bool run_own_boards() {
    if (!options_.own_boards) return true;
    StageReport& report = result_.stages[own];
    for (auto boards = options_.own_boards(); !boards.empty(); boards = options_.own_boards()) {
      report.total = report.minimum += boards.size();
      if (!run_list(own, std::move(boards))) return false;
    }
    return true;
  }

  // In one process, in the order given.
  bool run_list(Stage stage, std::vector<Board> boards) {
    const ListSource source(std::move(boards), result_.stages[stage].name);
    return run_range({stage, &source}, {0, source.size()}, source.size(), hard_limit());
  }

  void add_more(const OpenStage& more, double seconds) {
    const StageReport& report = result_.stages[more.stage];
    const std::uint64_t end = options_.seconds ? report.total.value_or(endless) : more.enough;
    run_range(more, {report.minimum, end - report.minimum}, more.later_block, seconds);
  }

  // Returns whether every board of the range passed.
  bool run_range(const OpenStage& part, IndexRange range, std::uint64_t block, double seconds) {
    StageReport& report = result_.stages[part.stage];
    const Stopwatch watch;
    const auto show = [&](const ResumePoint& /*resume_point*/, std::uint64_t boards) {
      const double share =
          std::max(double(boards) / double(range.count), watch.seconds() / seconds);
      if (options_.on_progress) options_.on_progress(report.name, share);
    };
    RunResult run =
        run_pipeline({part.source, {&submission_, 1}, options_.judge, Timing::each_call},
                     {range, block}, {options_.jobs, seconds, {}, show});
    report.boards += run.tally.boards;
    result_.tally += run.tally;
    result_.slowest.keep_slower(std::move(run.slowest));
    if (!run.mismatches.empty()) {
      report.failed = true;
      if (options_.on_progress) options_.on_progress("shrinking", 0);
      result_.failure = diagnose(run.mismatches[0], *part.source, options_.judge);
    }
    return run.complete;
  }

  const Submission& submission_;
  const CheckOptions& options_;
  SmallBoards small_;
  StreamSource mix_;
  LimitBoards limits_;
  Stopwatch watch_;
  CheckResult result_;
};

}  // namespace

bool CheckResult::met_every_minimum() const {
  return std::ranges::all_of(stages, &StageReport::met_minimum);
}

CheckResult run_check(const Submission& submission, const CheckOptions& options) {
  return Check(submission, options).run();
}

}  // namespace shisen
