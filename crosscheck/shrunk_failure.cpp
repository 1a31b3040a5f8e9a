#include "crosscheck/shrunk_failure.hpp"

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "crosscheck/mistake.hpp"
#include "crosscheck/shrinker.hpp"

namespace shisen {
namespace {

constexpr double shrinking_seconds = 15;
// Each try of a time-out costs the whole limit, so tries get a short one, and the result is
// checked.
constexpr double timeout_shrinking_seconds = 6;
// The most cells of earlier calls to hold in memory.
constexpr std::uint64_t history_cells = 64 << 20;

struct Case {
  Calls calls;
  FailedCall failed;
};

// Whether the calls fail in the same way every time. They get up to 12 tries, for up to a second.
// Several calls get at least two tries.
std::optional<FailedCall> confirm(Replayer& replayer, const Calls& calls, FailureKind symptom) {
  const Stopwatch watch;
  std::optional<FailedCall> failed;
  const int min_tries = calls.size() > 1 ? 2 : 1;
  for (int tries = 0; tries < 12 && (tries < min_tries || watch.seconds() < 1); ++tries) {
    failed = replayer.run(calls);
    if (!failed || failed->call + 1 != calls.size() || failed->symptom != symptom) {
      return std::nullopt;
    }
  }
  return failed;
}

// A leak is a failure that the earlier calls bring about every time, and that never comes without
// them. A call that is merely near the time limit does not count, so alone it gets less time.
bool needs_earlier_calls(Replayer& replayer, const Calls& calls, FailureKind symptom) {
  const double limit =
      symptom == FailureKind::timeout ? replayer.subject().call_seconds / 4 : HUGE_VAL;
  for (int tries = 0; tries < 3; ++tries) {
    if (replayer.run({&calls.back(), 1}, limit)) return false;
  }
  return true;
}

// Tries the board alone, and then with the 1, 3, 7 and more calls that came before it.
std::optional<Case> reproduce(Replayer& replayer, const Mismatch& mismatch, const Source& source) {
  const std::uint64_t longest =
      std::min(mismatch.calls.count, history_cells / mismatch.board.size().area());
  for (std::uint64_t length = 1;; length = std::min(2 * length, longest)) {
    Calls calls = source.boards({.first = mismatch.calls.end() - length, .count = length});
    if (const auto failed = replayer.run(calls)) {
      calls.resize(failed->call + 1);
      // A second time-out is enough, and each further one would cost the whole limit.
      const bool sure = failed->symptom == FailureKind::timeout && length == 1;
      if (calls.size() > 1 && !needs_earlier_calls(replayer, calls, failed->symptom)) {
        return std::nullopt;
      }
      if (sure || confirm(replayer, calls, failed->symptom)) return Case{calls, *failed};
    }
    if (length == longest) return std::nullopt;
  }
}

// Each try gets a short limit, since a smaller board may hang where this one did not.
ShrinkLimits limits_for(Replayer& replayer, const Case& found) {
  if (found.failed.symptom == FailureKind::timeout) {
    return {.seconds = timeout_shrinking_seconds, .call_seconds = 3 * replayer.short_seconds()};
  }
  const Stopwatch watch;
  replayer.run(found.calls);
  return {.seconds = shrinking_seconds,
          .call_seconds = replayer.short_seconds() + 4 * watch.seconds()};
}

// Shrinking uses a short time limit. This returns the simplest of its stages that also fails under
// the full one, going back from the last in growing steps.
Case shrunk(Replayer& replayer, const Case& found) {
  const FailureKind symptom = found.failed.symptom;
  const std::vector<Calls> stages = shrink(
      replayer, found.calls, {symptom, found.failed.reply.thrown}, limits_for(replayer, found));
  for (std::size_t back = 1; back < stages.size(); back += (back + 1) / 2) {
    const Calls& calls = stages[stages.size() - back];
    if (calls.size() > 1 && !needs_earlier_calls(replayer, calls, symptom)) continue;
    if (const auto failed = confirm(replayer, calls, symptom)) return {calls, *failed};
  }
  return found;
}

void record(ShrunkFailure& failure, const Case& found, const Rules& rules) {
  const FailedCall& failed = found.failed;
  failure.kind = failure.symptom = failed.symptom;
  failure.calls = found.calls;
  failure.expected = failed.expected;
  failure.actual = failed.reply.error ? std::nullopt : std::optional(failed.reply.text);
  failure.message = failed.reply.error ? failed.reply.text
                                       : name_mistake(found.calls.back(), failed.expected,
                                                      failed.reply.text, rules);
  failure.is_stack_overflow = failed.reply.is_stack_overflow;
  failure.earlier_answers.clear();
  for (const Board& board : std::span(found.calls).first(found.calls.size() - 1)) {
    failure.earlier_answers.push_back(Oracle().decide(board.rows, rules).answer);
  }
  if (found.calls.size() == 1) return;
  failure.kind = FailureKind::state_leak;
  failure.message = tr("the last board fails only after {} in the same process: {}",
                       counted(found.calls.size() - 1, "earlier call"), failure.message);
}

}  // namespace

ShrunkFailure as_seen(const Mismatch& mismatch, const Rules& rules) {
  ShrunkFailure failure{.solution = mismatch.subject->name,
                        .rules = rules,
                        .first_seen = mismatch.board,
                        .seen_after = mismatch.calls};
  const FailedCall failed{0, mismatch.reply.error.value_or(FailureKind::wrong_answer),
                          mismatch.expected, mismatch.reply};
  record(failure, {{mismatch.board}, failed}, rules);
  return failure;
}

ShrunkFailure shrunk_failure(const Mismatch& mismatch, const Source& source,
                             const OracleSetup& setup) {
  ShrunkFailure failure = as_seen(mismatch, setup.rules);
  Replayer replayer(*mismatch.subject, setup);
  try {
    const std::optional<Case> found = reproduce(replayer, mismatch, source);
    if (!found) {
      failure.kind = FailureKind::flaky;
      failure.message =
          tr("it failed once, but not reliably when the same calls were made again: {}",
             failure.message);
      return failure;
    }
    record(failure, *found, setup.rules);
    record(failure, shrunk(replayer, *found), setup.rules);
  } catch (const Interrupted&) {
    return failure;
  }
  return failure;
}

std::string describe(const ShrunkFailure& failure) {
  return fmt::format(
      "on {} expected {}, got {}: {}", as_slashes(failure.calls.back()), failure.expected.text(),
      failure.actual ? in_quotes(*failure.actual) : "no answer", printable(failure.message));
}

}  // namespace shisen
