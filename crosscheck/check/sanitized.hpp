// Runs boards in the build that looks for undefined behaviour.
#pragma once

#include <set>

#include "crosscheck/diagnosis/replayer.hpp"
#include "harness/debugger.hpp"

namespace shisen {

/// Calls of one session, of which the last went wrong in a debug build.
struct DebugFailure {
  Submission build;
  Calls calls;
  FailedCall failed;
};

struct SanitizedRun {
  std::size_t reached = 0;  ///< How many of the boards were given to it.
  /// Those that took too much time or memory in that build alone: no fault, but no pass either.
  std::set<std::size_t> skipped;
  bool finished = false;
  std::optional<DebugFailure> failure;
};

/// Throws SetupError if that build does not work on this machine.
const Submission& debug_build(const Debugger& debugger);

class SanitizedRunner {
 public:
  /// Given the share of the boards that is done.
  using KeepGoing = std::function<bool(double)>;

  SanitizedRunner(const Submission& submission, const Debugger& debugger, const Judge& judge)
      : submission_(submission), debugger_(debugger), judge_(judge) {}

  SanitizedRun run(std::span<const Board> boards, const KeepGoing& keep_going);

 private:
  SanitizedRun run_with(UnsetLocals unset_locals, std::span<const Board> boards,
                        const KeepGoing& keep_going);
  double patience_for(const DebugOptions& options) const;
  bool is_more_than_slow(const Board& board, DebugOptions options, double seconds) const;

  const Submission& submission_;
  const Debugger& debugger_;
  Judge judge_;
  bool has_skipped_ = false;
};

}  // namespace shisen
