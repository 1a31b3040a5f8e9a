#include "crosscheck/check/check.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "board/notation/board_file.hpp"
#include "crosscheck/check/stage_boards.hpp"
#include "crosscheck/diagnosis/likely_cause.hpp"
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

// A board past the judge's size was saved from a run that asked for one, and this run did not.
std::vector<std::vector<Board>> failures_to_replay(const fs::path& folder, Progress& progress) {
  auto failures = load_failures(folder);
  const auto is_oversize = [](const Board& board) {
    return std::max(board.size().rows, board.size().cols) > judge_side;
  };
  const std::size_t skipped =
      std::erase_if(failures, [&](auto& calls) { return std::ranges::any_of(calls, is_oversize); });
  if (skipped > 0) {
    progress.note(fmt::format("not replayed: {} with a side over {}; give one as your own boards",
                              counted(skipped, "saved failure"), judge_side));
  }
  return failures;
}

class Check {
 public:
  Check(const Submission& submission, const CheckOptions& options, Progress& progress)
      : submission_(submission),
        options_(options),
        judge_(options.settings.judge),
        progress_(progress),
        saved_(failures_to_replay(options.settings.failures_folder, progress)),
        small_(judge_.rules),
        mix_({.family = "mix@1", .seed = judge_.sample_seed, .rules = judge_.rules}),
        limits_(judge_.sample_seed, judge_.rules),
        result_{.solution = submission.name, .options = options, .saved_failures = saved_.size()} {
    if (options.own_boards) own_.emplace(*options.own_boards, judge_.rules);
    std::uint64_t saved_boards = 0;
    for (const auto& calls : saved_) saved_boards += calls.size();
    const std::string replayed = counted(saved_.size(), "failure") + " replayed from " +
                                 options.settings.failures_folder.string();
    result_.stages = {{"examples", "the examples of the problem", 4, 4},
                      {"own", "your own boards", 0, 0},
                      {"saved", replayed, saved_boards, saved_boards},
                      {"small", "every board up to 3x3, with sampled letters", 4096, small_.size()},
                      {"mix", "random boards of every family and size", 256},
                      {"limits", "100x100, 26 pairs, chains and deadlocks", 48}};
  }

  CheckResult run() && {
    const std::array<OpenStage, 3> open_stages{
        {{.stage = small,
          .source = &small_,
          .block = 2048,
          .later_block = 8192,
          .enough = small_.size()},
         {.stage = mix, .source = &mix_, .block = 128, .later_block = 2048, .enough = 100'000},
         {.stage = limits, .source = &limits_, .block = 12, .later_block = 512, .enough = 10'000}}};
    bool going = run_fixed_stages();
    for (const OpenStage& each : open_stages) {
      const IndexRange minimum{.count = result_.stages[each.stage].minimum};
      going = going && meet(each.stage, run_range(each, minimum, each.block, hard_limit()));
    }
    result_.findings.complete = going;
    double stages_left = open_stages.size();
    for (const OpenStage& each : open_stages) {
      if (!going || !result_.findings.failures.empty()) break;
      add_more(each,
               (options_.seconds.value_or(default_seconds) - watch_.seconds()) / stages_left--);
    }
    if (!own_) result_.stages.erase(result_.stages.begin() + own);
    result_.findings.interrupted = is_interrupted();
    return std::move(result_);
  }

 private:
  double hard_limit() const { return options_.seconds.value_or(no_time_limit) - watch_.seconds(); }

  bool meet(Stage stage, bool complete) { return result_.stages[stage].met_minimum = complete; }

  bool run_fixed_stages() {
    const auto replay = [&](const std::vector<Board>& calls) { return run_list(saved, calls); };
    return meet(examples, run_list(examples, example_boards())) && meet(own, run_own_boards()) &&
           meet(saved, std::ranges::all_of(saved_, replay));
  }

  bool run_own_boards() {
    if (!own_) return true;
    StageReport& report = result_.stages[own];
    BoardFile& file = *own_;
    for (auto boards = file.next_chunk(); !boards.empty(); boards = file.next_chunk()) {
      report.total = report.minimum += boards.size();
      if (!run_list(own, std::move(boards))) return false;
    }
    return true;
  }

  // In one process, in the order given.
  bool run_list(Stage stage, std::vector<Board> boards) {
    const ListSource source(std::move(boards), result_.stages[stage].name);
    return run_range({stage, &source}, {.count = source.size()}, source.size(), hard_limit());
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
    const auto show = [&](const ResumePoint& /*passed*/, std::uint64_t boards) {
      progress_.show_part(std::max(double(boards) / double(range.count), watch.seconds() / seconds),
                          report.name);
    };
    RunResult run =
        run_pipeline({part.source, {&submission_, 1}, judge_, Timing::each_call}, {range, block},
                     {.jobs = options_.settings.jobs, .seconds = seconds, .on_progress = show});
    report.boards += run.tally.boards;
    result_.findings.tally += run.tally;
    result_.slowest.keep_slower(std::move(run.slowest));
    if (run.mismatches.empty()) return run.complete;
    report.failed = true;
    Failure failure = investigate(run.mismatches[0], *part.source, options_.settings, progress_);
    if (judge_.rules == judge_rules) failure.likely_cause = find_likely_cause(submission_, failure);
    result_.findings.failures.push_back(std::move(failure));
    return false;
  }

  const Submission& submission_;
  const CheckOptions& options_;
  Judge judge_;
  Progress& progress_;
  std::optional<BoardFile> own_;
  std::vector<std::vector<Board>> saved_;
  SmallBoards small_;
  StreamSource mix_;
  LimitBoards limits_;
  Stopwatch watch_;
  CheckResult result_;
};

}  // namespace

CheckResult run_check(const Submission& submission, const CheckOptions& options,
                      Progress& progress) {
  return Check(submission, options, progress).run();
}

}  // namespace shisen
