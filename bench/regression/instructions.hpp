#pragma once

#include "bench/regression/live.hpp"
#include "harness/program.hpp"

namespace shisen {

/// Instructions a board under Callgrind, from the call of the solution to its answer, on the first
/// boards of the set. The program must be C++. Throws SetupError.
double count_instructions(const Program& program, const BoardSet& set, std::size_t boards);

/// Counts are exact, so the interval is a point.
Comparison compare_counts(std::string name, double old_count, double new_count, double threshold);

}  // namespace shisen
