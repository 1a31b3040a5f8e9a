#include "crosscheck/check/check.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/translate.hpp"
#include "board/notation/board_file.hpp"
#include "crosscheck/check/examiner.hpp"
#include "crosscheck/check/guided.hpp"
#include "crosscheck/check/plan_boards.hpp"
#include "crosscheck/check/sanitized.hpp"
#include "crosscheck/pipeline.hpp"
#include "generators/aimed.hpp"

namespace shisen {
namespace check_plan {
namespace {

// A board past the judge's size was saved from a run that asked for one, and this run did not.
std::vector<std::vector<Board>> failures_to_replay(const fs::path& folder, Progress& progress) {
  auto failures = load_failures(folder);
  const std::size_t skipped =
      std::erase_if(failures, [&](auto& calls) { return std::ranges::any_of(calls, is_oversize); });
  if (skipped > 0) {
    progress.note(fmt::format("not replayed: {} with a side over {}; give one as your own boards",
                              counted(skipped, "saved failure"), judge_side));
  }
  return failures;
}

// With an explicit sanitizer, every stage has it already.
bool has_debug_stages(const Submission& submission, const CheckOptions& options) {
  const auto& program = submission.program;
  return options.finds_undefined && program && program->language->is_native && program->job &&
         !program->job->options.sanitize;
}

std::vector<Warning> review(const Submission& submission) {
  const auto& program = submission.program;
  if (!program || !program->job || program->language->review == nullptr) return {};
  return program->language->review(*program->job, program->built);
}

std::string source_of(const Submission& submission) {
  const auto& program = submission.program;
  if (!program || !program->job) return {};
  std::string text = read_file(program->job->source);
  for (const fs::path& file : program->built.other_sources) text += read_file(file);
  for (const std::string& file : program->job->options.sources) text += read_file(file);
  return text;
}

std::optional<Toolchain> chosen_toolchain(const Submission& submission) {
  const auto& program = submission.program;
  if (!program || !program->job || !program->language->is_native) return std::nullopt;
  return program->language->toolchain(*program->job, program->built);
}

class Check {
 public:
  Check(const Submission& submission, const CheckOptions& options, Progress& progress)
      : submission_(submission),
        options_(options),
        judge_(options.settings.judge),
        progress_(progress),
        has_debug_stages_(has_debug_stages(submission, options)),
        saved_(failures_to_replay(options.settings.failures_folder, progress)),
        examiner_(submission, options.settings, has_debug_stages_, progress),
        sanitizer_(submission, examiner_.debugger(), judge_),
        boards_(judge_, source_of(submission)),
        result_{.solution = submission.name, .options = options, .saved_failures = saved_.size()} {
    if (options.own_boards) own_.emplace(*options.own_boards, judge_.rules);
    std::uint64_t saved_boards = 0;
    for (const auto& calls : saved_) saved_boards += calls.size();
    result_.stages = boards_.blank_reports();
    StageReport& replays = result_.stages[saved];
    replays.summary = tr("{} replayed from {}", counted(saved_.size(), "failure"),
                         options.settings.failures_folder.string());
    replays.total = replays.minimum = saved_boards;
  }

  CheckResult run() && {
    auto reviewed = std::async(std::launch::async, review, std::cref(submission_));
    try {
      run_plans();
      std::ranges::copy(reviewed.get(), std::back_inserter(result_.warnings));
      result_.boards_under_gcc = examiner_.gcc().boards_passed();
      result_.toolchain = chosen_toolchain(submission_);
      if (result_.findings.failures.empty()) examiner_.confirm(result_.slowest);
      add_warnings();
    } catch (const Interrupted&) {
      result_.findings.complete = false;
    }
    std::erase_if(result_.stages, [&](const StageReport& stage) {
      const bool is_always_shown = stage.name == "saved" || (stage.name == "own" && own_);
      return stage.minimum + stage.boards == 0 && !is_always_shown;
    });
    result_.findings.interrupted = is_interrupted();
    return std::move(result_);
  }

 private:
  void run_plans() {
    set_plan(options_.plan.value_or(options_.seconds ? CheckPlan::quick : CheckPlan::standard));
    if (!run_fixed_stages() || !run_additions_of(0)) return;
    for (std::size_t plan = 0; plan < plan_names.size(); ++plan) {
      result_.plan_seconds.push_back(projected_seconds(plan));
    }
    result_.quick_seconds = result_.plan_seconds[0];
    result_.is_too_slow_for_default =
        !options_.plan && level() > 0 && result_.plan_seconds[level()] > max_default_seconds;
    if (result_.is_too_slow_for_default) return;
    for (std::size_t plan = 1; plan <= level(); ++plan) {
      if (!run_additions_of(plan)) return;
    }
    result_.findings.complete = !has_debug_stages_ || result_.stages[sanitized].met_minimum;
    if (options_.seconds) use_time_left();
  }

