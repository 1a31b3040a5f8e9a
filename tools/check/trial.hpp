// One solution under `check`: the ways to give it boards, and what has been found so far.
#pragma once

#include "tools/check/check.hpp"
#include "tools/check/other_builds.hpp"
#include "tools/diagnosis/examiner.hpp"

namespace shisen {

/// Each `run` function counts its boards in the stage's result, and returns whether all of them
/// passed. At a failure, it examines that and adds it to the result.
class Trial {
 public:
  Trial(const Submission& submission, const CheckOptions& options, Progress& progress);

  CheckResult& result() { return result_; }
  Examiner& examiner() { return examiner_; }
  double seconds_left() const {
    return options().seconds.value_or(no_time_limit) - watch_.seconds();
  }

  /// Each block of the schedule gets a fresh process.
  bool run(StageResult& stage, const Source& source, const Schedule& schedule,
           double max_seconds = no_time_limit);
  /// In one process.
  bool run_in_order(StageResult& stage, const Calls& boards);
  /// The boards on which a recursion goes deepest.
  bool run_deepest(StageResult& stage);
  /// The boards that pass Memcheck are not counted, since the sanitizers have counted them.
  bool run_in(DebugKind build, StageResult& stage, const Calls& calls, bool is_a_sample = false);
  const OtherBuilds& other_builds() const { return other_builds_; }

 private:
  const CheckOptions& options() const { return result_.options; }
  bool fail(StageResult& stage, const Mismatch& mismatch, const Source& source);
  bool fail(StageResult& stage, const FailedSession& failure);

  const Submission& submission_;
  Progress& progress_;
  CheckResult result_;
  Examiner examiner_;
  OtherBuilds other_builds_;
  Stopwatch watch_;
};

}  // namespace shisen
