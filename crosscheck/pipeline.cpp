#include "crosscheck/pipeline.hpp"

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "base/clock.hpp"
#include "base/interrupt.hpp"

namespace shisen {
namespace {

// Threads take blocks as they come; results are folded in the order of the blocks.
class ParallelRun {
 public:
  ParallelRun(const std::function<BlockWork()>& make_work, const Schedule& schedule,
              const RunOptions& options)
      : make_work_(make_work),
        schedule_(schedule),
        options_(options),
        next_block_(options.resume_from.blocks),
        end_block_(schedule.blocks()),
        judged_(options.resume_from.tally.boards) {
    result_.resume_point = options.resume_from;
  }

  RunResult run() {
    if (options_.jobs == 1 && !options_.on_progress) {
      working_ = 1;
      work();
    } else {
      const auto threads = std::min<std::uint64_t>(options_.jobs, end_block_ - next_block_);
      std::vector<std::jthread> pool;
      working_ = threads;
      try {
        while (pool.size() < threads) pool.emplace_back([this] { work(); });
        supervise();
      } catch (...) {
        end_block_ = 0;
        throw;
      }
    }
    return conclude();
  }

 private:
  struct Finished {
    BlockResult result;
    std::exception_ptr error;

    bool failed() const { return error || !result.mismatches.empty(); }
  };

  bool is_wanted(std::uint64_t block) const {
    return block < end_block_ && !is_interrupted() && watch_.seconds() < options_.seconds;
  }

  void work() {
    const BlockWork run_block = make_work_();
    for (std::uint64_t block = next_block_++; is_wanted(block); block = next_block_++) {
      Finished finished;
      try {
        finished.result = run_block(schedule_.block(block), [&](std::uint64_t boards) {
          judged_ += boards;
          return is_wanted(block);
        });
      } catch (const Interrupted&) {
        break;
      } catch (...) {
        finished.error = std::current_exception();
      }
      collect(block, std::move(finished));
    }
    const std::scoped_lock lock(mutex_);
    --working_;
    changed_.notify_one();
  }

  void collect(std::uint64_t block, Finished finished) {
    const std::scoped_lock lock(mutex_);
    if (finished.failed()) end_block_ = std::min(end_block_.load(), block);
    waiting_.emplace(block, std::move(finished));

    ResumePoint& resume_point = result_.resume_point;
    for (auto next = waiting_.begin(); next != waiting_.end(); next = waiting_.erase(next)) {
      BlockResult& result = next->second.result;
      if (next->first != resume_point.blocks || next->second.failed()) break;
      if (result.tally.boards != schedule_.block(next->first).count) break;
      ++resume_point.blocks;
      resume_point.tally += result.tally;
      resume_point.new_log += result.log;
      result_.slowest.keep_slower(std::move(result.slowest));
    }
  }

  void supervise() {
    std::unique_lock lock(mutex_);
    while (
        !changed_.wait_for(lock, std::chrono::milliseconds(100), [&] { return working_ == 0; })) {
      if (!options_.on_progress) continue;
      const ResumePoint resume_point = result_.resume_point;
      result_.resume_point.new_log.clear();
      lock.unlock();
      options_.on_progress(resume_point, judged_);
      lock.lock();
    }
  }

  RunResult conclude() {
    result_.tally = result_.resume_point.tally;
    result_.complete = result_.resume_point.blocks == schedule_.blocks();
    for (auto& [block, finished] : waiting_) {
      if (finished.error) std::rethrow_exception(finished.error);
      result_.tally += finished.result.tally;
      result_.slowest.keep_slower(std::move(finished.result.slowest));
      result_.mismatches = std::move(finished.result.mismatches);
      if (!result_.mismatches.empty()) break;
    }
    return std::move(result_);
  }

  const std::function<BlockWork()>& make_work_;
  const Schedule& schedule_;
  const RunOptions& options_;
  Stopwatch watch_;
  std::atomic<std::uint64_t> next_block_;
  std::atomic<std::uint64_t> end_block_;
  std::atomic<std::uint64_t> judged_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::uint64_t working_ = 0;
  std::map<std::uint64_t, Finished> waiting_;
  RunResult result_;
};

}  // namespace

RunResult run_blocks(const std::function<BlockWork()>& make_work, const Schedule& schedule,
                     const RunOptions& options) {
  return ParallelRun(make_work, schedule, options).run();
}

RunResult run_pipeline(const CrossCheck& check, const Schedule& schedule,
                       const RunOptions& options) {
  const auto make_work = [&]() -> BlockWork {
    return std::bind_front(&BlockRunner::run, std::make_shared<BlockRunner>(check));
  };
  return run_blocks(make_work, schedule, options);
}

}  // namespace shisen
