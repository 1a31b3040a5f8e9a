#include "crosscheck/diagnosis/failure.hpp"

#include <fmt/format.h>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "crosscheck/diagnosis/causes.hpp"
#include "crosscheck/diagnosis/shrinker.hpp"
#include "generators/stages/shapes.hpp"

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
      symptom == FailureKind::timeout ? replayer.submission().call_seconds() / 4 : HUGE_VAL;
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
      // A second time-out is proof enough, and each further one would cost the whole limit.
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

void record(Failure& failure, const Case& found, const Rules& rules) {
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

Failure as_seen(const Mismatch& mismatch, const Rules& rules) {
  Failure failure{.solution = mismatch.submission->name,
                  .quote = mismatch.submission->quote(),
                  .rules = rules,
                  .first_seen = mismatch.board,
                  .seen_after = mismatch.calls};
  const FailedCall failed{0, mismatch.reply.error.value_or(FailureKind::wrong_answer),
                          mismatch.expected, mismatch.reply};
  record(failure, {{mismatch.board}, failed}, rules);
  return failure;
}

}  // namespace

std::string Failure::beyond_the_judge() const {
  if (rules != judge_rules) {
    return tr("the judge does not play by these rules ({})", describe(rules));
  }
  for (const Board& board : calls) {
    if (!is_oversize(board)) continue;
    return tr("the judge's boards are at most 100x100, and this one is {}", describe(board.size()));
  }
  return {};
}

Failure failure_of(const Hang& hang, const Mismatch& mismatch, const Rules& rules) {
  Failure failure = as_seen(mismatch, rules);
  record(failure, {{hang.board}, hang.failed}, rules);
  failure.diagnosis.likely_cause = hang.growth;
  return failure;
}

// A JIT compiler makes stack frames smaller, at a moment that differs from run to run. Without it,
// the result is always the same.
std::optional<Mismatch> find_overflow(const Submission& submission, const OracleSetup& setup) {
  Replayer replayer(submission.interpreted(), setup);
  const std::vector<Board> boards = deepest_boards();
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const auto failed = replayer.run({&boards[i], 1}, slow_seconds);
    if (!failed || !failed->reply.is_stack_overflow) continue;
    return Mismatch{&submission, {i, 1}, boards[i], failed->expected, failed->reply};
  }
  return std::nullopt;
}

Failure shrunk_failure(const Mismatch& mismatch, const Source& source, const OracleSetup& setup) {
  Failure failure = as_seen(mismatch, setup.rules);
  Replayer replayer(*mismatch.submission, setup);
  try {
    if (failure.symptom == FailureKind::timeout) {
      const std::optional<Hang> hang = find_hang(replayer, mismatch.board);
      if (hang) return failure_of(*hang, mismatch, setup.rules);
    }
    // A board that was shrunk until it only just overflows the stack might pass at the judge.
    const bool is_deep =
        failure.is_stack_overflow && mismatch.board.size().area() > max_small_cells;
    if (const auto deepest = is_deep ? find_overflow(*mismatch.submission, setup) : std::nullopt) {
      return as_seen(
          {mismatch.submission, mismatch.calls, deepest->board, deepest->expected, deepest->reply},
          setup.rules);
    }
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

}  // namespace shisen
