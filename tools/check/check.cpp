#include "tools/check/check.hpp"

#include <algorithm>
#include <future>

#include "crosscheck/referee.hpp"
#include "generators/stages/extremes.hpp"
#include "tools/check/trial.hpp"
#include "tools/notation/writer.hpp"
#include "tools/runner/installed.hpp"

namespace shisen {
namespace {

// Its boards are drawn, or repeated in other builds, or else given: the examples, the user's own
// boards and the saved failures.
struct Stage {
  StageResult result;
  const DrawnStage* drawn = nullptr;
  std::vector<DebugKind> other_builds;

  bool is_given() const { return drawn == nullptr && other_builds.empty(); }
};

// A board past the judge's size was saved from a run that asked for one, and this run did not.
std::vector<Calls> failures_to_replay(const fs::path& folder, Progress& progress) {
  auto failures = load_failures(folder);
  const std::size_t skipped =
      std::erase_if(failures, [&](auto& calls) { return std::ranges::any_of(calls, is_oversize); });
  if (skipped > 0) {
    progress.note(fmt::format("not replayed: {} with a side over {}; give one as your own boards",
                              counted(skipped, "saved failure"), judge_side));
  }
  return failures;
}

// Goes through the stages once for each plan. Each `run_` function returns whether all passed.
class Check {
 public:
  Check(const Submission& submission, const CheckOptions& options, Progress& progress)
      : submission_(submission),
        options_(options),
        trial_(submission, options, progress),
        saved_(failures_to_replay(options.settings.failures_folder, progress)),
        drawn_(drawn_stages(options.settings.setup, submission.source_text())) {
    result_.saved_failures = saved_.size();
    add_given_stages();
    for (const DrawnStage& each : drawn_)
      stages_.push_back({{each.name, each.summary, each.boards[last_plan_], each.total}, &each});
    if (submission_.is_cpp()) add_other_builds();
  }

  CheckResult run() && {
    auto review = std::async(std::launch::async, [&] {
      return submission_.has_source() ? submission_.build->review() : std::vector<Warning>();
    });
    try {
      run_plans();
      append(result_.warnings, review.get());
      if (submission_.is_cpp()) result_.toolchain = submission_.build->toolchain();
      if (result_.failure() == nullptr) trial_.examiner().confirm(result_.slowest);
      add_warnings();
      submission_.require_unchanged();
    } catch (const Interrupted&) {
      result_.findings.complete = false;
    }
    for (const Stage& stage : stages_) {
      const StageResult& done = stage.result;
      const bool is_empty = done.minimum == 0 && done.boards == 0 && !done.failed;
      if (stage.is_given() || !is_empty) result_.stages.push_back(done);
    }
    result_.findings.interrupted = is_interrupted();
    return std::move(result_);
  }

 private:
  void add_given_stages() {
    const auto add = [&](std::string_view name, const std::string& summary, std::uint64_t boards) {
      stages_.push_back({{.name = name, .summary = summary, .minimum = boards, .total = boards}});
    };
    add("examples", tr("the examples of the problem"), example_boards().size());
    if (const auto& file = options_.own_boards) {
      own_ =
          std::make_unique<BoardFile>(*file, options_.settings.setup.rules, require_right_answer);
      add("own", tr("your own boards"), 0);
    }
    for (const Calls& calls : saved_) append(all_saved_, calls);
    const std::string folder = options_.settings.failures_folder;
    add("saved", tr("{} replayed from {}", counted(saved_.size(), "failure"), folder),
        all_saved_.size());
  }

  void add_other_builds() {
    if (trial_.examiner().finds_undefined()) {
      stages_.push_back(
          {.result = {"sanitized", tr("boards again, with checks for undefined behaviour"),
                      sample_size(drawn_, last_plan_)},
           .other_builds = {DebugKind::checked, DebugKind::memcheck}});
    }
    stages_.push_back(
        {.result = {"gcc", tr("boards again, in GCC's build")}, .other_builds = {DebugKind::gcc}});
  }

  void run_plans() {
    if (!run_additions_of(0)) return;
    result_.plan_seconds = projected_seconds_;
    const bool is_default = !options_.plan && result_.plan == CheckPlan::standard;
    result_.is_too_slow_for_default =
        is_default && projected_seconds_[last_plan_] > max_default_seconds;
    if (result_.is_too_slow_for_default) return;

    for (std::size_t plan = 1; plan <= last_plan_; ++plan) {
      if (!run_additions_of(plan)) return;
    }
    result_.findings.complete =
        std::ranges::all_of(stages_, [](const Stage& stage) { return stage.result.met_minimum; });
    if (options_.seconds) use_time_left();
    for (const auto& [done, drawn, other_builds] : stages_) {
      if (drawn == nullptr || done.failed) continue;
      const bool ran_all = done.boards == done.total;
      const std::string& covered = ran_all ? drawn->covers.back() : drawn->covers[last_plan_];
      if (!covered.empty()) result_.covered.push_back(covered);
    }
  }

  // The boards that a plan has, and the one before it has not.
  bool run_additions_of(std::size_t plan) {
    for (Stage& stage : stages_) {
      const bool passed = run_stage(stage, plan);
      StageResult& done = stage.result;
      done.met_minimum = passed && done.boards >= done.minimum && done.skipped == 0;
      if (!passed) return false;
    }
    return true;
  }

  bool run_stage(Stage& stage, std::size_t plan) {
    if (stage.drawn != nullptr) return run_drawn(stage.result, *stage.drawn, plan);
    if (!stage.is_given())
      return run_other_builds(stage, sample_of(drawn_, plan), /*is_a_sample=*/true);
    if (plan > 0) return true;  // The first plan has all the given boards.
    if (stage.result.name == "own") return run_own(stage.result);
    if (stage.result.name == "saved") return run_saved(stage.result);
    return trial_.run_in_order(stage.result, example_boards());
  }

