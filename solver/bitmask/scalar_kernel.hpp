// The kernel of bitmask without vector instructions.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>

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
      std::memcpy(&bytes, cells + first, step);
      if constexpr (std::endian::native == std::endian::big) bytes = __builtin_bswap64(bytes);
      walls |= bytes_equal_to(bytes, wall_cell) << first;
      empties |= bytes_equal_to(bytes, empty_cell) << first;
    }
    return {.walls = walls, .tiles = ~StripBits{0} >> (word_bits - Window) & ~(walls | empties)};
  }

  /// One strip of several rows, laid over each other. If none has a tile there, neither has the
  /// result, and it has the walls of them all. Otherwise it has a tile, and its walls mean nothing.
  static Marks classify_overlay(std::span<const std::string> rows, int start) {
    // A wall differs from an empty cell in one bit, so only a tile sets another.
    static_assert(std::has_single_bit(unsigned{wall_cell ^ empty_cell}));
    constexpr std::uint64_t empties = 0x0101010101010101 * empty_cell;
    std::array<std::uint64_t, word_bits / 8> overlay{};
    for (std::size_t i = 0; i < overlay.size(); ++i) {
      for (const std::string& row : rows) {
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, &row[start + 8 * i], sizeof bytes);
        overlay[i] |= bytes ^ empties;
      }
      overlay[i] ^= empties;
    }
    return classify<word_bits>(reinterpret_cast<const char*>(overlay.data()));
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