  std::size_t level() const { return static_cast<std::size_t>(result_.plan); }
  bool has_guided_stage() const { return has_debug_stages_ && greedy_is_exact(judge_.rules); }

  void set_plan(CheckPlan plan) {
    result_.plan = plan;
    const auto ask = [&](Stage stage, std::uint64_t boards) {
      result_.stages[stage].minimum = boards;
      result_.stages[stage].met_minimum = false;
    };
    for (const PlannedStage& each : boards_.stages()) ask(each.stage, each.boards[level()]);
    if (has_debug_stages_) ask(sanitized, boards_.count_sanitized(level()));
    if (has_guided_stage()) ask(guided, guided_boards[level()]);
  }

  double projected_seconds(std::size_t plan) const {
    double seconds = 0;
    for (const PlannedStage& each : boards_.stages()) {
      seconds += quick_seconds_.at(each.stage) * double(each.boards[plan]) / double(each.boards[0]);
    }
    return seconds;
  }

  // The boards that a plan has, and the one before it has not.
  bool run_additions_of(std::size_t plan) {
    const auto added = [&](const PerPlan& boards) {
      const std::uint64_t before = plan == 0 ? 0 : boards[plan - 1];
      return IndexRange{.first = before, .count = boards[plan] - before};
    };
    const auto finish = [&](Stage stage, bool passed) {
      const StageReport& report = result_.stages[stage];
      meet(stage, passed && report.boards >= report.minimum && report.skipped == 0);
      return passed;
    };
    for (const PlannedStage& each : boards_.stages()) {
      if (plan == 0 && each.stage == limits && !run_deepest_boards()) return false;
      const double before = result_.slowest.all_seconds;
      const IndexRange range = added(each.boards);
      if (!finish(each.stage,
                  range.count == 0 ||
                      run_range(each.stage, *each.source, range,
                                plan == 0 ? each.block : each.later_block, hard_limit()))) {
        return false;
      }
      if (plan == 0) quick_seconds_[each.stage] = result_.slowest.all_seconds - before;
    }
    if (!submission_.program || !submission_.language().is_native) return true;
    const std::vector<Board> share = boards_.sanitized_boards(added(sanitized_share), given_);
    return (!has_debug_stages_ || finish(sanitized, run_sanitized(share))) &&
           run_under_gcc(share) &&
           (!has_guided_stage() || finish(guided, run_guided(guided_boards[plan], hard_limit())));
  }

  // Each in a process of its own: a JVM that has warmed up needs less stack than the judge's.
  bool run_deepest_boards() {
    const ListSource source(deepest_boards(), "deepest");
    if (!run_range(limits, source, {.count = source.size()}, 1, hard_limit())) return false;
    if (submission_.language().interpreter_flag.empty()) return true;
    const std::optional<Mismatch> overflow = find_overflow(submission_, judge_);
    return !overflow || fail(limits, *overflow, source);
  }

  void use_time_left() {
    auto stages_left = static_cast<double>(boards_.stages().size() + (has_guided_stage() ? 1 : 0));
    for (const PlannedStage& each : boards_.stages()) {
      const StageReport& report = result_.stages[each.stage];
      const IndexRange rest{.first = report.minimum,
                            .count = report.total.value_or(endless) - report.minimum};
      const double seconds = hard_limit() / stages_left--;
      if (rest.count > 0) run_range(each.stage, *each.source, rest, each.later_block, seconds);
      if (!result_.findings.failures.empty()) return;
    }
    if (has_guided_stage()) run_guided(endless, hard_limit());
  }

  void add_warnings() {
    std::vector<Warning>& warnings = result_.warnings;
    if (result_.slowest.seconds > slow_seconds && submission_.program) {
      warnings.push_back(examiner_.warn_of(result_.slowest));
    }
    if (const std::uint64_t skipped = result_.stages[sanitized].skipped; skipped > 0) {
      warnings.push_back({"partly-sanitized", tr("{} took too much time or memory under the checks "
                                                 "for undefined behaviour, and went without them",
                                                 counted(skipped, "board"))});
    }
    if (const auto& under_gcc = examiner_.gcc().warning()) warnings.push_back(*under_gcc);
    if (has_oversize_board_) {
      warnings.push_back(
          {"past-judge-limits",
           tr("some of your boards are larger than 100x100, which the judge's never are")});
    }
  }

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
      has_oversize_board_ = has_oversize_board_ || std::ranges::any_of(boards, is_oversize);
      if (!run_list(own, std::move(boards))) return false;
    }
    return true;
  }

