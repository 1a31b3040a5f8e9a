#include "crosscheck/diagnosis/failure.hpp"

#include <fmt/format.h>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "crosscheck/diagnosis/mistake.hpp"
#include "crosscheck/diagnosis/shrinker.hpp"

namespace shisen {
namespace {

constexpr ShrinkLimits usual_limits{.seconds = 15};
// Each try of a time-out costs the whole limit, so tries get a short one, and the result is
// checked.
constexpr ShrinkLimits timeout_limits{.seconds = 6, .time_scale = 0.05};
// The most cells of earlier calls to hold in memory.
constexpr std::uint64_t history_cells = 64 << 20;

struct Case {
  Calls calls;
  FailedCall failed;
};

// Whether the calls fail in the same way every time. Many tries tell a flake from a fault, but a
// slow solution gets a second's worth, or two tries where earlier calls are to be blamed.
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
  const double time_scale = symptom == FailureKind::timeout ? 0.25 : 1;
  for (int tries = 0; tries < 3; ++tries) {
    if (replayer.run({&calls.back(), 1}, time_scale)) return false;
  }
  return true;
}

// The board alone, and failing that, with ever more of the calls before it.
std::optional<Case> reproduce(Replayer& replayer, const Mismatch& mismatch, const Source& source) {
  const std::uint64_t longest =
      std::min(mismatch.calls.count, history_cells / mismatch.board.size().area());
  for (std::uint64_t length = 1;; length = std::min(2 * length, longest)) {
    Calls calls = source.boards({.first = mismatch.calls.end() - length, .count = length});
    if (const auto failed = replayer.run(calls)) {
      calls.resize(failed->call + 1);
      const bool sure = failed->symptom == FailureKind::timeout && length == 1;
      if (calls.size() > 1 && !needs_earlier_calls(replayer, calls, failed->symptom)) {
        return std::nullopt;
      }
      if (sure || confirm(replayer, calls, failed->symptom)) return Case{calls, *failed};
    }
    if (length == longest) return std::nullopt;
  }
}

// The simplest stage that still fails under the full time limit, stepping back ever faster.
Case shrunk(Replayer& replayer, const Case& found) {
  const FailureKind symptom = found.failed.symptom;
  const std::vector<Calls> stages =
      shrink(replayer, found.calls, symptom,
             symptom == FailureKind::timeout ? timeout_limits : usual_limits);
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
  failure.earlier_answers.clear();
  for (const Board& board : std::span(found.calls).first(found.calls.size() - 1)) {
    failure.earlier_answers.push_back(Oracle().judge(board.rows, rules).answer);
  }
  if (found.calls.size() == 1) return;
  failure.kind = FailureKind::state_leak;
  failure.message = fmt::format("the last board fails only after {} in the same process: {}",
                                counted(found.calls.size() - 1, "earlier call"), failure.message);
}

Failure as_seen(const Mismatch& mismatch, const Rules& rules) {
  Failure failure{.solution = mismatch.submission->name,
                  .language = &mismatch.submission->language(),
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
    return fmt::format("the judge does not play by these rules ({})", describe(rules));
  }
  for (const Board& board : calls) {
    if (std::max(board.size().rows, board.size().cols) <= judge_side) continue;
    return fmt::format("the judge's boards are at most 100x100, and this one is {}",
                       describe(board.size()));
  }
  return {};
}

Failure diagnose(const Mismatch& mismatch, const Source& source, const Judge& judge) {
  Failure failure = as_seen(mismatch, judge.rules);
  Replayer replayer(*mismatch.submission, judge);
  try {
    const std::optional<Case> found = reproduce(replayer, mismatch, source);
    if (!found) {
      failure.kind = FailureKind::flaky;
      failure.message = "it failed once, but not reliably when the same calls were made again: " +
                        failure.message;
      return failure;
    }
    record(failure, *found, judge.rules);
    record(failure, shrunk(replayer, *found), judge.rules);
  } catch (const Interrupted&) {
    return failure;
  }
  return failure;
}

}  // namespace shisen
