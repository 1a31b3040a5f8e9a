#pragma once

#include <functional>

#include "bench/passes.hpp"

namespace shisen {

/// What each of some boards costs a solution. They are measured together, so that they compare.
using CostFunction = std::function<std::vector<double>(const std::vector<Board>&)>;

/// Seconds, the least of several interleaved calls. Throws WrongWhileTimed.
CostFunction time_cost(const Submission& submission, const Rules& rules);

struct ClimbOptions {
  Size size;
  int pairs = 0;
  Rules rules;
  std::uint64_t seed = 0;
  /// Asked before each step, with the steps taken so far.
  std::function<bool(std::uint64_t)> go_on;
};

struct HardestBoard {
  Board board;
  double cost = 0;
  double random_cost = 0;  ///< The median over uniform boards of the same size and pairs.
  std::uint64_t steps = 0;
};

/// Starts from the costliest of some boards of every family. Each step tries a few small changes,
/// and keeps the costliest. Both costs are measured afresh at the end, so that luck does not
/// inflate them.
HardestBoard climb(const CostFunction& cost_of, const ClimbOptions& options);

}  // namespace shisen
