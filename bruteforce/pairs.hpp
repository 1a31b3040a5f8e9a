// The oracle's view of a board on which each letter has two tiles.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "bruteforce/field.hpp"

namespace shisen {

/// Bit i stands for the i-th pair of the board in alphabetical order. The top bit is a wall.
using PairSet = std::uint64_t;
inline constexpr PairSet wall_bit = PairSet{1} << 63;

/// What stands on each of the two ways round the rectangle that a pair spans.
using Obstacles = std::array<PairSet, 2>;

constexpr bool has_open_way(const Obstacles& obstacles, PairSet standing) {
  return std::min(obstacles[0] & (standing | wall_bit), obstacles[1] & (standing | wall_bit)) == 0;
}

/// Says whether a pair connects while any given set of pairs stands.
class PairRoutes {
 public:
  PairRoutes() = default;
  PairRoutes(const Rows& rows, const Rules& rules) { load(rows, rules); }

  /// The rows must be a legal board, under rules for which greedy play is exact. Reuses the memory
  /// of the board before.
  void load(const Rows& rows, const Rules& rules);

  int count() const { return count_; }
  PairSet all() const { return (PairSet{1} << count_) - 1; }
  char letter(std::size_t pair) const { return letters_[pair]; }
  Move move_of(std::size_t pair) const {
    const std::uint64_t ends = ends_[slot_of(letters_[pair])];
    const auto part = [&](int shift) { return static_cast<std::uint16_t>(ends >> shift); };
    return {{part(48), part(32)}, {part(16), part(0)}};
  }
  /// Known only for up to one bend.
  const Obstacles& obstacles(std::size_t pair) const { return obstacles_[pair]; }

  bool connects(std::size_t pair, PairSet standing) {
    return has_two_bends_ ? connects_on_field(pair, standing)
                          : has_open_way(obstacles_[pair], standing);
  }

  /// A part of a stuck set that is stuck by itself, and so is quicker to check.
  PairSet stuck_part_of(PairSet stuck) const;

 private:
  static constexpr std::size_t slot_of(char content) { return static_cast<unsigned char>(content); }

  std::uint64_t find_tiles(const Rows& rows);
  Obstacles walk_round(const Rows& rows, Move move) const;
  bool connects_on_field(std::size_t pair, PairSet standing);

  int count_ = 0;
  bool has_two_bends_ = false;
  std::array<char, max_kinds> letters_{};
  std::array<Obstacles, max_kinds> obstacles_{};
  /// For each character, the last two cells that hold it, as row, column, row, column, in 16 bits
  /// each.
  std::array<std::uint64_t, 128> ends_{};
  std::array<PairSet, 128> bits_{};  ///< For each character.

  // Two bends allow too many routes to list, so they are looked for each time.
  Field field_;
  PairSet on_field_ = 0;
};

}  // namespace shisen
