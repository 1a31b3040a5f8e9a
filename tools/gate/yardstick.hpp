// Fixed work that is timed in turns with a solution, to tell the machine's changes from the code's.
#pragma once

#include "bench/board_set.hpp"

namespace shisen {

/// The name under which `shisen worker` runs it.
inline constexpr std::string_view yardstick_name = "yardstick";

/// Solves a legal board, in the plain way that most solutions do.
std::string solve_as_yardstick(const Rows& rows);

const BoardSet& yardstick_boards();

/// Its version, and how it was compiled. Ratios are compared only if this is the same.
std::string yardstick_id();

}  // namespace shisen
