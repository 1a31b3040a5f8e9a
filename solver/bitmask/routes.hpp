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

/// The letters whose route of each kind is closed for ever.
struct ClosedRoutes {
  LetterSet row_first = 0;
  LetterSet column_first = 0;

  LetterSet both() const { return row_first & column_first; }
};

/// Stops at the first letter that can never leave. Nothing else here or below branches on where the
/// tiles stand, since the processor could not predict it.
template <typename Walls>
ClosedRoutes find_closed_routes(const Scan<Walls>& scan, const Rules& rules) {
  ClosedRoutes closed;
  if (!scan.has_walls() && rules.bends > 0) return closed;
  for (LetterSet rest = scan.letters(); rest != 0 && closed.both() == 0; rest &= rest - 1) {
    const auto letter = static_cast<unsigned>(std::countr_zero(rest));
    const PackedCell a = scan.cell_of(letter);
    const PackedCell b = scan.cell_of(letter + partner_offset);
    Walled walled = scan.has_walls() ? scan.walls().on_routes(a, b) : Walled{};
    if (rules.bends == 0 && a.row() != b.row() && a.col() != b.col()) walled = {true, true};
    closed.row_first |= LetterSet{walled.row_first} << letter;
    closed.column_first |= LetterSet{walled.column_first} << letter;
  }
  return closed;
}

template <typename Walls>
void find_blockers(const Scan<Walls>& scan, ClosedRoutes closed, Blockers& blockers) {
  for (LetterSet rest = scan.letters(); rest != 0; rest &= rest - 1) {
    const LetterSet own = rest & -rest;
    const auto letter = static_cast<unsigned>(std::countr_zero(rest));
    const PackedCell a = scan.cell_of(letter);
    const PackedCell b = scan.cell_of(letter + partner_offset);
    // These lack the last row and column of the rectangle, where a route has only an end or its
    // corner.
    const TileSet in_rows = scan.above(a.row()) ^ scan.above(b.row());
    const TileSet in_cols = scan.left_of(a.col()) ^ scan.left_of(b.col());
    const auto through = [&](std::size_t row, std::size_t col, LetterSet closed_ones) {
      const TileSet in_row = scan.above(row) ^ scan.above(row + 1);
      const TileSet in_col = scan.left_of(col) ^ scan.left_of(col + 1);
      const LetterSet letters = letters_of((in_row & (in_cols | in_col)) | (in_col & in_rows));
      return (letters & ~own) | (closed_ones >> letter & 1) * permanent_blocker;
    };
    blockers.row_first[letter] = through(a.row(), b.col(), closed.row_first);
    blockers.column_first[letter] = through(b.row(), a.col(), closed.column_first);
  }
}

}  // namespace shisen::bitmask
