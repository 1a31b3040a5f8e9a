#include "crosscheck/diagnosis/gcc_opinion.hpp"

#include "board/notation/writer.hpp"
#include "generators/stages/extremes.hpp"

namespace shisen {
namespace {

std::optional<Submission> build_with_gcc(const Submission& original) {
  const auto program = original.has_source() ? original.build->under_gcc() : std::nullopt;
  return program ? std::optional(original.with_program(*program)) : std::nullopt;
}

}  // namespace

GccOpinion::GccOpinion(const Submission& submission, const OracleSetup& setup)
    : submission_(submission),
      setup_(setup),
      build_(std::async(std::launch::async, build_with_gcc, std::cref(submission))) {}

std::optional<FailedSession> GccOpinion::run(Calls calls) {
  const std::optional<Submission>& gcc = build_.get();
  if (!gcc || warning_) return std::nullopt;
  const auto failed = Replayer(*gcc, setup_).run(calls);
  boards_passed_ += failed ? failed->call : calls.size();
  if (!failed) return std::nullopt;
  calls.resize(failed->call + 1);
  if (const auto own = Replayer(submission_, setup_).run(calls)) {
    return FailedSession{submission_, calls, *own};
  }
  warning_ = {"wrong-under-gcc",
              tr("it is right under Clang, the judge's compiler, but wrong under "
                 "GCC: {} on the {} board {:.120}",
                 translated(name_of(failed->symptom)), describe(calls.back().size()),
                 as_slashes(calls.back()))};
  return std::nullopt;
}

bool GccOpinion::is_right_on(const Failure& failure) const {
  const bool is_plain = failure.kind == FailureKind::wrong_answer ||
                        (failure.kind == FailureKind::crash && !failure.is_stack_overflow);
  const std::optional<Submission>& gcc = build_.get();
  if (!is_plain || !gcc) return false;
  Calls calls = failure.calls;
  calls.push_back(failure.first_seen);
  std::ranges::copy(example_boards(), std::back_inserter(calls));
  return !Replayer(*gcc, setup_).run(calls, slow_seconds);
}

bool GccOpinion::fails_alone_on(const Calls& calls) const {
  const std::optional<Submission>& gcc = build_.get();
  return gcc && Replayer(*gcc, setup_).run(calls) && !Replayer(submission_, setup_).run(calls);
}

}  // namespace shisen
