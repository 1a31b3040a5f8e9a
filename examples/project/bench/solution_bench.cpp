#include <benchmark/benchmark.h>
#include <shisen/shisen.hpp>

#include "tiles/solution.hpp"

namespace {

// An iteration is the whole set, so that a faster version meets the same boards as a slower one.
void solve(benchmark::State& state, const std::string& set) {
  const auto boards = shisen::benchmark_boards(set);
  while (state.KeepRunning()) {
    for (const auto& board : boards) benchmark::DoNotOptimize(solution(100, 100, board));
  }
}

BENCHMARK_CAPTURE(solve, open, "open");
BENCHMARK_CAPTURE(solve, walled, "walled");

}  // namespace
