#include "crosscheck/check/other_builds.hpp"

#include "crosscheck/diagnosis/causes.hpp"

namespace shisen {
namespace {

// These builds may take so many times the solution's limit. They are never blamed for their time.
constexpr double allowed_slowdown = 6;
// Once a board was skipped there can be no pass, and the rest only looks for a quick failure.
constexpr double seconds_after_a_skip = 0.3;

}  // namespace

OtherRun OtherBuilds::run(DebugKind kind, const Calls& calls) {
  if (kind == DebugKind::gcc && !debugger_.variant(kind).works()) return {};
  return kind == DebugKind::memcheck ? run_memcheck(calls) : run_all(kind, calls);
}

// It is a few hundred times as slow as the usual build, so it must answer only the tiny boards. It
// gets the others until one of them takes a second.
OtherRun OtherBuilds::run_memcheck(Calls calls) {
  const Debugger& memcheck = debugger_.variant(DebugKind::memcheck);
  if (!memcheck.works()) {
    problem_ = memcheck.problem();
    return {.skipped = calls.size()};
  }
  if (!is_too_slow_for_large_boards_) {
    const auto failed = Replayer(memcheck.submission(), setup_).run(calls, slow_seconds);
    if (!failed) return {.passed = calls.size()};
    if (auto failure = failure_in(DebugKind::memcheck, calls, *failed)) {
      return {.passed = failed->call, .failure = std::move(failure)};
    }
    is_too_slow_for_large_boards_ = true;
  }
  std::erase_if(calls, [](const Board& board) { return board.size().area() > max_tiny_cells; });
  return run_all(DebugKind::memcheck, calls);
}

OtherRun OtherBuilds::run_all(DebugKind kind, std::span<const Board> calls) {
  OtherRun result;
  while (!calls.empty()) {
    const Debugger& build = debugger_.variant(kind);
    if (!build.works()) {
      throw SetupError(
          "the build that looks for undefined behaviour does not work here: " + build.problem(),
          Topic::sanitizer);
    }
    const auto failed = Replayer(build.submission(), setup_).run(calls, time_limit_for(kind));
    result.passed += failed ? failed->call : calls.size();
    if (!failed) break;
    result.failure = failure_in(kind, calls, *failed);
    if (result.failure) break;
    if (kind == DebugKind::checked) {
      kind = DebugKind::optimised;
      calls = calls.subspan(failed->call);
      continue;
    }
    if (is_undefined(failed->symptom)) problem_ = failed->reply.text;
    has_skipped_ = true;
    ++result.skipped;
    calls = calls.subspan(failed->call + 1);
  }
  return result;
}

// Nothing if the build is to blame, and not the solution. Valgrind lacks some instructions and
// rounds long doubles, so only Memcheck's own findings count there.
std::optional<FailedSession> OtherBuilds::failure_in(DebugKind kind, std::span<const Board> calls,
                                                     const FailedCall& failed) const {
  const Calls made(calls.begin(), calls.begin() + std::ptrdiff_t(failed.call) + 1);
  const bool is_finding = kind == DebugKind::memcheck ? failed.reply.is_memcheck_finding()
                                                      : is_undefined(failed.symptom);
  if (is_finding) return {{&debugger_.variant(kind).submission(), made, failed}};

  const Calls last{made.back()};
  if (const auto usual = Replayer(submission_, setup_).run(last)) {
    return {{&submission_, last, *usual}};
  }
  // Garbage in a variable that was never set can make a loop endless.
  const auto unset =
      kind == DebugKind::checked ? find_unset_value(last, debugger_, setup_) : std::nullopt;
  if (!unset) return std::nullopt;
  return {{&debugger_.variant(DebugKind::memcheck).submission(), last, *unset}};
}

// After one slow call of the unoptimised build, the optimised one takes over.
double OtherBuilds::time_limit_for(DebugKind kind) const {
  if (has_skipped_) return seconds_after_a_skip;
  return kind == DebugKind::checked ? slow_seconds : allowed_slowdown * submission_.call_seconds();
}

}  // namespace shisen
