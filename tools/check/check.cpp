#include "tools/check/check.hpp"

#include <algorithm>
#include <future>

#include "tools/check/stages.hpp"

namespace shisen {
namespace {

// Walks the table of stages, once for each plan.
class Check {
 public:
  Check(const Submission& submission, const CheckOptions& options, Progress& progress)
      : trial_(submission, options, progress) {}

  CheckResult run() && {
    const Submission& submission = trial_.submission();
    auto review = std::async(std::launch::async, [&] {
      return submission.has_source() ? submission.build->review() : std::vector<Warning>();
    });
    try {
      run_plans();
      append(result_.warnings, review.get());
      add_facts_and_warnings();
    } catch (const Interrupted&) {
      result_.findings.complete = false;
    }
    for (const Stage& stage : table_) {
      const StageReport& report = stage.report;
      const bool is_empty = report.minimum == 0 && report.boards == 0 && !report.failed;
      if (stage.is_always_shown || !is_empty) result_.stages.push_back(report);
    }
    result_.findings.interrupted = is_interrupted();
    return std::move(result_);
  }

 private:
  void run_plans() {
    const CheckOptions& options = trial_.options();
    result_.plan = options.chosen_plan();
    const auto last_plan = static_cast<std::size_t>(result_.plan);
    for (Stage& stage : table_) stage.report.minimum = stage.boards[last_plan];

    if (!run_additions_of(0)) return;
    result_.plan_seconds = projected_seconds_;
    result_.quick_seconds = projected_seconds_[0];
    const bool is_default = !options.plan && result_.plan == CheckPlan::standard;
    result_.is_too_slow_for_default =
        is_default && projected_seconds_[last_plan] > max_default_seconds;
    if (result_.is_too_slow_for_default) return;

    for (std::size_t plan = 1; plan <= last_plan; ++plan) {
      if (!run_additions_of(plan)) return;
    }
    result_.findings.complete =
        std::ranges::all_of(table_, [](const Stage& stage) { return stage.report.met_minimum; });
    if (options.seconds) use_time_left();
    for (const Stage& stage : table_) {
      const bool ran_all = stage.report.boards == stage.report.total;
      const std::string& covered = ran_all ? stage.covers.back() : stage.covers[last_plan];
      if (!stage.report.failed && !covered.empty()) result_.covered.push_back(covered);
    }
  }

  // The boards that a plan has, and the one before it has not. Returns whether all passed.
  bool run_additions_of(std::size_t plan) {
    for (Stage& stage : table_) {
      StageReport& report = stage.report;
      if (plan == 0 && stage.run_first && !stage.run_first(report)) return false;
      const double seconds_before = result_.slowest.all_seconds;
      const bool passed = stage.run(report, plan);
      report.met_minimum = passed && report.boards >= report.minimum && report.skipped == 0;
      if (!passed) return false;
      if (plan == 0 && stage.run_more) project(stage, result_.slowest.all_seconds - seconds_before);
    }
    return true;
  }

  // Adds what the stage would take in each plan, going by its time in the quick one.
  void project(const Stage& stage, double seconds) {
    for (std::size_t plan = 0; plan < projected_seconds_.size(); ++plan) {
      projected_seconds_[plan] += seconds * double(stage.boards[plan]) / double(stage.boards[0]);
    }
  }

  // In equal shares.
  void use_time_left() {
    auto stages_left =
        std::ranges::count_if(table_, [](auto& stage) { return bool(stage.run_more); });
    for (Stage& stage : table_) {
      if (!stage.run_more || !result_.findings.failures.empty()) continue;
      stage.run_more(stage.report, trial_.seconds_left() / double(stages_left--));
    }
  }

  void add_facts_and_warnings() {
    const Submission& submission = trial_.submission();
    Examiner& examiner = trial_.examiner();
    if (submission.has_source() && submission.is_native()) {
      result_.toolchain = submission.build->toolchain();
    }
    if (result_.findings.failures.empty()) examiner.confirm(result_.slowest);

    std::vector<Warning>& warnings = result_.warnings;
    if (result_.slowest.seconds > slow_seconds && submission.has_own_process) {
      warnings.push_back(examiner.warn_of(result_.slowest));
    }
    for (const Stage& stage : table_) {
      if (stage.report.name == "gcc")
        result_.boards_under_gcc = stage.report.boards - int{stage.report.failed};
      if (stage.report.skipped == 0) continue;
      const std::string& problem = trial_.other_builds().problem();
      warnings.push_back(
          {"partly-sanitized",
           tr("the {} stage could not check {}: {}", stage.report.name,
              counted(stage.report.skipped, "board"),
              problem.empty() ? tr("its build took too much time or memory") : problem)});
    }
    if (submission.was_saved_meanwhile()) {
      warnings.push_back({"saved-meanwhile", tr("the file was saved during the check; this is the "
                                                "verdict on its earlier version")});
    }
    submission.require_unchanged();
  }

  Trial trial_;
  Stages stages_{trial_};
  std::vector<Stage>& table_ = stages_.table();
  CheckResult& result_ = trial_.result();
  std::vector<double> projected_seconds_ = std::vector<double>(plan_names.size());
};

}  // namespace

CheckResult run_check(const Submission& submission, const CheckOptions& options,
                      Progress& progress) {
  return Check(submission, options, progress).run();
}

}  // namespace shisen
