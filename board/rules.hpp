#pragma once

#include <string>

namespace shisen {

/// Which pairs may leave the board. The defaults are the judge's rules.
struct Rules {
  int bends = 1;      ///< The most bends that a path may have.
  bool ring = false;  ///< Whether a path may use a ring of empty cells round the board.
  int copies = 2;     ///< The most tiles that share a letter.

  constexpr bool operator==(const Rules&) const = default;
};

inline constexpr Rules judge_rules{};

/// With two tiles of a kind, removing a pair never blocks another (docs/algorithms.md).
constexpr bool greedy_is_exact(const Rules& rules) { return rules.copies == 2; }

inline std::string describe(const Rules& rules) {
  return std::to_string(rules.bends) + (rules.bends == 1 ? " bend, " : " bends, ") +
         (rules.ring ? "a ring, " : "no ring, ") + std::to_string(rules.copies) + " copies";
}

}  // namespace shisen
