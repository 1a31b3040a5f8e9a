// Has Google Benchmark time solvers on sets of boards, and returns the times.
#pragma once

#include "base/progress.hpp"
#include "bench/board_set.hpp"
#include "crosscheck/shrunk_failure.hpp"
#include "crosscheck/verdict.hpp"

namespace shisen {

inline constexpr int repetitions = 8;
/// The least that each repetition takes.
inline constexpr double seconds_per_repetition = 0.004;

/// One solver on one set, in seconds of processor time per board.
struct SolverTime {
  std::string solver;
  std::size_t set = 0;          ///< An index into the sets.
  std::vector<double> samples;  ///< One for each repetition.
  double median = 0;
};

struct SolverTimes {
  std::vector<BoardSet> sets;
  std::vector<SolverTime> rows;  ///< By set, and then by solver. None after a wrong answer.
  std::vector<ShrunkFailure> failures;

  Verdict verdict() const;
};

/// Each of the `solvers` is a solver, an oracle or the floor. The repetitions of all rows are
/// shuffled together, so that a slow moment of the machine spoils no single row. After an
/// interruption there are no rows.
SolverTimes time_solvers(const Strings& solvers, std::vector<BoardSet> sets,
                         Progress& progress = no_progress);

}  // namespace shisen
