// Counts a solution's instructions, for machines on which time cannot be trusted.
#pragma once

#include "bench/board_set.hpp"
#include "harness/program.hpp"

namespace shisen {

/// Instructions per board under Callgrind, from the call of the solution to its answer, on the
/// first boards of the set. The submission must be a native program. Throws SetupError.
double count_instructions(const Submission& submission, const BoardSet& set, std::size_t boards);

}  // namespace shisen
