// Runs boards in the build that looks for undefined behaviour.
#pragma once

#include <set>

#include "crosscheck/diagnosis/replayer.hpp"
#include "harness/debugger.hpp"

namespace shisen {

struct SanitizedRun {
  std::size_t reached = 0;  ///< How many of the boards were given to it.
  /// Those that took too much time or memory in that build alone: no fault, but no pass either.
  std::set<std::size_t> skipped;
  bool finished = false;
  std::optional<FailedSession> failure;
};

/// Throws SetupError if that build does not work on this machine.
const Submission& debug_build(const Debugger& debugger);

class SanitizedRunner {
 public:
  /// Given the share of the boards that is done. Returns whether to go on.
  using OnProgress = std::function<bool(double)>;

  SanitizedRunner(const Submission& submission, const Debugger& debugger, const OracleSetup& setup)
      : submission_(submission), debugger_(debugger), setup_(setup) {}

  SanitizedRun run(std::span<const Board> boards, const OnProgress& keep_going);

 private:
  SanitizedRun run_with(UnsetLocals unset_locals, std::span<const Board> boards,
                        const OnProgress& keep_going);
  double time_limit_for(const DebugOptions& options) const;
  bool shows_a_fault(const Board& board, DebugOptions options, double seconds) const;

  const Submission& submission_;
  const Debugger& debugger_;
  OracleSetup setup_;
  bool has_skipped_ = false;
};

}  // namespace shisen
