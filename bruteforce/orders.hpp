// Two measures of a board: the orders that clear it, and its depth.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

inline constexpr std::uint64_t default_order_positions = 4'000'000;

using OrderHandler = std::function<void(const std::string&)>;

/// How many rounds it takes to clear a legal board, if each removes all the pairs that are free:
/// its longest chain of pairs that wait on each other. Nothing if it is impossible. Throws Error
/// unless greedy play is exact.
std::optional<int> chain_depth(const Board& board, const Rules& rules);

/// How many sequences of moves clear a legal board, in decimal. Nothing if that means meeting more
/// positions than the budget, which takes two bends, four copies, gravity, or over 26 pairs that
/// wait on each other.
std::optional<std::string> count_orders(const Board& board, const Rules& rules,
                                        std::uint64_t budget = default_order_positions);

/// The first orders, alphabetically, of a board whose count is known. If several sequences of moves
/// have the same letters, that order comes once for each.
void list_orders(const Board& board, const Rules& rules, std::uint64_t wanted,
                 const OrderHandler& on_order);

}  // namespace shisen
