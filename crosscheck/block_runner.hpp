#pragma once

#include <functional>
#include <span>
#include <vector>

#include "bruteforce/oracle.hpp"
#include "crosscheck/schedule.hpp"
#include "crosscheck/source.hpp"
#include "crosscheck/tally.hpp"
#include "harness/submission.hpp"

namespace shisen {

/// How boards are judged.
struct Court {
  Rules rules;
  OracleOptions oracle;
  std::uint64_t sample_seed = 0;  ///< Picks the boards that get a thorough search.
};

/// Contestants on the boards of a source.
struct Match {
  const Source* source = nullptr;
  std::span<const Contestant> contestants;
  Court court;
  Timing timing = Timing::off;
};

/// A contestant seen to fail, before anyone has asked why.
struct Sighting {
  const Contestant* contestant = nullptr;
  IndexRange calls;  ///< What it had been given since it started; the last is the board.
  Board board;
  Answer expected;
  Reply reply;

  std::uint64_t index() const { return calls.end() - 1; }
};

struct SlowestCall {
  double seconds = 0;
  Board board;

  void keep_slower(SlowestCall other) {
    if (other.seconds > seconds) *this = std::move(other);
  }
};

struct BlockResult {
  Tally tally;
  std::vector<Sighting> sightings;  ///< All on the first board that any contestant failed.
  SlowestCall slowest;
};

/// Judges blocks one after another, reusing its memory. One for each thread.
class BlockRunner {
 public:
  /// Asked now and then, with the boards judged since it was last asked: whether to go on.
  using Heartbeat = std::function<bool(std::uint64_t)>;

  explicit BlockRunner(const Match& match) : match_(match), oracle_(match.court.oracle) {}

  /// Ends early at a failure or when told to. A board counts only once every contestant met it.
  BlockResult run(IndexRange block, const Heartbeat& heartbeat);

 private:
  std::size_t consult_oracle(std::uint64_t first, const Heartbeat& heartbeat);
  std::size_t examine(std::size_t contestant, IndexRange boards, const Heartbeat& heartbeat);

  Match match_;
  Oracle oracle_;
  Batch batch_;
  std::vector<Ruling> rulings_;
  std::vector<std::unique_ptr<Session>> sessions_;
  IndexRange block_;
  BlockResult result_;
};

}  // namespace shisen
