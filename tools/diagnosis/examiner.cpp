#include "tools/diagnosis/examiner.hpp"

#include "base/interrupt.hpp"
#include "base/translate.hpp"
#include "crosscheck/referee.hpp"
#include "generators/stages/extremes.hpp"

namespace shisen {
namespace {

std::string printed_by_last_call(const Submission& submission, std::span<const Board> calls) {
  constexpr std::size_t max_bytes = 2000;
  std::string printed;
  bool has_ended = false;
  const auto session = submission.with_environment({"SHISEN_UNBUFFERED=1", "PYTHONUNBUFFERED=1"})
                           .start({.max_seconds = slow_seconds, .keeps_prints = true});
  const ReplyHandler keep = [&](const Reply& reply) {
    printed = reply.printed;
    has_ended = reply.error.has_value();
    return true;
  };
  session->answer(calls.first(calls.size() - 1), keep);
  if (has_ended) return {};
  session->answer(calls.last(1), keep);
  return printed.erase(0, printed.size() - std::min(printed.size(), max_bytes));
}

// Nothing if the call fails, which ends the session.
std::optional<double> time_call(Session& session, const Board& board) {
  std::optional<double> seconds;
  session.answer({&board, 1}, [&](const Reply& reply) {
    if (!reply.error) seconds = reply.own_seconds;
    return true;
  });
  return seconds;
}

}  // namespace

Examiner::Examiner(const Submission& submission, const RunSettings& settings, bool finds_undefined,
                   Progress& progress)
    : submission_(submission),
      settings_(settings),
      finds_undefined_(finds_undefined && submission.has(DebugKind::memcheck)),
      progress_(progress),
      debugger_(submission, finds_undefined_) {
  // Asking for these builds starts them in the background.
  debugger_.variant(DebugKind::gcc);
  if (finds_undefined_) debugger_.variant(DebugKind::memcheck);
}

bool Examiner::leads_to_hang(const Board& slow) {
  std::call_once(searched_, [&] {
    Replayer replayer(submission_, settings_.setup);
    hang_ = find_hang(replayer, slow);
  });
  return hang_.has_value();
}

// Shrinking alone would wait for each time-out, and would leave a board that only just overflows
// the stack, and might pass at the judge.
Failure Examiner::smallest_failure(const Mismatch& mismatch, const Source& source) const {
  const OracleSetup& setup = settings_.setup;
  if (mismatch.reply.error == FailureKind::timeout) {
    Replayer replayer(*mismatch.subject, setup);
    if (const auto hang = hang_ ? hang_ : find_hang(replayer, mismatch.board)) {
      const auto& [board, failed, growth] = *hang;
      Failure failure{as_seen(
          {mismatch.subject, mismatch.calls, board, failed.expected, failed.reply}, setup.rules)};
      failure.first_seen = mismatch.board;
      failure.diagnosis.likely_cause = growth;
      return failure;
    }
  }
  if (mismatch.reply.is_stack_overflow && mismatch.board.size().area() > max_small_cells) {
    const Submission interpreted = submission_.interpreted();
    const Subject& build = submission_.has_jit() ? interpreted : *mismatch.subject;
    if (auto deepest = find_overflow(build, setup)) {
      deepest->calls = mismatch.calls;
      return {as_seen(*deepest, setup.rules)};
    }
  }
  return {shrunk_failure(mismatch, source, setup)};
}

Failure Examiner::identify(Mismatch mismatch, const Source& source) {
  const OracleSetup& setup = settings_.setup;
  const bool timed_out = mismatch.reply.error == FailureKind::timeout;
  if (timed_out && hang_) return smallest_failure(mismatch, source);
  // What looks like a leak is often garbage that earlier calls left where a variable was never set.
  const std::span<const Board> alone(&mismatch.board, 1);
  const bool may_be_garbage = finds_undefined_ && !timed_out && mismatch.subject == &submission_;
  if (may_be_garbage && !Replayer(submission_, setup).run(alone) && debugger_.works()) {
    const auto failed = Replayer(debugger_.submission(), setup).run(alone, slow_seconds);
    if (failed && is_undefined(failed->symptom)) {
      mismatch.subject = &debugger_.submission();
      mismatch.reply = failed->reply;
    }
  }
  Failure failure = smallest_failure(mismatch, source);
  if (mismatch.subject == &submission_) return failure;
  const Debugger& gcc = debugger_.variant(DebugKind::gcc);
  if (gcc.works() && mismatch.subject == &gcc.submission()) {
    failure.is_only_under_gcc = !Replayer(submission_, setup).run(failure.calls);
    failure.message = tr("in GCC's build, {}", failure.message);
    return failure;
  }
  failure.kind = FailureKind::undefined_behaviour;
  const auto again = Replayer(*mismatch.subject, setup).run(failure.calls);
  const std::string finding = sanitizer_finding((again ? again->reply : mismatch.reply).printed);
  failure.message =
      tr("in a build with run-time checks, {}", finding.empty() ? failure.message : finding);
  return failure;
}

bool Examiner::is_right_under_gcc(const Failure& failure) const {
  const bool is_plain = failure.kind == FailureKind::wrong_answer ||
                        (failure.kind == FailureKind::crash && !failure.is_stack_overflow);
  const Debugger& gcc = debugger_.variant(DebugKind::gcc);
  if (!is_plain || !gcc.works()) return false;
  Calls calls = failure.calls;
  calls.push_back(failure.first_seen);
  append(calls, example_boards());
  return !Replayer(gcc.submission(), settings_.setup).run(calls, slow_seconds);
}

// A cause that the debug build shows, at the end, replaces one from an experiment.
void Examiner::explain(Failure& failure) const {
  if (failure.is_only_under_gcc) {
    failure.diagnosis.likely_cause =
        tr("it is wrong here under GCC, though Clang's build, the judge's, was right; they differ, "
           "for example, in the order in which they evaluate arguments");
  } else if (is_right_under_gcc(failure)) {
    failure.diagnosis.likely_cause =
        tr("it is wrong here under Clang, the judge's compiler, and right under GCC; they differ, "
           "for example, in the order in which they evaluate arguments");
  }
  // Whether a stray access crashes the usual build is luck, which an experiment must not measure.
  const bool is_undefined =
      failure.kind == FailureKind::undefined_behaviour ||
      (failure.kind == FailureKind::crash && finds_undefined_ && debugger_.works());
  if (settings_.setup.rules == judge_rules && failure.diagnosis.likely_cause.empty()) {
    failure.diagnosis.likely_cause =
        find_likely_cause(is_undefined ? debugger_.submission() : submission_, failure);
  }
  if (!debugger_.exists() || failure.kind == FailureKind::flaky) return;
  if (failure.symptom != FailureKind::timeout) {
    failure.diagnosis.printed = printed_by_last_call(submission_, failure.calls);
  }
  if (!debugger_.works()) return;
  find_suspects(failure, debugger_, settings_.setup);
  if (settings_.traces_lines && failure.kind == FailureKind::wrong_answer &&
      settings_.setup.rules == judge_rules) {
    failure.diagnosis.blame_by_line = blame_lines(failure.calls.back(), debugger_, settings_.setup);
  }
}

Failure Examiner::examine(const Mismatch& mismatch, const Source& source) {
  const Rules& rules = settings_.setup.rules;
  referee_failure(mismatch.board, rules, mismatch.expected);
  progress_.show_part(0, "shrinking");
  Failure failure;
  try {
    failure = identify(mismatch, source);
  } catch (const Interrupted&) {
    failure = {as_seen(mismatch, rules)};
  }
  failure.quote = submission_.quote();
  referee_failure(failure.calls.back(), rules, failure.expected);
  submission_.require_unchanged();
  save_failure(failure, settings_, progress_);
  try {
    if (!settings_.explains_failures) return failure;
    explain(failure);
    if (rules == judge_rules) add_second_bend(submission_, failure);
  } catch (const Interrupted&) {
    return failure;
  } catch (const std::exception& error) {
    progress_.note(fmt::format("the failure could not be explained: {}", error.what()));
  }
  return failure;
}

void Examiner::confirm(SlowestCall& slowest) const {
  constexpr double max_disturbance_seconds = 0.2;
  // A command that holds its answers back seems to spend a whole batch's time on the first.
  const bool is_certain = slowest.seconds > max_disturbance_seconds && !submission_.is_command();
  if (slowest.board.rows.empty() || is_certain) return;
  // The first call of a process is slow for other reasons.
  const auto session = submission_.start({.timing = Timing::each_call});
  if (!time_call(*session, example_boards()[0])) return;
  auto candidates = std::exchange(slowest.runners_up, {});
  candidates.emplace(std::exchange(slowest.seconds, 0), slowest.board);
  for (const auto& [seconds, board] : candidates) {
    if (seconds <= slowest.seconds) break;
    // After a failure the first time stands, and that ends the loop.
    const double confirmed = std::min(seconds, time_call(*session, board).value_or(seconds));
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
  if (const auto hot = find_hottest_line({slowest.board}, debugger_, settings_.setup)) {
    message += "; " + tr("the hottest line is {}:{}: {}", hot->file, hot->line, hot->code);
  }
  return {"slow", message};
}

Failure investigate(std::span<const Submission> submissions, const Mismatch& mismatch,
                    const Source& source, const RunSettings& settings, Progress& progress) {
  const Submission& failed = *std::ranges::find_if(
      submissions, [&](const Submission& each) { return &each == mismatch.subject; });
  return Examiner(failed, settings, settings.explains_failures, progress).examine(mismatch, source);
}

}  // namespace shisen
