// Runs the blocks of a schedule on several threads, with the same result at any number of them.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <string>
#include <variant>
#include <vector>

#include "base/clock.hpp"
#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "crosscheck/schedule.hpp"

namespace shisen {

inline constexpr double no_time_limit = std::numeric_limits<double>::infinity();

/// What came of one block. Each kind of work has its own tally, which has `+=` and a `size()`: the
/// number of items, such as boards or deals, that it counts.
template <typename TallyType, typename FindingType = std::monostate>
struct BlockResult {
  using Tally = TallyType;
  using Finding = FindingType;

  Tally tally;
  std::vector<Finding> findings;  ///< Any of these ends the run.
  std::string log;                ///< Lines about its items, if the work keeps any.
};

/// Called now and then, with the items done since the last call: whether to go on.
using KeepGoing = std::function<bool(std::uint64_t)>;

template <typename Block>
using BlockWork = std::function<Block(IndexRange, const KeepGoing&)>;

/// The first blocks of a schedule, all passed: a place from which a run can go on.
template <typename Tally>
struct ResumePoint {
  std::uint64_t blocks = 0;
  Tally tally;
};

template <typename Block>
struct BlockOptions {
  int jobs = 1;
  double seconds = no_time_limit;
  ResumePoint<typename Block::Tally> resume_from;
  /// Called for each block that passed, in order, before any resume point counts it.
  std::function<void(const Block&)> on_passed;
  /// Called on the caller's thread, about ten times a second, with the items done so far.
  std::function<void(const ResumePoint<typename Block::Tally>&, std::uint64_t)> on_progress;
};

template <typename Block>
struct BlocksDone {
  ResumePoint<typename Block::Tally> passed;
  Block::Tally tally;  ///< Also of the blocks that failed or were cut short.
  std::vector<typename Block::Finding> findings;
  bool complete = false;  ///< Every block of the schedule passed.
};

/// Threads take blocks as they come, and the results are added up in the order of the blocks.
template <typename Block>
class BlockScheduler {
 public:
  BlockScheduler(const Schedule& schedule, const BlockOptions<Block>& options)
      : schedule_(schedule),
        options_(options),
        next_block_(options.resume_from.blocks),
        end_block_(schedule.blocks()),
        items_done_(options.resume_from.tally.size()),
        passed_(options.resume_from) {}

  BlocksDone<Block> run(const std::function<BlockWork<Block>()>& make_work) {
    if (options_.jobs == 1 && !options_.on_progress) {
      take_blocks(make_work());
      return conclude();
    }
    auto threads = std::async(std::launch::async, [&] {
      const auto count = std::min<std::uint64_t>(options_.jobs, end_block_ - next_block_);
      for_each_in_parallel(count, options_.jobs, [&](std::size_t) { take_blocks(make_work()); });
    });
    try {
      while (threads.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        if (options_.on_progress) options_.on_progress(passed_so_far(), items_done_);
      }
    } catch (...) {
      end_block_ = 0;
      throw;
    }
    threads.get();
    return conclude();
  }

 private:
  struct Finished {
    Block result;
    std::exception_ptr error;

    bool failed() const { return error || !result.findings.empty(); }
  };

  bool is_wanted(std::uint64_t block) const {
    return block < end_block_ && !is_interrupted() && watch_.seconds() < options_.seconds;
  }

  void take_blocks(const BlockWork<Block>& work) {
    for (std::uint64_t block = next_block_++; is_wanted(block); block = next_block_++) {
      Finished finished;
      try {
        finished.result = work(schedule_.block(block), [&](std::uint64_t items) {
          items_done_ += items;
          return is_wanted(block);
        });
      } catch (const Interrupted&) {
        return;
      } catch (...) {
        finished.error = std::current_exception();
      }
      collect(block, std::move(finished));
    }
  }

  void collect(std::uint64_t block, Finished finished) {
    const std::scoped_lock lock(mutex_);
    if (finished.failed()) end_block_ = std::min(end_block_.load(), block);
    waiting_.emplace(block, std::move(finished));
    while (waiting_.contains(passed_.blocks) && pass_next(waiting_.at(passed_.blocks))) {
      waiting_.erase(passed_.blocks++);
    }
  }

  // False if the block failed or was cut short.
  bool pass_next(Finished& next) {
    const bool is_whole = next.result.tally.size() == schedule_.block(passed_.blocks).count;
    if (next.failed() || !is_whole) return false;
    try {
      if (options_.on_passed) options_.on_passed(next.result);
    } catch (...) {
      next.error = std::current_exception();
      end_block_ = 0;
      return false;
    }
    passed_.tally += next.result.tally;
    return true;
  }

  ResumePoint<typename Block::Tally> passed_so_far() {
    const std::scoped_lock lock(mutex_);
    return passed_;
  }

  BlocksDone<Block> conclude() {
    BlocksDone<Block> done{.passed = passed_,
                           .tally = passed_.tally,
                           .complete = passed_.blocks == schedule_.blocks()};
    for (auto& [block, finished] : waiting_) {
      if (finished.error) std::rethrow_exception(finished.error);
      done.tally += finished.result.tally;
      done.findings = std::move(finished.result.findings);
      if (!done.findings.empty()) break;
    }
    return done;
  }

  const Schedule& schedule_;
  const BlockOptions<Block>& options_;
  Stopwatch watch_;
  std::atomic<std::uint64_t> next_block_;
  std::atomic<std::uint64_t> end_block_;
  std::atomic<std::uint64_t> items_done_;

  std::mutex mutex_;  ///< Guards the two below.
  ResumePoint<typename Block::Tally> passed_;
  std::map<std::uint64_t, Finished> waiting_;
};

/// Each thread makes its own BlockWork. The run stops at the first finding in the order of the
/// schedule. So unless time runs out or it is interrupted, the result is the same at any number of
/// jobs. With one job and no `on_progress`, all happens on the caller's thread.
template <typename Block>
BlocksDone<Block> run_blocks(const std::function<BlockWork<Block>()>& make_work,
                             const Schedule& schedule, const BlockOptions<Block>& options) {
  return BlockScheduler<Block>(schedule, options).run(make_work);
}

}  // namespace shisen
