// What a board costs a solution: its time, its path checks or its instructions.
#pragma once

#include "tools/gate/passes.hpp"

namespace shisen {

enum class CostKind : std::uint8_t { time, checks, instructions };

/// The cost of each of some boards. They are measured together, so that they compare. A solution
/// may remember its answers, so none of its processes meets a board twice. Throws WrongWhileTimed.
using CostFunction = std::function<std::vector<double>(const std::vector<Board>&)>;

/// The submission must outlive it. Throws Error if it has no such cost.
CostFunction cost_function(CostKind kind, const Submission& submission, const Rules& rules);

}  // namespace shisen
