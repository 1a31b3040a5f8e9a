#include "crosscheck/check/gcc_opinion.hpp"

#include "board/notation/writer.hpp"
#include "crosscheck/check/stage_boards.hpp"

namespace shisen {
namespace {

std::optional<Submission> build_with_gcc(const Submission& original) {
  const Program* program = original.program.get();
  if (program == nullptr || !program->job) return std::nullopt;
  const auto build = program->language->build_with_other_compiler;
  const auto built = build == nullptr ? std::nullopt : build(*program->job, program->built);
  return built ? std::optional(with_build(original, *built)) : std::nullopt;
}

}  // namespace

GccOpinion::GccOpinion(const Submission& submission, const Judge& judge)
    : submission_(submission),
      judge_(judge),
      build_(std::async(std::launch::async, build_with_gcc, std::cref(submission))) {}

std::optional<DebugFailure> GccOpinion::run(Calls calls) {
  const std::optional<Submission>& gcc = build_.get();
  if (!gcc || warning_) return std::nullopt;
  const auto failed = Replayer(*gcc, judge_).run(calls);
  boards_passed_ += failed ? failed->call : calls.size();
  if (!failed) return std::nullopt;
  calls.resize(failed->call + 1);
  if (const auto own = Replayer(submission_, judge_).run(calls)) {
    return DebugFailure{submission_, calls, *own};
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
  return !Replayer(*gcc, judge_).run(calls, slow_seconds);
}

bool GccOpinion::may_explain(const DebugFailure& failure) const {
  const std::optional<Submission>& gcc = build_.get();
  return gcc && failure.build.program->built.compiler == gcc->program->built.compiler &&
         Replayer(*gcc, judge_).run(failure.calls) &&
         !Replayer(submission_, judge_).run(failure.calls);
}

}  // namespace shisen
