#include "tools/runner/debugger.hpp"

namespace shisen {
namespace {

// A debug build is never blamed for its time or its memory, so it gets plenty of both.
constexpr double debug_slowdown = 60;
constexpr std::uint64_t debug_memory_factor = 4;

}  // namespace

Debugger::Debugger(const Submission& submission, bool at_once, DebugKind kind)
    : original_(submission), kind_(kind) {
  if (!submission.has(kind)) return;
  result_ = std::async(at_once ? std::launch::async : std::launch::deferred, make,
                       std::cref(submission), kind);
}

const Debugger& Debugger::variant(DebugKind kind) const {
  if (kind == kind_) return *this;
  std::unique_ptr<Debugger>& found = variants_[kind];
  if (!found) found = std::make_unique<Debugger>(original_, /*at_once=*/true, kind);
  return *found;
}

Debugger::Result Debugger::make(const Submission& original, DebugKind kind) {
  const Build& build = *original.build;
  const fs::path folder = build.job().folder() / fmt::format("debug-{}", static_cast<int>(kind));
  fs::remove_all(folder);
  fs::create_directory(folder);
  Result result;
  try {
    result.build = build.debug(kind, folder);
    Program& program = result.build.program;
    program.limits.call_seconds = debug_slowdown * original.call_seconds;
    program.limits.memory_mib *= debug_memory_factor;
    const auto [failure, start] = start_early(program);
    result.submission = original.with_program(program);
    result.submission.start = start;
    // A failure with the user's frames is the solution's own, and the first call will show it.
    const bool is_broken = failure && result.build.stack_of(*failure).empty();
    if (is_broken && original.program->has_started) return {.problem = failure->text};
  } catch (const SetupError& error) {
    return {.problem = error.what()};
  }
  return result;
}

}  // namespace shisen