  // In one process, in the order given.
  bool run_list(Stage stage, std::vector<Board> boards) {
    for (const Board& board : boards) {
      if (given_.size() < max_given && !is_oversize(board)) given_.push_back(board);
    }
    const ListSource source(std::move(boards), result_.stages[stage].name);
    return run_range(stage, source, {.count = source.size()}, source.size(), hard_limit());
  }

  // Returns whether every board of the range passed.
  bool run_range(Stage stage, const Source& source, IndexRange range, std::uint64_t block,
                 double seconds) {
    StageReport& report = result_.stages[stage];
    const Stopwatch watch;
    const auto show = [&](const ResumePoint& /*passed*/, std::uint64_t boards) {
      progress_.show_part(std::max(double(boards) / double(range.count), watch.seconds() / seconds),
                          report.name);
    };
    const auto on_slow = [&](const Board& board) { return examiner_.leads_to_hang(board); };
    RunResult run = run_pipeline(
        {&source, {&submission_, 1}, judge_, Timing::each_call, on_slow}, {range, block},
        {.jobs = options_.settings.jobs, .seconds = seconds, .on_progress = show});
    report.boards += run.tally.boards;
    result_.findings.tally += run.tally;
    result_.slowest.keep_slower(std::move(run.slowest));
    return run.mismatches.empty() ? run.complete : fail(stage, run.mismatches[0], source);
  }

  bool fail(Stage stage, const Mismatch& mismatch, const Source& source) {
    result_.stages[stage].failed = true;
    result_.findings.failures.push_back(examiner_.examine(mismatch, source));
    return false;
  }

  bool run_sanitized(const std::vector<Board>& boards) {
    const SanitizedRun run = sanitizer_.run(boards, [&](double share) {
      progress_.show_part(share, "sanitized");
      return hard_limit() > 0;
    });
    StageReport& report = result_.stages[sanitized];
    report.boards += run.reached - run.skipped.size();
    report.skipped += run.skipped.size();
    if (!run.failure) return run.finished;
    if (!examiner_.gcc().may_explain(*run.failure))
      return fail_in_debug_build(sanitized, *run.failure);
    result_.warnings.push_back(
        {"no-clang", tr("it is wrong under GCC and right under Clang; whether that is undefined "
                        "behaviour only Clang's sanitizers can tell, and they are not installed")});
    return false;
  }

  bool run_under_gcc(const std::vector<Board>& boards) {
    if (hard_limit() <= 0) return false;
    const std::optional<DebugFailure> failure = examiner_.gcc().run(boards);
    return !failure || fail_in_debug_build(aimed, *failure);
  }

  // Until the stage has had so many boards.
  bool run_guided(std::uint64_t boards, double seconds) {
    StageReport& report = result_.stages[guided];
    const Submission& build = debug_build(examiner_.debugger());
    if (!guide_ && boards > 0) {
      guide_.emplace(submission_, build, judge_, boards_.sanitized_boards({.count = 50}, given_));
    }
    for (const Stopwatch watch; guide_ && report.boards < boards;) {
      if (watch.seconds() >= seconds) return false;
      progress_.show_part(
          std::max(double(report.boards) / double(boards), watch.seconds() / seconds), report.name);
      Calls calls = guide_->next_boards();
      const auto failed = guide_->run(calls);
      if (failed) calls.resize(failed->call + 1);
      report.boards += calls.size();
      if (failed) return fail_in_debug_build(guided, {build, calls, *failed});
    }
    return true;
  }

  // If the usual build fails on these calls too, that is the plainer finding.
  bool fail_in_debug_build(Stage stage, const DebugFailure& failure) {
    const auto& [build, calls, in_debug] = failure;
    const auto usual = Replayer(submission_, judge_).run(calls);
    const FailedCall& failed = usual ? *usual : in_debug;
    const Mismatch mismatch{usual ? &submission_ : &build,
                            {.count = failed.call + 1},
                            calls[failed.call],
                            failed.expected,
                            failed.reply};
    return fail(stage, mismatch, ListSource(calls, "sanitized"));
  }

  static constexpr std::size_t max_given = 200;

  const Submission& submission_;
  const CheckOptions& options_;
  Judge judge_;
  Progress& progress_;
  bool has_debug_stages_;
  std::optional<BoardFile> own_;
  std::vector<std::vector<Board>> saved_;
  Examiner examiner_;
  SanitizedRunner sanitizer_;
  PlanBoards boards_;
  std::map<Stage, double> quick_seconds_;
  /// The first of the examples, own and saved boards, to run sanitized.
  std::vector<Board> given_;
  std::optional<GuidedSearch> guide_;
  bool has_oversize_board_ = false;
  Stopwatch watch_;
  CheckResult result_;
};

}  // namespace
}  // namespace check_plan

CheckResult run_check(const Submission& submission, const CheckOptions& options,
                      Progress& progress) {
  return check_plan::Check(submission, options, progress).run();
}

}  // namespace shisen
