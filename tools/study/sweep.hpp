// `study sweep`: how do the solvable share and the solvers' work vary with the board and the rules?
#pragma once

#include "base/progress.hpp"
#include "crosscheck/verdict.hpp"
#include "tools/study/study_table.hpp"
#include "tools/study/sweep_grid.hpp"

namespace shisen {

/// The row of no boards, which has every column.
Json blank_sweep_row();

struct Sweep {
  StudyTable table;             ///< No figure in it depends on the machine or the number of jobs.
  Json points = Json::array();  ///< Its rows, with the intervals of the path checks too.
  Strings solvers;              ///< Those that have path checks at some point.
  Evidence evidence;
  Strings axes;  ///< Those of the grid.
  Json crossings;
  std::vector<std::pair<StreamSpec, std::string>> skipped;  ///< Points that cannot be met, and why.

  /// Shares are rounded to whole walls, so on a small board two of them may give the same boards.
  bool repeats_a_point() const;
};

struct SweepOptions {
  std::uint64_t count = 1000;  ///< The first boards of each point.
  int jobs = 1;
  bool counts_checks = false;  ///< Whether every solver answers them too.
};

/// Throws std::logic_error if an exact solver is wrong.
Sweep run_sweep(const SweepGrid& grid, const SweepOptions& options, Progress& progress);

}  // namespace shisen
