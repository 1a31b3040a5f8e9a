// shisen_benchmarks: an ordinary Google Benchmark program. In every benchmark, an iteration is one
// board.
#pragma once

#include <benchmark/benchmark.h>

#include <stdexcept>

namespace shisen {

/// Ends the program. Google Benchmark's own way to report an error would leave the exit status 0.
class WrongAnswer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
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

/// Solve/SOLVER/SET, Floor/memchr/SET, Side/SOLVER/N, Pairs/SOLVER/N and Backtrack/ORACLE/N.
void register_solver_benchmarks();
/// Generate/FAMILY, Read/NOTATION and CrossCheck/SIDE.
void register_suite_benchmarks();

}  // namespace shisen
