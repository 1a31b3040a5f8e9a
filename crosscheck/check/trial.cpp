#include "crosscheck/check/trial.hpp"

#include "generators/stages/shapes.hpp"

namespace shisen {

Trial::Trial(const Submission& submission, const CheckOptions& options, Progress& progress)
    : submission_(submission),
      progress_(progress),
      result_{.solution = submission.name, .options = options},
      examiner_(submission, options.settings, options.finds_undefined, progress),
      sanitizer_(submission, examiner_.debugger(), options.settings.setup) {}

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

bool Trial::run_sanitized(StageReport& stage, const Calls& boards) {
  const SanitizedRun done = sanitizer_.run(boards, [&](double share) {
    progress_.show_part(share, stage.name);
    return seconds_left() > 0;
  });
  stage.boards += done.reached - done.skipped.size();
  stage.skipped += done.skipped.size();
  if (!done.failure) return done.finished;
  // Without Clang's sanitizers, GCC makes the debug builds. The failure may then be GCC's own.
  const bool is_by_gcc = examiner_.debugger().build().is_by_gcc;
  if (!is_by_gcc || !examiner_.gcc().fails_alone_on(done.failure->calls)) {
    return fail(stage, *done.failure);
  }
  result_.warnings.push_back(
      {"no-clang", tr("it is wrong under GCC and right under Clang; whether that is undefined "
                      "behaviour only Clang's sanitizers can tell, and they are not installed")});
  return false;
}

bool Trial::run_under_gcc(StageReport& stage, const Calls& boards) {
  if (seconds_left() <= 0) return false;
  const std::optional<FailedSession> failure = examiner_.gcc().run(boards);
  return !failure || fail(stage, *failure);
}

bool Trial::fail(StageReport& stage, const Mismatch& mismatch, const Source& source) {
  stage.failed = true;
  result_.findings.failures.push_back(examiner_.examine(mismatch, source));
  return false;
}

// If the usual build fails on these calls too, that is the plainer finding.
bool Trial::fail(StageReport& stage, const FailedSession& failure) {
  const auto usual = Replayer(submission_, options().settings.setup).run(failure.calls);
  const FailedCall& failed = usual ? *usual : failure.failed;
  const Mismatch mismatch{.submission = usual ? &submission_ : &failure.build,
                          .calls = {.count = failed.call + 1},
                          .board = failure.calls[failed.call],
                          .expected = failed.expected,
                          .reply = failed.reply};
  return fail(stage, mismatch, ListSource(failure.calls, stage.name));
}

}  // namespace shisen
