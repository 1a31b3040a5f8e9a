#pragma once

#include "solver/solver.hpp"

// The three approaches of published solutions, for one bend and two tiles of a kind. Each has path
// code of its own, so that they check each other. Cost: the cells, plus pairs² × (rows + columns).
namespace shisen {

/// Each round tests every pair along both halves of its rectangle, and takes the smallest.
Solved solve_by_rounds(const Rows& rows, const Rules& rules);

/// Steps cell by cell between the pairs of an ordered map, erasing the first that connects.
Solved solve_with_ordered_map(const Rows& rows, const Rules& rules);

/// Tests open intervals down a sorted list of letters, going back to the top after each removal.
Solved solve_by_restarting(const Rows& rows, const Rules& rules);

}  // namespace shisen
