// The tuned solver, and its back ends for each instruction set.
#pragma once

#include <span>
#include <string>

#include "solver/solver.hpp"

/// The tuned solver, for two tiles of a kind and at most one bend. It reads each cell once
/// (scan.hpp, wall_map.hpp), reduces each route to a mask of what blocks it (routes.hpp) and
/// plays on the masks alone (play.hpp). Unlike other solvers it takes any rows: the scan validates
/// them in passing, and throws InvalidBoard.
namespace shisen::bitmask {

struct Backend {
  std::string name;
  SolveFunction* solve = nullptr;
};

/// Those that this processor can run, the best first. The last is always "scalar".
std::span<const Backend> backends();

Solved solve_scalar(const Rows& rows, const Rules& rules);

}  // namespace shisen::bitmask
