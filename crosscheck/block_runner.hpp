// Compares solutions with the oracle on one block of boards.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "bruteforce/oracle.hpp"
#include "crosscheck/schedule.hpp"
#include "crosscheck/source.hpp"
#include "crosscheck/tally.hpp"
#include "harness/submission.hpp"

namespace shisen {

/// How boards are judged.
struct Judge {
  Rules rules;
  OracleOptions oracle;
  std::uint64_t sample_seed = 0;  ///< Picks the boards that get a thorough search.
};

/// Submissions on the boards of a source.
struct CrossCheck {
  const Source* source = nullptr;
  std::span<const Submission> submissions;
  Judge judge;
  Timing timing = Timing::off;
  /// Asked, from any thread, about a call that has become slow: whether to give up on it.
  std::function<bool(const Board&)> on_slow;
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
  /// The slowest calls of other blocks, in case this one was only disturbed.
  std::multimap<double, Board, std::greater<>> runners_up;

  void note(double call_seconds, const Board& called_on) {
    all_seconds += call_seconds;
    if (call_seconds <= seconds) return;
    seconds = call_seconds;
    board = called_on;
  }
  void keep_slower(SlowestCall other);
};

struct BlockResult {
  Tally tally;
  std::vector<Mismatch> mismatches;  ///< All on the first board that any submission failed.
  SlowestCall slowest;
  std::string log;  ///< Lines about its boards, if the work keeps any.
};

/// Asked now and then, with the boards judged since it was last asked: whether to go on.
using KeepGoing = std::function<bool(std::uint64_t)>;

/// Judges blocks one after another, reusing its memory. One for each thread.
class BlockRunner {
 public:
  explicit BlockRunner(const CrossCheck& check) : check_(check), oracle_(check.judge.oracle) {}

  /// Ends early at a failure or when told to. A board counts only once every submission met it.
  BlockResult run(IndexRange block, const KeepGoing& keep_going);

 private:
  std::size_t run_oracle(std::uint64_t first, const KeepGoing& keep_going);
  std::size_t run_submission(std::size_t submission, IndexRange boards,
                             const KeepGoing& keep_going);

  CrossCheck check_;
  Oracle oracle_;
  Batch batch_;
  std::vector<OracleResult> oracle_results_;
  std::vector<std::unique_ptr<Session>> sessions_;
  IndexRange block_;
  std::size_t met_ = 0;  ///< The boards of the batch that the submission in hand has replied to.
  BlockResult result_;
};

}  // namespace shisen
