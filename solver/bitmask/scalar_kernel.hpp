// The kernel of bitmask without vector instructions.
#pragma once

#include <algorithm>
#include <bit>

#include "solver/bitmask/routes.hpp"

namespace shisen::bitmask {

/// The twin of the vector kernel, and the statement of what each operation must do.
struct ScalarKernel {
  /// Marks exactly `Window` cells, up to eight at a time in an ordinary word.
  template <int Window>
  static Marks classify(const char* cells) {
    constexpr int step = std::min(Window, 8);
    StripBits walls = 0;
    StripBits empties = 0;
    for (int first = 0; first < Window; first += step) {
      StripBits bytes = 0;
      for (int i = 0; i < step; ++i) {
        bytes |= StripBits{static_cast<std::uint8_t>(cells[first + i])} << 8 * i;
      }
      walls |= bytes_equal_to(bytes, wall_cell) << first;
      empties |= bytes_equal_to(bytes, empty_cell) << first;
    }
    return {.walls = walls, .tiles = ~StripBits{0} >> (word_bits - Window) & ~(walls | empties)};
  }

  /// Bit i says whether byte i has the value.
  static constexpr StripBits bytes_equal_to(StripBits bytes, char value) {
    constexpr StripBits ones = 0x0101010101010101;
    const StripBits differences = bytes ^ ones * value;
    const StripBits nonzero = ((differences & ones * 0x7F) + ones * 0x7F) | differences;
    return (~nonzero >> 7 & ones) * 0x0102040810204080 >> 56;
  }

  /// The standing letters that have a clear route.
  static LetterSet free_letters(const Blockers& blockers, LetterSet standing) {
    const LetterSet present = standing | permanent_blocker;
    LetterSet free = 0;
    for (LetterSet rest = standing; rest != 0; rest &= rest - 1) {
      const int letter = std::countr_zero(rest);
      const LetterSet fewest =
          std::min(blockers.row_first[letter] & present, blockers.column_first[letter] & present);
      free |= LetterSet{fewest == 0} << letter;
    }
    return free;
  }
};

}  // namespace shisen::bitmask