  // Its time in the quick plan says what it would take in each.
  bool run_drawn(StageResult& stage, const DrawnStage& drawn, std::size_t plan) {
    if (plan == 0 && drawn.name == "limits" && !trial_.run_deepest(stage)) return false;
    const double seconds_before = result_.slowest.all_seconds;
    if (!trial_.run(stage, drawn.source, drawn.schedule(plan))) return false;
    if (plan > 0) return true;
    const double per_board =
        (result_.slowest.all_seconds - seconds_before) / double(drawn.boards[0]);
    for (std::size_t each = 0; each < plan_names.size(); ++each)
      projected_seconds_[each] += per_board * double(drawn.boards[each]);
    return true;
  }

  // The other builds are slow to start, so they get all the failures in one process.
  bool run_saved(StageResult& stage) {
    const auto passes = [&](const Calls& calls) { return trial_.run_in_order(stage, calls); };
    return std::ranges::all_of(saved_, passes) && run_all_other_builds(all_saved_);
  }

  // The file may be endless, so its boards are counted as they come.
  bool run_own(StageResult& stage) {
    bool has_warned = false;
    const auto next = [&] {
      Calls boards = own_->next_chunk(bytes_of_one_process);
      if (!boards.empty() || !options_.rest_of_pipe) return boards;
      return options_.rest_of_pipe->next_chunk(bytes_of_one_process);
    };
    for (Calls boards = next(); !boards.empty(); boards = next()) {
      stage.total = stage.minimum += boards.size();
      if (std::ranges::any_of(boards, is_oversize) && !std::exchange(has_warned, true)) {
        warn("past-judge-limits",
             tr("some of your boards are larger than 100x100, which the judge's never are"));
      }
      if (!trial_.run_in_order(stage, boards) || !run_all_other_builds(boards)) return false;
    }
    return true;
  }

  bool run_other_builds(Stage& stage, const Calls& boards, bool is_a_sample) {
    return std::ranges::all_of(stage.other_builds, [&](DebugKind build) {
      return trial_.run_in(build, stage.result, boards, is_a_sample);
    });
  }

  bool run_all_other_builds(const Calls& boards) {
    const auto passes = [&](Stage& stage) {
      return run_other_builds(stage, boards, /*is_a_sample=*/false);
    };
    return boards.empty() || std::ranges::all_of(stages_, passes);
  }

  // The drawn stages go on past the plan, each for an equal share of the time.
  void use_time_left() {
    std::size_t stages_left = drawn_.size();
    for (auto& [done, drawn, other_builds] : stages_) {
      if (drawn == nullptr || result_.failure() != nullptr) continue;
      const IndexRange rest{done.minimum, drawn->total.value_or(endless) - done.minimum};
      const double seconds = trial_.seconds_left() / double(stages_left--);
      trial_.run(done, drawn->source, {rest, drawn->later_block}, seconds);
    }
  }

  void warn(std::string_view kind, const std::string& message) {
    result_.warnings.push_back({kind, message});
  }

  void add_warnings() {
    if (result_.slowest.seconds > slow_seconds && submission_.has_own_process)
      result_.warnings.push_back(trial_.examiner().warn_of(result_.slowest));
    for (const Stage& stage : stages_) {
      if (stage.result.skipped == 0) continue;
      warn("partly-sanitized",
           tr("the {} stage could not check {}: {}", stage.result.name,
              counted(stage.result.skipped, "board"), trial_.other_builds().why_skipped()));
    }
    if (submission_.was_saved_meanwhile()) {
      warn("saved-meanwhile",
           tr("the file was saved during the check; this is the verdict on its earlier version"));
    }
  }

  const Submission& submission_;
  const CheckOptions& options_;
  Trial trial_;
  CheckResult& result_ = trial_.result();
  std::size_t last_plan_ = static_cast<std::size_t>(result_.plan);
  std::vector<Calls> saved_;
  Calls all_saved_;
  std::vector<DrawnStage> drawn_;
  std::unique_ptr<BoardFile> own_;
  std::vector<Stage> stages_;  ///< In the order in which they run.
  std::vector<double> projected_seconds_ = std::vector<double>(plan_names.size());
};

}  // namespace

// These two take longest. The one with sanitizers can wait for the usual build.
std::vector<DebugKind> CheckOptions::early_builds() const {
  if (!finds_undefined || !find_program("valgrind")) return {DebugKind::gcc};
  return {DebugKind::gcc, DebugKind::memcheck};
}

void CheckOptions::copy_piped_boards(bool is_for_one_check) {
  if (!own_boards || (*own_boards != "-" && fs::is_regular_file(*own_boards))) return;
  rest_of_pipe =
      std::make_shared<BoardFile>(*own_boards, settings.setup.rules, require_right_answer);
  const auto folder = std::make_shared<ScratchFolder>();
  own_boards = folder->add("boards", as_plain(rest_of_pipe->next_chunk(bytes_of_one_process)));
  scratch = folder;
  if (is_for_one_check || !std::exchange(rest_of_pipe, {})->next()) return;
  throw Error(
      "the pipe has over 128 MiB of boards, and they are needed several times; save them in a "
      "file");
}

CheckResult run_check(const Submission& submission, const CheckOptions& options,
                      Progress& progress) {
  const bool needs_memcheck = options.finds_undefined && submission.has(DebugKind::memcheck);
  if (needs_memcheck && !find_program("valgrind")) ask_to_install("valgrind");
  return Check(submission, options, progress).run();
}

}  // namespace shisen
