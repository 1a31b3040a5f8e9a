// `study sweep`: how do the solvable share and the solvers' work vary with the board and the rules?
#pragma once

#include "generators/stream.hpp"
#include "tools/study/study.hpp"

namespace shisen {

/// How many rounds it takes to clear a board with two of a kind, if each removes all the pairs that
/// are free: its longest chain of pairs that wait on each other. Nothing if it is stuck.
std::optional<int> chain_depth(const Board& board, const Rules& rules);

struct Sweep {
  StudyTable table;  ///< No figure in it depends on the machine or the number of jobs.
  std::vector<std::pair<StreamSpec, std::string>> skipped;  ///< Points that cannot be met, and why.
};

/// On the first `count` boards of each stream. Throws std::logic_error if an exact solver is wrong.
Sweep run_sweep(std::span<const StreamSpec> points, std::uint64_t count, int jobs,
                Progress& progress);

}  // namespace shisen
