// Decides whether a board is solvable, where the oracle would take too long.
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

inline constexpr std::uint64_t default_clearing_nodes = 1'000'000;

/// Both searches take a legal board, and are undecided past the budget. docs/algorithms.md explains
/// them.

/// Once it is settled which tiles pair up, greedy play is exact. So this searches over pairings and
/// not over orders. Four tiles can pair up in three ways. It refuses gravity.
Clearing search_pairings(const Rows& rows, const Rules& rules, std::uint64_t node_budget);

/// A beam search that widens until it finds a clearing, or has met every position.
Clearing search_with_beam(const Rows& rows, const Rules& rules, std::uint64_t node_budget);

/// Uses whichever of the two searches suits the rules.
inline Clearing find_clearing(const Rows& rows, const Rules& rules,
                              std::uint64_t node_budget = default_clearing_nodes) {
  return (rules.gravity ? search_with_beam : search_pairings)(rows, rules, node_budget);
}

}  // namespace shisen
