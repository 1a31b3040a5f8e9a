// Compares solutions with the oracle on the boards of a source, block by block.
#pragma once

#include <functional>
#include <map>

#include "bruteforce/oracle.hpp"
#include "crosscheck/blocks.hpp"
#include "crosscheck/source.hpp"
#include "crosscheck/subject.hpp"
#include "crosscheck/tally.hpp"

namespace shisen {

/// How boards are judged.
struct OracleSetup {
  Rules rules;
  OracleOptions oracle;
  std::uint64_t sample_seed = 0;  ///< Picks the boards that get a thorough search.
};

/// A subject seen to fail, before anyone has asked why.
struct Mismatch {
  const Subject* subject = nullptr;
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

/// Subjects on the boards of a source.
struct CrossCheck {
  const Source* source = nullptr;
  std::vector<const Subject*> subjects;
  OracleSetup setup;
  /// Optional. If it is set, each call is timed, and it gets the slowest of each block, from any
  /// thread.
  std::function<void(SlowestCall)> on_timed;
  /// Optional. Asked, from any thread, about a call that has become slow: whether to give up on it.
  std::function<bool(const Board&)> on_slow;
  /// Optional. Called, from any thread, once the sessions of a block have ended. It may throw.
  std::function<void()> after_block;
};

/// Its findings are all on the first board that any subject failed.
using CheckedBlock = BlockResult<Tally, Mismatch>;

/// The work for one thread. It ends a block early at a failure, or when told to. A board counts
/// only once every subject has met it.
BlockWork<CheckedBlock> make_checker(const CrossCheck& check);

inline BlocksDone<CheckedBlock> run_pipeline(const CrossCheck& check, const Schedule& schedule,
                                             const BlockOptions<CheckedBlock>& options) {
  return run_blocks<CheckedBlock>([&] { return make_checker(check); }, schedule, options);
}

}  // namespace shisen
