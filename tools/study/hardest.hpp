// `study hardest`: which board costs a solution most?
#pragma once

#include "base/progress.hpp"
#include "tools/study/costs.hpp"
#include "tools/support/json.hpp"

namespace shisen {

struct ClimbOptions {
  Size size;
  int pairs = 0;
  Rules rules;
  std::uint64_t seed = 0;
  CostKind cost = CostKind::time;
  std::optional<std::uint64_t> steps;  ///< If set, the seconds do not matter.
  double seconds = 10;
};

struct HardestBoard {
  Board board;
  double cost = 0;
  double random_cost = 0;  ///< The median over uniform boards of the same size and pairs.
  std::uint64_t steps = 0;
  bool was_interrupted = false;   ///< Then the costs are those that the climb measured.
  std::vector<Failure> failures;  ///< If it gave a wrong answer, there is nothing else.

  double ratio() const { return cost / random_cost; }
};

/// The one row of its table.
Json json_of(const std::string& solution, const HardestBoard& hardest);

/// Starts from the costliest of some boards of every family. Each step tries a few small changes,
/// and keeps the costliest. Both costs are measured afresh at the end, so that luck inflates
/// neither.
HardestBoard find_hardest(const Submission& submission, const ClimbOptions& options,
                          Progress& progress);

}  // namespace shisen
