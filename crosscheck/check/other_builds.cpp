#include "crosscheck/check/sanitized.hpp"

namespace shisen {
namespace {

// After a call of this length, an optimised build with the same checks takes over.
constexpr double unoptimised_seconds = 1;
// That build may take so many times the solution's limit. It is never blamed for its time.
constexpr double optimised_slowdown = 6;
// Once a board was skipped there can be no pass, and the rest only looks for a quick failure.
constexpr double seconds_after_a_skip = 0.3;
constexpr std::size_t sanitized_calls_per_session = 256;

}  // namespace

const Submission& debug_build(const Debugger& debugger) {
  if (debugger.works()) return debugger.submission();
  throw SetupError(
      "the build that looks for undefined behaviour does not work here: " + debugger.problem(),
      Topic::sanitizer);
}

// A variable that is never set may do harm only with 0 in it, or only with a large number.
SanitizedRun SanitizedRunner::run(std::span<const Board> boards, const OnProgress& keep_going) {
  constexpr std::array later_fills{UnsetLocals::zero, UnsetLocals::positive};
  for (const UnsetLocals fill : later_fills) debugger_.variant({fill});  // Built meanwhile.
  SanitizedRun all = run_with(UnsetLocals::garbage, boards, keep_going);
  // Large boards take most of the time, and get only two fills.
  std::vector<Board> small(boards.begin(), boards.end());
  std::erase_if(small, [](const Board& board) { return board.size().area() > max_small_cells; });
  for (const UnsetLocals fill : later_fills) {
    if (!all.finished) break;
    SanitizedRun next = run_with(
        fill, fill == UnsetLocals::zero ? boards : std::span<const Board>(small), keep_going);
    all.skipped.merge(next.skipped);
    all.finished = next.finished;
    all.failure = std::move(next.failure);
  }
  return all;
}

SanitizedRun SanitizedRunner::run_with(UnsetLocals unset_locals, std::span<const Board> boards,
                                       const OnProgress& keep_going) {
  DebugOptions options{unset_locals};
  SanitizedRun run;
  while (run.reached < boards.size()) {
    if (!keep_going(double(run.reached) / double(boards.size()))) return run;
    const Submission& build = debug_build(debugger_.variant(options));
    auto calls = boards.subspan(run.reached,
                                std::min(boards.size() - run.reached, sanitized_calls_per_session));
    const double seconds = time_limit_for(options);
    const auto failed = Replayer(build, setup_).run(calls, seconds);
    if (failed) calls = calls.first(failed->call + 1);
    run.reached += calls.size();
    if (!failed) continue;
    if (is_undefined(failed->symptom) || shows_a_fault(calls.back(), options, seconds)) {
      run.failure = {build, {calls.begin(), calls.end()}, *failed};
      return run;
    }
    if (options.is_optimised) {
      run.skipped.insert(run.reached - 1);
      has_skipped_ = true;
    } else {
      options.is_optimised = true;
      --run.reached;
    }
  }
  run.finished = true;
  return run;
}

double SanitizedRunner::time_limit_for(const DebugOptions& options) const {
  if (has_skipped_) return seconds_after_a_skip;
  if (!options.is_optimised) return unoptimised_seconds;
  return optimised_slowdown * submission_.call_seconds();
}

// Whether a call that was too slow for a debug build shows a fault all the same: it is quick with
// other values in its unset variables, or the usual build fails on it too.
bool SanitizedRunner::shows_a_fault(const Board& board, DebugOptions options,
                                    double seconds) const {
  const auto fails_alone = [&](const Submission& build, double limit) {
    return Replayer(build, setup_).run({&board, 1}, limit).has_value();
  };
  const Submission& slow = debug_build(debugger_.variant(options));
  options.unset_locals =
      options.unset_locals == UnsetLocals::zero ? UnsetLocals::garbage : UnsetLocals::zero;
  const Submission& other = debug_build(debugger_.variant(options));
  return (!fails_alone(other, seconds / 20) && fails_alone(slow, seconds)) ||
         fails_alone(submission_, HUGE_VAL);
}

}  // namespace shisen
