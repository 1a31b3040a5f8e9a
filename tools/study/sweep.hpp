// `study sweep`: how do the solvable share and the solvers' work vary with the board and the rules?
#pragma once

#include "base/progress.hpp"
#include "crosscheck/verdict.hpp"
#include "tools/study/study_table.hpp"
#include "tools/study/sweep_grid.hpp"

namespace shisen {

/// How many rounds it takes to clear a board with two of a kind, if each removes all the pairs that
/// are free: its longest chain of pairs that wait on each other. Nothing if it is stuck.
std::optional<int> chain_depth(const Board& board, const Rules& rules);

/// The row of no boards, which has every column.
Json blank_sweep_row();

struct Sweep {
  StudyTable table;  ///< No figure in it depends on the machine or the number of jobs.
  Evidence evidence;
  Strings axes;  ///< Those of the grid.
  Json crossings;
  std::vector<std::pair<StreamSpec, std::string>> skipped;  ///< Points that cannot be met, and why.

  /// Shares are rounded to whole walls, so on a small board two of them may give the same boards.
  bool repeats_a_point() const;
};

/// On the first `count` boards of each point. Throws std::logic_error if an exact solver is wrong.
Sweep run_sweep(const SweepGrid& grid, std::uint64_t count, int jobs, Progress& progress);

}  // namespace shisen
