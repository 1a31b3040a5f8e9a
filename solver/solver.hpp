// What a greedy solver is, and the registry of them. Read restart.cpp first: it is the plainest.
// bitmask/ has the fastest, and other_rules/ the solver named `greedy`, which takes any rules.
#pragma once

#include <span>
#include <string>

#include "board/answer.hpp"
#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

/// The one signature of every solver. The rows are a legal board under rules that it supports.
using SolveFunction = Solved(const Rows& rows, const Rules& rules);

struct Solver {
  std::string name;
  std::string summary;
  SolveFunction* solve = nullptr;
  SupportedRules rules;
  bool is_back_end = false;  ///< A copy of another solver, fixed to one instruction set.
};

/// Every solver that this machine can run, the fastest first.
std::span<const Solver> solvers();

/// Null if there is none of that name.
const Solver* find_solver(std::string_view name);

}  // namespace shisen
