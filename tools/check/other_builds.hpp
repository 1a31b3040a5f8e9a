// Gives boards to the other builds of a C++ solution: those with checks, and GCC's.
#pragma once

#include "crosscheck/plan.hpp"
#include "crosscheck/replayer.hpp"
#include "tools/runner/debugger.hpp"

namespace shisen {

/// The boards that a plan adds for these builds.
Calls sample_of(std::span<const DrawnStage> stages, std::size_t plan);
/// How many the plans up to this one have, without the examples.
std::uint64_t sample_size(std::span<const DrawnStage> stages, std::size_t plan);

/// Calls of one session, of which the last went wrong in the given build of a solution.
struct FailedSession {
  const Submission* build = nullptr;
  Calls calls;
  FailedCall failed;
};

struct OtherRun {
  std::size_t passed = 0;
  /// Boards that only the usual build could answer: no fault, but no pass either.
  std::size_t skipped = 0;
  std::optional<FailedSession> failure;
};

class OtherBuilds {
 public:
  OtherBuilds(const Submission& submission, const Debugger& debugger, const OracleSetup& setup)
      : submission_(submission), debugger_(debugger), setup_(setup) {}

  /// Makes the calls in one process, which is started again only after a skipped call. Runs nothing
  /// if GCC has no build. Throws SetupError if the one with sanitizers does not work.
  OtherRun run(DebugKind kind, std::span<const Board> calls);
  /// The same for the boards of `sample_of`, of which Memcheck gets only some.
  OtherRun run_sample(DebugKind kind, Calls sample);

  std::string why_skipped() const {
    return problem_.empty() ? tr("its build took too much time or memory") : problem_;
  }

 private:
  std::optional<FailedSession> failure_in(DebugKind kind, std::span<const Board> calls,
                                          const FailedCall& failed) const;
  double time_limit_for(DebugKind kind) const;

  const Submission& submission_;
  const Debugger& debugger_;
  OracleSetup setup_;
  /// It serves the samples of all plans, since Valgrind is slow to start.
  std::unique_ptr<Session> memcheck_;
  Calls memcheck_calls_;  ///< Those that it was given.
  bool has_skipped_ = false;
  std::string problem_;
};

}  // namespace shisen
