// The timed loops, for Google Benchmark. In each, an iteration is one board.
#pragma once

#include <benchmark/benchmark.h>

#include <stdexcept>

#include "bench/board_set.hpp"
#include "crosscheck/shrunk_failure.hpp"

namespace shisen {

/// Ends the run. Google Benchmark's own way to report an error would leave the exit status 0.
struct WrongAnswer : std::runtime_error {
  explicit WrongAnswer(ShrunkFailure found)
      : std::runtime_error(found.solution + " is wrong " + describe(found)),
        failure(std::move(found)) {}

  ShrunkFailure failure;
};

/// The CSV reporter aborts at a counter that its first row lacks, so there all rows have the same.
/// Elsewhere they do not, since a counter that is always 0 puts NaN into JSON.
inline bool writes_csv = false;

/// The counters of every benchmark: boards and bytes, each per second.
inline void count_boards(benchmark::State& state, double bytes_per_board) {
  const auto boards = static_cast<double>(state.iterations());
  state.counters["boards"] = {boards, benchmark::Counter::kIsRate};
  if (writes_csv) state.counters["path_checks"] = 0;
  state.SetBytesProcessed(static_cast<std::int64_t>(boards * bytes_per_board));
}

/// A solver or an oracle goes round and round the set. Each of its answers is checked as it comes.
void solve_set(benchmark::State& state, const std::string& solver, const BoardSet& set);

/// The same for the floor, which only reads the boards.
void read_set(benchmark::State& state, const BoardSet& set);

}  // namespace shisen
