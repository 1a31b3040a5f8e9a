#include "tools/gate/regression/bisect_wrong.hpp"

#include "base/interrupt.hpp"
#include "tools/check/trial.hpp"
#include "tools/notation/writer.hpp"

namespace shisen {
namespace {

// The builds other than the usual one that must pass a failure's calls, for a commit to be right.
// Whether a stray access crashes the usual build is luck.
std::vector<DebugKind> builds_that_show(const Failure& failure, const CheckOptions& options) {
  if (failure.is_only_under_gcc) return {DebugKind::gcc};
  if (!options.finds_undefined) return {};
  if (failure.kind == FailureKind::undefined_behaviour)
    return {DebugKind::checked, DebugKind::memcheck};
  return failure.kind == FailureKind::crash ? std::vector{DebugKind::checked}
                                            : std::vector<DebugKind>();
}

class WrongBisector {
 public:
  WrongBisector(std::span<const Revision> commits, const LoadRevision& load,
                const CheckOptions& options, Progress& progress)
      : commits_(commits),
        builds_(commits, load, progress),
        options_(options),
        progress_(progress) {}

  WrongBisection run() && {
    const std::size_t last = commits_.size() - 1;
    result_.toolchain = toolchain_of(builds_.at(last));
    const CheckResult checked = check(last);
    const Failure* failure = checked.failure();
    result_.steps.push_back({commits_[last], failure != nullptr});
    if (failure != nullptr && failure->kind == FailureKind::flaky) {
      result_.failures = {*failure};
      result_.obstacle = "The last commit fails only now and then, so no replay can tell.";
    } else if (failure != nullptr) {
      search(last, *failure);
    } else if (!checked.findings.verdict().is_pass()) {
      result_.obstacle = "The check of the last commit is incomplete; shisen check says why.";
    }
    result_.skipped = builds_.skipped();
    return std::move(result_);
  }

 private:
  void search(std::size_t last, const Failure& failure) {
    const auto is_bad = [&](std::size_t index) { return fails_on(index, failure); };
    const auto [good, bad] = halve({0, last}, builds_, is_bad);
    // The first commit is built only if the search comes to it.
    if (good == 0 && (!builds_.is_usable(0) || is_bad(0))) {
      result_.obstacle =
          fmt::format("{} should be good, but {}. Choose another start.", name_commit(commits_[0]),
                      builds_.is_usable(0) ? "it is wrong too" : "it cannot be built");
    } else if (const auto earlier = earlier_failure(good)) {
      return search(good, *earlier);
    } else if (bad == good + 1) {
      result_.culprit = commits_[bad];
    } else {
      const std::span candidates = commits_.subspan(good + 1, bad - good);
      result_.candidates.assign(candidates.begin(), candidates.end());
    }
    result_.failures = {explained_at(bad, failure)};
  }

  // A commit that passes the replay may be wrong on other boards. That is followed up, unless the
  // first commit has the same fault.
  std::optional<Failure> earlier_failure(std::size_t index) {
    if (index == 0) return std::nullopt;
    const CheckResult checked = check(index);
    const Failure* failure = checked.failure();
    if (failure == nullptr && !checked.findings.verdict().is_pass()) {
      result_.notes.push_back(
          fmt::format("the check of {} is incomplete, so it may have another fault",
                      commits_[index].short_name()));
    }
    if (failure == nullptr) return std::nullopt;
    if (failure->kind != FailureKind::flaky && builds_.is_usable(0) && !fails_on(0, *failure)) {
      result_.steps.push_back({commits_[index], true});
      result_.notes.emplace_back(
          "a later commit is wrong in another way; bisect again once this is fixed");
      return *failure;
    }
    result_.notes.push_back(fmt::format("{} has an older fault: {} on {:.120}",
                                        commits_[index].short_name(), name_of(failure->kind),
                                        as_slashes(failure->calls.back())));
    return std::nullopt;
  }

  // The sanitizers cost two more builds, which a plain wrong answer does not need.
  CheckResult check(std::size_t index) {
    CheckOptions options = options_;
    options.settings.explains_failures = false;
    options.finds_undefined = false;
    CheckResult result = run_check(builds_.at(index), options, progress_);
    throw_if_interrupted();
    options.finds_undefined =
        options_.finds_undefined && builds_.at(index).has(DebugKind::memcheck);
    if (result.failure() != nullptr || !options.finds_undefined) return result;
    result = run_check(builds_.at(index), options, progress_);
    throw_if_interrupted();
    return result;
  }

  bool fails_on(std::size_t index, const Failure& failure) {
    const Submission& submission = builds_.at(index);
    const OracleSetup& setup = options_.settings.setup;
    const Debugger debugger(submission, /*at_once=*/false);
    OtherBuilds others(submission, debugger, setup);
    const auto fails_in = [&](DebugKind kind) {
      return submission.is_cpp() && submission.has(kind) && others.run(kind, failure.calls).failure;
    };
    const Submission usual = failure.is_stack_overflow ? submission.interpreted() : submission;
    const bool is_wrong = Replayer(usual, setup).run(failure.calls) ||
                          std::ranges::any_of(builds_that_show(failure, options_), fails_in);
    result_.steps.push_back({commits_[index], is_wrong});
    return is_wrong;
  }

  // With the lines of that commit.
  Failure explained_at(std::size_t index, const Failure& failure) {
    const std::vector<DebugKind> others = builds_that_show(failure, options_);
    CheckOptions options = options_;
    options.finds_undefined = !others.empty() && !failure.is_only_under_gcc;
    const Submission usual =
        failure.is_stack_overflow ? builds_.at(index).interpreted() : builds_.at(index);
    Trial trial(usual, options, progress_);
    StageResult stage{.name = "replay"};
    const auto passes_in = [&](DebugKind kind) { return trial.run_in(kind, stage, failure.calls); };
    const bool passes = trial.run_in_order(stage, failure.calls) &&
                        (!usual.is_cpp() || std::ranges::all_of(others, passes_in));
    throw_if_interrupted();
    if (!passes && trial.result().failure() != nullptr) return *trial.result().failure();
    result_.culprit.reset();
    result_.candidates.clear();
    result_.obstacle =
        fmt::format("{} failed once, and then passed.", name_commit(commits_[index]));
    return failure;
  }

  std::span<const Revision> commits_;
  CommitBuilds builds_;
  const CheckOptions& options_;
  Progress& progress_;
  WrongBisection result_;
};

}  // namespace

WrongBisection bisect_wrong(std::span<const Revision> commits, const LoadRevision& load,
                            const CheckOptions& options, Progress& progress) {
  return WrongBisector(commits, load, options, progress).run();
}

}  // namespace shisen
