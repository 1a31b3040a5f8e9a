#include "crosscheck/check/sanitized.hpp"

#include "harness/process/sessions.hpp"

namespace shisen {
namespace {

// The debug build gives up on a call after this. That is never held against the solution.
constexpr double long_wait_seconds = 3;
constexpr double short_wait_seconds = 0.3;
constexpr std::size_t sanitized_calls_per_session = 256;

}  // namespace

const Submission& debug_build(const Debugger& debugger) {
  if (debugger.works()) return debugger.submission();
  throw SetupError(
      "the build that looks for undefined behaviour does not work here: " + debugger.problem(),
      "sanitizer");
}

// A variable that is never set may do harm with garbage in it, or only with 0.
SanitizedRun SanitizedRunner::run(std::span<const Board> boards, const KeepGoing& keep_going) {
  SanitizedRun with_garbage = run_in(debug_build(debugger_), boards, keep_going);
  if (!with_garbage.finished || debugger_.build().unset_locals.empty()) return with_garbage;
  SanitizedRun zeroed = run_in(debugger_.zeroed(), boards, keep_going);
  zeroed.reached = with_garbage.reached;
  zeroed.skipped.merge(with_garbage.skipped);
  return zeroed;
}

SanitizedRun SanitizedRunner::run_in(const Submission& build, std::span<const Board> boards,
                                     const KeepGoing& keep_going) {
  Replayer replayer(build, judge_);
  SanitizedRun run;
  while (run.reached < boards.size()) {
    if (!keep_going(double(run.reached) / double(boards.size()))) return run;
    auto calls = boards.subspan(run.reached,
                                std::min(boards.size() - run.reached, sanitized_calls_per_session));
    const double seconds = long_waits_left_ > 0 ? long_wait_seconds : short_wait_seconds;
    const auto failed = replayer.run(calls, seconds);
    if (failed) calls = calls.first(failed->call + 1);
    run.reached += calls.size();
    if (!failed) continue;
    if (is_undefined(failed->symptom) || is_more_than_slow(calls.back(), seconds)) {
      run.failure = {build, {calls.begin(), calls.end()}, *failed};
      return run;
    }
    run.skipped.insert(run.reached - 1);
    --long_waits_left_;
  }
  run.finished = true;
  return run;
}

// Whether a call that was too slow for the debug build shows a fault all the same.
bool SanitizedRunner::is_more_than_slow(const Board& board, double seconds) const {
  const bool garbage_is_the_cause =
      !debugger_.build().unset_locals.empty() &&
      !Replayer(debugger_.zeroed(), judge_).run({&board, 1}, seconds / 20);
  return garbage_is_the_cause || Replayer(submission_, judge_).run({&board, 1});
}

}  // namespace shisen
