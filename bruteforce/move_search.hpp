// The oracle's search when a letter may have four tiles, or tiles fall.
#pragma once

#include <cstdint>

#include "board/answer.hpp"
#include "bruteforce/field.hpp"

namespace shisen {

/// Backtracking under any rules. The first clearing found need not be the answer,
/// so it takes the least over every move of the smallest letter that leads to one, and remembers
/// each position. Undecided past `budget` positions. Leaves the field as it was.
Solved search_moves(Field& field, std::uint64_t budget);

}  // namespace shisen
