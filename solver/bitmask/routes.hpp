// The second step of bitmask: what blocks each route, as a mask of letters.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "board/rules.hpp"
#include "solver/bitmask/scan.hpp"

namespace shisen::bitmask {

/// Bit L is letter L. The top bit is a blocker that never leaves, such as a wall.
using LetterSet = std::uint32_t;
inline constexpr LetterSet permanent_blocker = LetterSet{1} << 31;

/// What blocks each letter's two routes from its tile `a` to its tile `b`:
///
///     a 1 1 1     1: along the row of a, then the column of b
///     2 . . 1
///     2 2 2 b     2: along the column of a, then the row of b
struct Blockers {
  alignas(64) std::array<LetterSet, 32> row_first{};
  alignas(64) std::array<LetterSet, 32> column_first{};
};

constexpr LetterSet letters_of(TileSet tiles) {
  return static_cast<LetterSet>(tiles | tiles >> partner_offset);
}

/// Stops at the first letter that can never leave, and returns it as a set; 0 if there is none.
/// No other branch depends on where the tiles stand: none could be predicted.
template <bool HasWalls, bool StraightOnly, typename Walls>
LetterSet find_blockers(const Scan<Walls>& scan, Blockers& blockers) {
  for (LetterSet rest = scan.letters(); rest != 0; rest &= rest - 1) {
    const auto letter = static_cast<unsigned>(std::countr_zero(rest));
    const Place a = scan.place_of(letter);
    const Place b = scan.place_of(letter + partner_offset);
    const std::size_t top = std::min(a.row(), b.row());
    const std::size_t left = std::min(a.col(), b.col());
    const Span span{.top = top,
                    .bottom = a.row() + b.row() - top,
                    .left = left,
                    .right = a.col() + b.col() - left};
    const TileSet inside = scan.in_rows(top, span.bottom) & scan.in_cols(left, span.right);

    const auto through = [&](std::size_t row, std::size_t col) {
      const TileSet on_legs = scan.in_rows(row, row) | scan.in_cols(col, col);
      LetterSet set = letters_of(inside & on_legs) ^ (rest & -rest);
      if constexpr (HasWalls)
        set |= permanent_blocker * LetterSet{scan.walls().any_in(row, col, span)};
      return StraightOnly && top != span.bottom && left != span.right ? permanent_blocker : set;
    };
    blockers.row_first[letter] = through(a.row(), b.col());
    blockers.column_first[letter] = through(b.row(), a.col());
    if ((blockers.row_first[letter] & blockers.column_first[letter] & permanent_blocker) != 0) {
      return rest & -rest;
    }
  }
  return 0;
}

template <typename Walls>
LetterSet find_blockers(const Scan<Walls>& scan, const Rules& rules, Blockers& blockers) {
  if (rules.bends == 0) {
    return scan.has_walls() ? find_blockers<true, true>(scan, blockers)
                            : find_blockers<false, true>(scan, blockers);
  }
  return scan.has_walls() ? find_blockers<true, false>(scan, blockers)
                          : find_blockers<false, false>(scan, blockers);
}

}  // namespace shisen::bitmask
