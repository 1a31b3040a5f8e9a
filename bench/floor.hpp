// The floor: what it costs merely to read a board, timed in the same way as the solutions.
#pragma once

#include "bench/board_set.hpp"

namespace shisen {

/// The name of its rows, under which `shisen worker` runs it too.
inline constexpr std::string_view floor_name = "memchr";

/// One memchr over the first row, for a character that is not there. The answer is empty.
std::string read_cells(const Rows& rows);

/// What it is given: each board as one row, which is the layout that is quickest to read.
BoardSet flattened(const BoardSet& set);

}  // namespace shisen
