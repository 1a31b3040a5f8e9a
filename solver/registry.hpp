#pragma once

#include <span>
#include <string_view>

#include "solver/solver.hpp"

namespace shisen {

/// Every solver that this machine can run, the fastest first.
std::span<const Solver> solvers();

/// Null if there is none of that name.
const Solver* find_solver(std::string_view name);

}  // namespace shisen
