// The debug build of a solution: made in the background, and only if it is wanted.
#pragma once

#include <future>

#include "tools/runner/build.hpp"
#include "tools/runner/submission.hpp"

namespace shisen {

/// Whether a debug build's failure shows undefined behaviour. Its time and memory never do.
constexpr bool is_undefined(FailureKind symptom) {
  return symptom != FailureKind::timeout && symptom != FailureKind::memory;
}

class Debugger {
 public:
  /// With `at_once`, the build starts now. The submission must outlive this.
  Debugger(const Submission& submission, bool at_once, DebugKind kind = DebugKind::checked);

  /// The same solution in another debug build, which starts when it is first asked for.
  const Debugger& variant(DebugKind kind) const;

  /// False if the solution has no source file, or its language no such build.
  bool exists() const { return result_.valid(); }
  /// Whether it could be built and started. Waits until it is known.
  bool works() const { return exists() && result_.get().problem.empty(); }
  const std::string& problem() const { return result_.get().problem; }

  /// These two require `works()`.
  const DebugBuild& build() const { return result_.get().build; }
  const Submission& submission() const { return result_.get().submission; }

 private:
  struct Result {
    DebugBuild build;
    Submission submission;
    std::string problem;
  };

  static Result make(const Submission& original, DebugKind kind);

  const Submission& original_;
  DebugKind kind_;
  std::shared_future<Result> result_;
  mutable std::map<DebugKind, std::unique_ptr<Debugger>> variants_;
};

}  // namespace shisen
