// Compares solutions with the oracle on the boards of a source, block by block.
#pragma once

#include <functional>
#include <map>
#include <span>

#include "bruteforce/oracle.hpp"
#include "crosscheck/jobs/blocks.hpp"
#include "crosscheck/source.hpp"
#include "crosscheck/tally.hpp"
#include "harness/submission.hpp"

namespace shisen {

/// How boards are judged.
struct OracleSetup {
  Rules rules;
  OracleOptions oracle;
  std::uint64_t sample_seed = 0;  ///< Picks the boards that get a thorough search.
};

/// What fuzz, exhaust and check all take.
struct RunSettings {
  OracleSetup setup;
  int jobs = 1;
  fs::path failures_folder;  ///< Of plain board files, each with the calls of one failure.
  bool saves_failures = false;
  /// Whether to look for the cause of a failure. That calls the solution on boards of any size.
  bool explains_failures = true;
  bool traces_lines = false;  ///< For Diagnosis::blame_by_line.
};

/// A submission seen to fail, before anyone has asked why.
struct Mismatch {
  const Submission* submission = nullptr;
  IndexRange calls;  ///< What it had been given since it started; the last is the board.
  Board board;
  Answer expected;
  Reply reply;

  std::uint64_t index() const { return calls.end() - 1; }
};

struct SlowestCall {
  double seconds = 0;
  Board board;
  double all_seconds = 0;  ///< Of every call, this one among them.
  /// The slowest calls of other blocks. One of these is the real slowest, if this call was slow
  /// only because the machine was busy.
  std::multimap<double, Board, std::greater<>> runners_up;

  void note(double call_seconds, const Board& called_on) {
    all_seconds += call_seconds;
    if (call_seconds <= seconds) return;
    seconds = call_seconds;
    board = called_on;
  }
  void keep_slower(SlowestCall other);
};

/// Submissions on the boards of a source.
struct CrossCheck {
  const Source* source = nullptr;
  std::span<const Submission> submissions;
  OracleSetup setup;
  /// Optional. If it is set, each call is timed, and it gets the slowest of each block, from any
  /// thread.
  std::function<void(SlowestCall)> on_timed;
  /// Optional. Asked, from any thread, about a call that has become slow: whether to give up on it.
  std::function<bool(const Board&)> on_slow;
};

/// Its findings are all on the first board that any submission failed.
using CheckedBlock = BlockResult<Tally, Mismatch>;

/// The work for one thread. It ends a block early at a failure, or when told to. A board counts
/// only once every submission has met it.
BlockWork<CheckedBlock> make_checker(const CrossCheck& check);

inline BlocksDone<CheckedBlock> run_pipeline(const CrossCheck& check, const Schedule& schedule,
                                             const BlockOptions<CheckedBlock>& options) {
  return run_blocks<CheckedBlock>([&] { return make_checker(check); }, schedule, options);
}

}  // namespace shisen
