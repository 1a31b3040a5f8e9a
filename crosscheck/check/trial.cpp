#include "crosscheck/check/trial.hpp"

#include "generators/stages/shapes.hpp"

namespace shisen {

Trial::Trial(const Submission& submission, const CheckOptions& options, Progress& progress)
    : submission_(submission),
      progress_(progress),
      result_{.solution = submission.name, .options = options},
      examiner_(submission, options.settings, options.finds_undefined, progress),
      other_builds_(submission, examiner_.debugger(), options.settings.setup) {}

bool Trial::run(StageReport& stage, const Source& source, const Schedule& schedule,
                double max_seconds) {
  const double seconds = std::min(max_seconds, seconds_left());
  const Stopwatch watch;
  const auto show = [&](const ResumePoint<Tally>& /*passed*/, std::uint64_t boards) {
    const double share = double(boards) / double(schedule.range.count);
    progress_.show_part(std::max(share, watch.seconds() / seconds), stage.name);
  };
  std::mutex mutex;
  const auto on_timed = [&](SlowestCall slowest) {
    const std::scoped_lock lock(mutex);
    result_.slowest.keep_slower(std::move(slowest));
  };
  const auto on_slow = [&](const Board& board) { return examiner_.leads_to_hang(board); };

  const RunSettings& settings = options().settings;
  const auto done =
      run_pipeline({&source, {&submission_, 1}, settings.setup, on_timed, on_slow}, schedule,
                   {.jobs = settings.jobs, .seconds = seconds, .on_progress = show});
  stage.boards += done.tally.boards;
  result_.findings.tally += done.tally;
  return done.findings.empty() ? done.complete : fail(stage, done.findings[0], source);
}

// Each in a process of its own: a JVM that has warmed up needs less stack than the judge's.
bool Trial::run_deepest(StageReport& stage) {
  const ListSource source(deepest_boards(), "deepest");
  if (!run(stage, source, {.range = {.count = source.size()}, .block_size = 1})) return false;
  if (!submission_.has_jit()) return true;
  const std::optional<Mismatch> overflow = find_overflow(submission_, options().settings.setup);
  return !overflow || fail(stage, *overflow, source);
}

bool Trial::run_sanitized(StageReport& stage, const Calls& calls) {
  progress_.show_part(0, stage.name);
  return seconds_left() > 0 && count(stage, other_builds_.run_sanitized(calls));
}

bool Trial::run_memcheck(StageReport& stage, const Calls& calls) {
  if (seconds_left() <= 0) return false;
  progress_.show_part(0.5, stage.name);
  OtherRun run = other_builds_.run_memcheck(calls);
  run.passed = 0;
  return count(stage, run);
}

bool Trial::run_under_gcc(StageReport& stage, const Calls& calls) {
  return seconds_left() > 0 && count(stage, other_builds_.run_under_gcc(calls));
}

bool Trial::fail(StageReport& stage, const Mismatch& mismatch, const Source& source) {
  stage.failed = true;
  result_.findings.failures.push_back(examiner_.examine(mismatch, source));
  return false;
}

bool Trial::count(StageReport& stage, const OtherRun& run) {
  stage.boards += run.passed;
  stage.skipped += run.skipped;
  if (!run.failure) return true;
  ++stage.boards;
  auto [build, calls, failed] = *run.failure;
  // If a build without checks fails on these calls too, that is the plainer finding. Without
  // Clang's sanitizers, GCC makes the build with checks, so the failure may be GCC's own.
  std::vector<const Submission*> plainer{&submission_};
  const Debugger& debugger = examiner_.debugger();
  const Debugger& gcc = debugger.variant(DebugKind::gcc);
  if (gcc.works() && debugger.works() && build == &debugger.submission() &&
      debugger.build().is_by_gcc) {
    plainer.push_back(&gcc.submission());
  }
  for (const Submission* each : plainer) {
    const auto again =
        Replayer(*each, options().settings.setup).run(calls, submission_.call_seconds());
    if (!again) continue;
    std::tie(build, failed) = std::pair(each, *again);
    break;
  }
  const Mismatch mismatch{.submission = build,
                          .calls = {.count = failed.call + 1},
                          .board = calls[failed.call],
                          .expected = failed.expected,
                          .reply = failed.reply};
  return fail(stage, mismatch, ListSource(calls, stage.name));
}

}  // namespace shisen
