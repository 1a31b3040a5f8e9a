#include "study/deals.hpp"

#include <mutex>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "board/notation/writer.hpp"
#include "bruteforce/playback.hpp"
#include "crosscheck/source.hpp"

namespace shisen {

Clearing find_checked_clearing(const Board& board, const Rules& rules, std::uint64_t node_budget) {
  Clearing clearing = find_clearing(board.rows, rules, node_budget);
  if (clearing.outcome == Outcome::cleared && !clears(board, clearing.moves, rules)) {
    throw std::logic_error("the pairing search made an illegal move on " +
                           write_board(board, Notation::slashes));
  }
  return clearing;
}

DealsResult decide_deals(const StreamSpec& spec, std::uint64_t count, std::uint64_t node_budget,
                         int jobs) {
  const BoardStream stream = open_stream(spec);
  DealsResult result{count};
  std::mutex mutex;
  for_each_in_parallel(count, jobs, [&](std::size_t index) {
    throw_if_interrupted();
    const Board board = stream.at(index).board;
    const Stopwatch watch;
    const Clearing clearing = find_checked_clearing(board, spec.rules, node_budget);
    const double seconds = watch.seconds();

    const std::scoped_lock lock(mutex);
    result.clearable += clearing.outcome == Outcome::cleared ? 1 : 0;
    result.undecided += clearing.outcome == Outcome::undecided ? 1 : 0;
    result.nodes += clearing.nodes;
    result.total_seconds += seconds;
    if (seconds > result.longest_seconds) result.slowest_index = index;
    result.longest_seconds = std::max(result.longest_seconds, seconds);
  });
  return result;
}

}  // namespace shisen
