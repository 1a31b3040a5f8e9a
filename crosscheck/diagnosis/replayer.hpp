// Runs a solution again on chosen boards.
#pragma once

#include <optional>
#include <span>

#include "crosscheck/block_runner.hpp"

namespace shisen {

/// The first call of a session that went wrong.
struct FailedCall {
  std::size_t call = 0;
  FailureKind symptom = FailureKind::wrong_answer;
  Answer expected;
  Reply reply;
};

/// Gives one submission chosen boards, each time from a fresh start.
class Replayer {
 public:
  Replayer(const Submission& submission, const Judge& judge)
      : submission_(&submission), rules_(judge.rules), oracle_(judge.oracle) {}

  std::optional<FailedCall> run(std::span<const Board> calls, double time_scale = 1);

  const Rules& rules() const { return rules_; }
  const Submission& submission() const { return *submission_; }

 private:
  const Submission* submission_;
  Rules rules_;
  Oracle oracle_;
};

}  // namespace shisen
