// Counts a native solution's instructions with Valgrind's Callgrind, from each call to its answer.
#pragma once

#include "harness/program.hpp"

namespace shisen {

/// Instructions per board. Throws SetupError, which says why they cannot be counted.
double count_instructions(const Submission& submission, std::span<const Board> boards);

/// Where they are spent, over all the boards. A call into a library is charged to the user's line
/// that makes it, if the program has debug information. Throws as above.
std::vector<Cost> locate_instructions(const Program& program, std::span<const Board> boards);

}  // namespace shisen
