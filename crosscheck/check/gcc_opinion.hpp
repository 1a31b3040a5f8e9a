// What GCC's build of a solution does, when Clang gives the verdict.
#pragma once

#include <future>

#include "crosscheck/check/sanitized.hpp"
#include "crosscheck/diagnosis/failure.hpp"

namespace shisen {

class GccOpinion {
 public:
  /// The build starts now, in the background. There is none if Clang did not build the submission,
  /// or GCC rejects it. The submission must outlive this.
  GccOpinion(const Submission& submission, const Judge& judge);

  /// Gives it more boards, until one fails. The judge does not use GCC, so that is only a warning,
  /// unless the submission's own build fails on those calls too. Such a failure is returned.
  std::optional<DebugFailure> run(Calls calls);
  std::uint64_t boards_passed() const { return boards_passed_; }
  const std::optional<Warning>& warning() const { return warning_; }

  /// Whether it is right where Clang's build gave a wrong answer or crashed.
  bool is_right_on(const Failure& failure) const;
  /// Without Clang's sanitizers, GCC makes the debug builds. Their failure may then be GCC's own.
  bool may_explain(const DebugFailure& failure) const;

 private:
  const Submission& submission_;
  Judge judge_;
  std::shared_future<std::optional<Submission>> build_;
  std::uint64_t boards_passed_ = 0;
  std::optional<Warning> warning_;
};

}  // namespace shisen
