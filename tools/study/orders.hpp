// Counts and lists the orders that clear a board.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

inline constexpr std::uint64_t default_order_positions = 4'000'000;

struct OrderQuery {
  /// The most positions to hold, for the rules and boards that need a walk through them.
  std::uint64_t position_budget = default_order_positions;
  std::uint64_t max_listed = 0;
  /// Called with the count in decimal, or nothing if the budget ran out.
  std::function<void(const std::optional<std::string>&)> on_count;
  /// Then called with the first orders, alphabetically. If several sequences of moves have the
  /// same letters, that order comes once for each.
  std::function<void(const std::string&)> on_order;
};

/// Counts the sequences of moves that clear a legal board. Cost, with up to one bend, two of a
/// kind and no gravity: 2^k × k steps and 2^k × 16 bytes, for the largest group of k pairs, up to
/// 26, that wait on each other.
void count_orders(const Board& board, const Rules& rules, const OrderQuery& query);

}  // namespace shisen
