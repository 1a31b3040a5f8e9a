// A parallel loop.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

namespace shisen {

/// Calls `task(i)` for each i below `count`, on up to `jobs` threads. If one throws, the rest are
/// not started, and the exception is passed on.
template <typename Task>
void for_each_in_parallel(std::size_t count, int jobs, const Task& task) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (std::size_t i = next++; i < count; i = next++) task(i);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> threads(std::min<std::size_t>(jobs, count));
  for (auto& thread : threads) thread = std::async(std::launch::async, work);
  for (auto& thread : threads) thread.get();
}

}  // namespace shisen
