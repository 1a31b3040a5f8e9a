// Gives boards to the other builds of a C++ solution: those with checks, and GCC's.
#pragma once

#include "crosscheck/diagnosis/replayer.hpp"
#include "harness/debugger.hpp"

namespace shisen {

struct OtherRun {
  std::size_t passed = 0;
  /// Boards that only the usual build could answer: no fault, but no pass either.
  std::size_t skipped = 0;
  std::optional<FailedSession> failure;
};

/// Each function makes the calls in one process, which is started again only after a skipped call.
class OtherBuilds {
 public:
  OtherBuilds(const Submission& submission, const Debugger& debugger, const OracleSetup& setup)
      : submission_(submission), debugger_(debugger), setup_(setup) {}

  /// Throws SetupError if that build does not work on this machine.
  OtherRun run_sanitized(const Calls& calls);
  /// Memcheck is a few hundred times as slow as the usual build, so it must answer only the small
  /// boards. It gets the others until one of them takes a second.
  OtherRun run_memcheck(const Calls& calls);
  /// Runs nothing if there is no such build.
  OtherRun run_under_gcc(const Calls& calls);

  /// Why boards were skipped, if not for their time or memory.
  const std::string& problem() const { return problem_; }

 private:
  OtherRun run(DebugKind kind, std::span<const Board> calls);
  std::optional<FailedSession> failure_in(DebugKind kind, std::span<const Board> calls,
                                          const FailedCall& failed) const;
  double time_limit_for(DebugKind kind) const;

  const Submission& submission_;
  const Debugger& debugger_;
  OracleSetup setup_;
  bool has_skipped_ = false;
  bool is_too_slow_for_large_boards_ = false;  ///< Under Memcheck.
  std::string problem_;
};

}  // namespace shisen
