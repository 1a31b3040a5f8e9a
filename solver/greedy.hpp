#pragma once

#include "solver/solver.hpp"

namespace shisen {

/// Takes the smallest letter that can be removed and, of its pairs that connect, the first in
/// reading order. It supports any rules, but with four tiles of a kind it is not exact.
Solved solve_greedily(const Rows& rows, const Rules& rules);

}  // namespace shisen
