// The same solution, built by GCC when Clang gives the verdict.
#pragma once

#include <future>

#include "harness/program.hpp"

namespace shisen {

class OtherCompiler {
 public:
  /// The build starts now, in the background. The submission must outlive this.
  explicit OtherCompiler(const Submission& submission)
      : build_(std::async(std::launch::async, make, std::cref(submission))) {}

  /// Nothing if there is no other compiler, or it rejects the file. Waits until that is known.
  const std::optional<Submission>& submission() const { return build_.get(); }

 private:
  static std::optional<Submission> make(const Submission& original) {
    const Program* program = original.program.get();
    if (program == nullptr || !program->job) return std::nullopt;
    const auto build = program->language->build_with_other_compiler;
    const auto built = build == nullptr ? std::nullopt : build(*program->job, program->built);
    return built ? std::optional(with_build(original, *built)) : std::nullopt;
  }

  std::shared_future<std::optional<Submission>> build_;
};

}  // namespace shisen
