// The plain oracle: the rules and nothing else, to be held against the problem statement.
#pragma once

#include <cstdint>

#include "board/answer.hpp"
#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

/// A few tenths of a second.
inline constexpr std::int64_t default_plain_steps = 100'000'000;

/// The rows must be a legal board under the rules. It is undecided after `max_steps`, of which one
/// is about one look at a cell. An impossible board with n free pairs takes n! orders.
Solved solve_plainly(const Rows& rows, const Rules& rules,
                     std::int64_t max_steps = default_plain_steps);

}  // namespace shisen
