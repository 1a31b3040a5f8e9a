// The debug build of a solution: made in the background, and only if it is wanted.
#pragma once

#include <future>

#include "harness/program.hpp"

namespace shisen {

/// Whether such a failure of a debug build counts. It is never blamed for its time or its memory.
constexpr bool is_undefined(FailureKind symptom) {
  return symptom != FailureKind::timeout && symptom != FailureKind::memory;
}

class Debugger {
 public:
  /// With `at_once`, the build starts now. The submission must outlive this.
  Debugger(const Submission& submission, bool at_once);

  /// Whether its language has a debug build at all.
  bool exists() const { return result_.valid(); }
  /// Whether that could be built and started. Waits until it is known.
  bool works() const { return exists() && result_.get().problem.empty(); }
  const std::string& problem() const { return result_.get().problem; }

  /// The rest need it to work.
  const DebugBuild& build() const { return result_.get().build; }
  const Submission& submission() const { return result_.get().submission; }

  /// With every unset local variable at 0, and not at garbage.
  Submission zeroed() const {
    return with_environment(submission(),
                            {"SHISEN_ZERO=" + join(build().unset_locals, " ", &Variable::key)});
  }

 private:
  struct Result {
    DebugBuild build;
    Submission submission;
    std::string problem;
  };

  static Result make(const Submission& original);

  std::shared_future<Result> result_;
};

}  // namespace shisen
