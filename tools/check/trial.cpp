#include "tools/check/trial.hpp"

#include "generators/stages/shapes.hpp"

namespace shisen {

Trial::Trial(const Submission& submission, const CheckOptions& options, Progress& progress)
    : submission_(submission),
      progress_(progress),
      result_{.solution = submission.name, .options = options, .plan = options.chosen_plan()},
      examiner_(submission, options.settings, options.finds_undefined, progress),
      other_builds_(submission, examiner_.debugger(), options.settings.setup) {}

bool Trial::run(StageResult& stage, const Source& source, const Schedule& schedule,
                double max_seconds) {
  const double seconds = std::min(max_seconds, seconds_left());
  const Stopwatch watch;
  const auto show = [&](const ResumePoint<Tally>& /*passed*/, std::uint64_t boards) {
    const double share = double(boards) / double(schedule.range.count);
    progress_.show_part(std::max(share, watch.seconds() / seconds), stage.name);
  };
  const RunSettings& settings = options().settings;
  CrossCheck check = cross_check_of({&submission_, 1}, source, settings.setup);
  std::mutex mutex;
  check.on_timed = [&](SlowestCall slowest) {
    const std::scoped_lock lock(mutex);
    result_.slowest.keep_slower(std::move(slowest));
  };
  check.on_slow = [&](const Board& board) { return examiner_.leads_to_hang(board); };
  const auto done = run_pipeline(check, schedule,
                                 {.jobs = settings.jobs, .seconds = seconds, .on_progress = show});
  stage.boards += done.tally.boards;
  result_.findings.tally += done.tally;
  return done.findings.empty() ? done.complete : fail(stage, done.findings[0], source);
}

bool Trial::run_in_order(StageResult& stage, const Calls& boards) {
  return run(stage, list_source(boards, stage.name), {{.count = boards.size()}, boards.size()});
}

// Each in a process of its own: a JVM that has warmed up needs less stack than the judge's.
bool Trial::run_deepest(StageResult& stage) {
  const Source source = list_source(deepest_boards(), "deepest");
  if (!run(stage, source, {.range = {.count = source.size}, .block_size = 1})) return false;
  if (!submission_.has_jit()) return true;
  auto overflow = find_overflow(submission_.interpreted(), options().settings.setup);
  if (!overflow) return true;
  overflow->subject = &submission_;
  return fail(stage, *overflow, source);
}

bool Trial::run_in(DebugKind build, StageResult& stage, const Calls& calls, bool is_a_sample) {
  if (seconds_left() <= 0) return false;
  progress_.show_part(0, stage.name);
  const OtherRun run =
      is_a_sample ? other_builds_.run_sample(build, calls) : other_builds_.run(build, calls);
  if (build != DebugKind::memcheck) stage.boards += run.passed + (run.failure ? 1 : 0);
  stage.skipped += run.skipped;
  return !run.failure || fail(stage, *run.failure);
}

bool Trial::fail(StageResult& stage, const Mismatch& mismatch, const Source& source) {
  stage.failed = true;
  result_.findings.failures.push_back(examiner_.examine(mismatch, source));
  return false;
}

// If the usual build fails on these calls too, that is the plainer finding.
bool Trial::fail(StageResult& stage, const FailedSession& failure) {
  const auto usual = Replayer(submission_, options().settings.setup).run(failure.calls);
  const FailedCall& failed = usual ? *usual : failure.failed;
  const Mismatch mismatch{.subject = usual ? &submission_ : failure.build,
                          .calls = {.count = failed.call + 1},
                          .board = failure.calls[failed.call],
                          .expected = failed.expected,
                          .reply = failed.reply};
  return fail(stage, mismatch, list_source(failure.calls, stage.name));
}

}  // namespace shisen
