#include "crosscheck/check/examiner.hpp"

#include "base/interrupt.hpp"
#include "base/translate.hpp"
#include "crosscheck/check/stage_boards.hpp"
#include "crosscheck/diagnosis/likely_cause.hpp"
#include "crosscheck/diagnosis/suspects.hpp"

namespace shisen {
namespace {

std::string printed_by_last_call(const Submission& submission, std::span<const Board> calls) {
  constexpr std::size_t max_bytes = 2000;
  std::string printed;
  bool is_spent = false;
  const auto session = with_environment(submission, {"SHISEN_UNBUFFERED=1", "PYTHONUNBUFFERED=1"})
                           .start({.max_seconds = slow_seconds, .keeps_prints = true});
  const ReplyHandler keep = [&](const Reply& reply) {
    printed = reply.printed;
    is_spent = reply.error.has_value();
    return true;
  };
  session->answer(calls.first(calls.size() - 1), keep);
  if (is_spent) return {};
  session->answer(calls.last(1), keep);
  return printed.erase(0, printed.size() - std::min(printed.size(), max_bytes));
}

// After another call, since the first of a process is slow for other reasons.
double time_again(const Submission& submission, const Board& board) {
  double seconds = HUGE_VAL;
  const Calls calls{example_boards()[0], board};
  submission.start({.timing = Timing::each_call})->answer(calls, [&](const Reply& reply) {
    seconds = reply.error ? HUGE_VAL : reply.own_seconds;
    return true;
  });
  return seconds;
}

}  // namespace

Examiner::Examiner(const Submission& submission, const RunSettings& settings, bool finds_undefined,
                   Progress& progress)
    : submission_(submission),
      settings_(settings),
      finds_undefined_(finds_undefined),
      progress_(progress),
      debugger_(submission, finds_undefined),
      gcc_(submission, settings.judge) {}

bool Examiner::leads_to_hang(const Board& slow) {
  std::call_once(searched_, [&] {
    Replayer replayer(submission_, settings_.judge);
    hang_ = find_hang(replayer, slow);
  });
  return hang_.has_value();
}

Failure Examiner::identify(Mismatch mismatch, const Source& source) {
  const Judge& judge = settings_.judge;
  const bool timed_out = mismatch.reply.error == FailureKind::timeout;
  if (timed_out && hang_) return failure_of(*hang_, mismatch, judge.rules);
  // The debug build has no time limit to speak of, so it is not run on such a board again.
  if (timed_out && mismatch.submission != &submission_) {
    Failure failure =
        failure_of({mismatch.board, {0, FailureKind::timeout, mismatch.expected, mismatch.reply}},
                   mismatch, judge.rules);
    failure.kind = FailureKind::undefined_behaviour;
    failure.message = tr("in a build with run-time checks, {}", failure.message);
    return failure;
  }
  // What looks like a leak is often garbage that earlier calls left where a variable was never set.
  const std::span<const Board> alone(&mismatch.board, 1);
  if (finds_undefined_ && !timed_out && mismatch.submission == &submission_ &&
      !Replayer(submission_, judge).run(alone) && debugger_.works()) {
    const auto failed = Replayer(debugger_.submission(), judge).run(alone, slow_seconds);
    if (failed && is_undefined(failed->symptom)) {
      mismatch.submission = &debugger_.submission();
      mismatch.reply = failed->reply;
    }
  }
  Failure failure = diagnose(mismatch, source, judge);
  if (mismatch.submission == &submission_) return failure;
  failure.kind = FailureKind::undefined_behaviour;
  const auto again = Replayer(*mismatch.submission, judge).run(failure.calls);
  const std::string finding = sanitizer_finding((again ? again->reply : mismatch.reply).printed);
  failure.message =
      tr("in a build with run-time checks, {}", finding.empty() ? failure.message : finding);
  return failure;
}

void Examiner::explain(Failure& failure) const {
  if (gcc_.is_right_on(failure)) {
    failure.likely_cause =
        tr("it is wrong here under Clang, the judge's compiler, and right under GCC; they differ, "
           "for example, in the order in which they evaluate arguments");
  }
  // Whether a stray access crashes the usual build is luck, which an experiment must not measure.
  const bool is_undefined =
      failure.kind == FailureKind::undefined_behaviour ||
      (failure.kind == FailureKind::crash && finds_undefined_ && debugger_.works());
  if (settings_.judge.rules == judge_rules && failure.likely_cause.empty()) {
    failure.likely_cause =
        find_likely_cause(is_undefined ? debugger_.submission() : submission_, failure);
  }
  if (!debugger_.exists() || failure.kind == FailureKind::flaky) return;
  if (failure.symptom != FailureKind::timeout) {
    failure.printed = printed_by_last_call(submission_, failure.calls);
  }
  if (debugger_.works()) find_suspects(failure, debugger_, settings_.judge);
}

Failure Examiner::examine(const Mismatch& mismatch, const Source& source) {
  progress_.show_part(0, "shrinking");
  Failure failure;
  try {
    failure = identify(mismatch, source);
  } catch (const Interrupted&) {
    failure = diagnose(mismatch, source, settings_.judge);
  }
  save_failure(failure, settings_, progress_);
  try {
    explain(failure);
  } catch (const Interrupted&) {
    return failure;
  }
  return failure;
}

void Examiner::confirm(SlowestCall& slowest) const {
  constexpr double max_disturbance_seconds = 0.2;
  if (slowest.board.rows.empty() || slowest.seconds > max_disturbance_seconds) return;
  auto candidates = std::exchange(slowest.runners_up, {});
  candidates.emplace(std::exchange(slowest.seconds, 0), slowest.board);
  for (const auto& [seconds, board] : candidates) {
    if (seconds <= slowest.seconds) break;
    const double confirmed = std::min(seconds, time_again(submission_, board));
    if (confirmed <= slowest.seconds) continue;
    slowest.seconds = confirmed;
    slowest.board = board;
  }
}

Warning Examiner::warn_of(const SlowestCall& slowest) const {
  std::string message =
      tr("a call took {} on a {} board with {}, which is near the judge's time limit of 10 s",
         format_seconds(slowest.seconds), describe(slowest.board.size()),
         counted(count_pairs(slowest.board), "pair"));
  if (!debugger_.works()) return {"slow", message};
  const std::vector<Suspect> spots = find_hot_spots({slowest.board}, debugger_, settings_.judge);
  if (!spots.empty()) {
    message +=
        "; " + tr("the hottest line is {}:{}: {}", spots[0].file, spots[0].line, spots[0].code);
  }
  return {"slow", message};
}

}  // namespace shisen
