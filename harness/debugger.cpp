#include "harness/debugger.hpp"

namespace shisen {
namespace {

// A debug build is never blamed for its time or its memory, so it gets plenty of both.
constexpr double debug_slowdown = 60;
constexpr std::uint64_t debug_memory_factor = 4;

}  // namespace

Debugger::Debugger(const Submission& submission, bool at_once, const DebugOptions& options)
    : original_(submission), options_(options) {
  if (!submission.program || submission.language().build_debug == nullptr) return;
  result_ = std::async(at_once ? std::launch::async : std::launch::deferred, make,
                       std::cref(submission), options);
}

const Debugger& Debugger::variant(const DebugOptions& options) const {
  if (options == options_) return *this;
  std::unique_ptr<Debugger>& found = variants_[options];
  if (!found) found = std::make_unique<Debugger>(original_, /*at_once=*/true, options);
  return *found;
}

Debugger::Result Debugger::make(const Submission& original, DebugOptions options) {
  const Program& program = *original.program;
  if (!program.job) return {.problem = "it has no source file"};
  const fs::path folder =
      program.scratch->path() /
      fmt::format("debug-{}-{}", static_cast<int>(options.unset_locals), options.is_optimised);
  fs::create_directory(folder);
  Result result;
  try {
    result.build = program.language->build_debug(*program.job, program.built, options, folder);
    Limits& limits = result.build.built.limits;
    limits.call_seconds *= debug_slowdown;
    limits.memory_mib *= debug_memory_factor;
    limits.known_to_start = false;
    const auto failure = failure_to_start(result.build.built.launch, limits);
    // A report with a stack is about the solution's own start, which the first call will show.
    if (failure && program.built.limits.known_to_start && result.build.stack_of(*failure).empty()) {
      return {.problem = failure->text};
    }
  } catch (const SetupError& error) {
    return {.problem = error.what()};
  }
  result.submission = with_build(original, result.build.built);
  return result;
}

}  // namespace shisen
