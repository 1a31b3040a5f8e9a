#pragma once

#include <bit>

#include "solver/bitmask/routes.hpp"

namespace shisen::bitmask {

/// The twin of the vector kernel, and the statement of what each operation must do.
struct ScalarKernel {
  /// Marks exactly `Window` cells.
  template <int Window>
  static Marks classify(const char* cells) {
    Marks marks;
    for (int i = 0; i < Window; ++i) {
      const Word wall = cells[i] == wall_cell ? 1 : 0;
      const Word filled = cells[i] != empty_cell ? 1 : 0;
      marks.walls |= wall << i;
      marks.tiles |= (filled ^ wall) << i;
    }
    return marks;
  }

  /// Whether any of `count` words has the bit. It may read WallMap::overrun words more.
  static bool any_has(const Word* words, int count, Word bit) {
    Word all = 0;
    for (int i = 0; i < count; ++i) all |= words[i];
    return (all & bit) != 0;
  }

  /// Standing letters that have a clear route. The smallest is among them; others may be left out.
  static LetterSet free_letters(const Blockers& blockers, LetterSet standing) {
    const LetterSet present = standing | for_good;
    for (LetterSet rest = standing; rest != 0; rest &= rest - 1) {
      const int letter = std::countr_zero(rest);
      const LetterSet fewest =
          std::min(blockers.row_first[letter] & present, blockers.column_first[letter] & present);
      if (fewest == 0) return rest & -rest;
    }
    return 0;
  }
};

}  // namespace shisen::bitmask
