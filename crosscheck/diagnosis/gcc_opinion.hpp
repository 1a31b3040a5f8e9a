// What GCC's build of a solution does, when Clang gives the verdict.
#pragma once

#include <future>

#include "crosscheck/diagnosis/failure.hpp"
#include "harness/build.hpp"

namespace shisen {

class GccOpinion {
 public:
  /// The build starts now, in the background. There is none if Clang did not build the submission,
  /// or GCC rejects it. The submission must outlive this.
  GccOpinion(const Submission& submission, const OracleSetup& setup);

  /// Gives it more boards, until one fails. The judge does not use GCC, so that is only a warning,
  /// unless the submission's own build fails on those calls too. Such a failure is returned.
  std::optional<FailedSession> run(Calls calls);
  std::uint64_t boards_passed() const { return boards_passed_; }
  const std::optional<Warning>& warning() const { return warning_; }

  /// Whether it is right where Clang's build gave a wrong answer or crashed.
  bool is_right_on(const Failure& failure) const;
  /// Whether it fails on these calls, and Clang's build does not.
  bool fails_alone_on(const Calls& calls) const;

 private:
  const Submission& submission_;
  OracleSetup setup_;
  std::shared_future<std::optional<Submission>> build_;
  std::uint64_t boards_passed_ = 0;
  std::optional<Warning> warning_;
};

}  // namespace shisen
