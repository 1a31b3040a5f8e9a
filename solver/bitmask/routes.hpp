#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "board/rules.hpp"
#include "solver/bitmask/survey.hpp"

namespace shisen::bitmask {

/// Bit L is letter L. The top bit is a blocker that never leaves, such as a wall.
using LetterSet = std::uint32_t;
inline constexpr LetterSet for_good = LetterSet{1} << 31;

/// What blocks each letter's two routes from its tile `a` to its tile `b`:
///
///     a 1 1 1     1: along the row of a, then the column of b
///     2 . . 1
///     2 2 2 b     2: along the column of a, then the row of b
struct Blockers {
  alignas(64) std::array<LetterSet, 32> row_first{};
  alignas(64) std::array<LetterSet, 32> column_first{};
};

/// The rectangle that a pair spans, both ends included.
struct Span {
  int top;
  int bottom;
  int left;
  int right;
};

struct WallsOnRoutes {
  bool row_first = false;
  bool column_first = false;
};

/// The `count` lowest bits, for any count.
constexpr Word lowest_bits(int count) {
  const int bits = std::clamp(count, 0, word_bits);
  return ((Word{1} << (bits % word_bits)) - 1) | -Word(bits / word_bits);
}

template <typename Kernel>
WallsOnRoutes find_walls(const WallMap& walls, Cell a, Cell b, Span span) {
  const auto down_column = [&](unsigned col) {
    const Word* const words = walls.strip(static_cast<int>(col / word_bits)) + span.top;
    return Kernel::any_has(words, span.bottom - span.top + 1, Word{1} << (col % word_bits));
  };
  Word in_row_of_a = 0;
  Word in_row_of_b = 0;
  for (int strip = 0; strip < walls.strips(); ++strip) {
    const int first = strip * word_bits;
    const Word columns = lowest_bits(span.right + 1 - first) ^ lowest_bits(span.left - first);
    in_row_of_a |= walls.strip(strip)[a.row] & columns;
    in_row_of_b |= walls.strip(strip)[b.row] & columns;
  }
  return {in_row_of_a != 0 || down_column(b.col), in_row_of_b != 0 || down_column(a.col)};
}

constexpr LetterSet blocker_set(TileSet tiles, bool permanent) {
  return static_cast<LetterSet>(tiles | tiles >> partner_offset) | (permanent ? for_good : 0);
}

template <typename Kernel>
void find_blockers(const Survey& survey, const Rules& rules, Blockers& blockers) {
  for (LetterSet rest = survey.letters(); rest != 0; rest &= rest - 1) {
    const int letter = std::countr_zero(rest);
    const Cell a = survey.cell_of(letter);
    const Cell b = survey.cell_of(letter + partner_offset);
    const Span span{std::min(a.row, b.row), std::max(a.row, b.row), std::min(a.col, b.col),
                    std::max(a.col, b.col)};

    WallsOnRoutes walls;
    if (survey.has_walls()) walls = find_walls<Kernel>(survey.walls(), a, b, span);
    if (rules.bends == 0 && a.row != b.row && a.col != b.col) walls = {true, true};

    const TileSet own = (TileSet{1} << partner_offset | 1) << letter;
    const TileSet inside =
        survey.in_rows(span.top, span.bottom) & survey.in_cols(span.left, span.right) & ~own;
    const auto through = [&](Cell corner) {
      return inside &
             (survey.in_rows(corner.row, corner.row) | survey.in_cols(corner.col, corner.col));
    };
    blockers.row_first[letter] = blocker_set(through({a.row, b.col}), walls.row_first);
    blockers.column_first[letter] = blocker_set(through({b.row, a.col}), walls.column_first);
  }
}

}  // namespace shisen::bitmask
