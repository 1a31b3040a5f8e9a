// The second step of bitmask: what blocks each route, as a mask of letters.
#pragma once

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
///
/// The entries of absent letters are left unset. Vectors load them, but the results are masked off.
struct Blockers {
  alignas(64) std::array<LetterSet, 32> row_first;
  alignas(64) std::array<LetterSet, 32> column_first;
};

constexpr LetterSet letters_of(TileSet tiles) {
  return static_cast<LetterSet>(tiles | tiles >> partner_offset);
}

/// Stops at the first letter that can never leave, and returns it as a set; 0 if there is none.
/// Nothing else branches on where the tiles stand, since the processor could not predict it.
template <bool HasWalls, bool StraightOnly, typename Walls>
LetterSet find_blockers(const Scan<Walls>& scan, Blockers& blockers) {
  for (LetterSet rest = scan.letters(); rest != 0; rest &= rest - 1) {
    const LetterSet own = rest & -rest;
    const auto letter = static_cast<unsigned>(std::countr_zero(rest));
    const PackedCell a = scan.cell_of(letter);
    const PackedCell b = scan.cell_of(letter + partner_offset);
    // These lack the last row and column of the rectangle, where a route has only an end or its
    // corner.
    const TileSet in_rows = scan.above(a.row()) ^ scan.above(b.row());
    const TileSet in_cols = scan.left_of(a.col()) ^ scan.left_of(b.col());
    const auto through = [&](std::size_t row, std::size_t col) {
      const TileSet in_row = scan.above(row) ^ scan.above(row + 1);
      const TileSet in_col = scan.left_of(col) ^ scan.left_of(col + 1);
      return letters_of((in_row & (in_cols | in_col)) | (in_col & in_rows)) & ~own;
    };
    LetterSet row_first = through(a.row(), b.col());
    LetterSet column_first = through(b.row(), a.col());
    if constexpr (HasWalls) {
      const auto [by_row, by_column] = scan.walls().on_routes(a, b);
      row_first |= permanent_blocker * LetterSet{by_row};
      column_first |= permanent_blocker * LetterSet{by_column};
      if ((row_first & column_first & permanent_blocker) != 0) return own;
    }
    if (StraightOnly && a.row() != b.row() && a.col() != b.col()) return own;
    blockers.row_first[letter] = row_first;
    blockers.column_first[letter] = column_first;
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
