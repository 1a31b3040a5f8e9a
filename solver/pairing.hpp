// Decides whether a board with four tiles of a kind can be cleared.
#pragma once

#include <cstdint>
#include <vector>

#include "board/answer.hpp"
#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

struct Clearing {
  Outcome outcome = Outcome::undecided;
  std::vector<Move> moves;  ///< One way to clear the board; not the alphabetically first.
  std::uint64_t nodes = 0;
};

inline constexpr std::uint64_t default_pairing_nodes = 1'000'000;

/// Decides whether a legal board can be cleared at all. Once it is settled which
/// tiles pair up, greedy play is exact; so this searches over pairings, of which four tiles have
/// three, and not over orders. docs/algorithms.md explains the pruning. Undecided past the budget.
Clearing find_clearing(const Rows& rows, const Rules& rules,
                       std::uint64_t node_budget = default_pairing_nodes);

}  // namespace shisen
