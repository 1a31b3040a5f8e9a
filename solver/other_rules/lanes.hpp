// The path code of `greedy`, the strategies and the searches for a clearing.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

/// Path finding with up to two bends and a ring. Every path with up to two
/// bends is a lane that both ends can slide onto:
///
///     a - +
///         |      a slides along its row, b along its own, and the lane between them is clear
///         + - - b
class Lanes {
 public:
  Lanes(const Rows& rows, const Rules& rules)
      : bends_(rules.bends),
        stride_(size_of(rows).cols + 4),
        cells_((rows.size() + 4) * stride_, wall_cell) {
    const auto [height, width] = size_of(rows);
    for (int row = -1; rules.ring && row <= height; ++row) {
      std::fill_n(&cells_[index_of({row, -1})], width + 2, empty_cell);
    }
    for (int row = 0; row < height; ++row) {
      std::ranges::copy(rows[row], &cells_[index_of({row, 0})]);
    }
  }

  char at(Cell cell) const { return cells_[index_of(cell)]; }
  void set(Cell cell, char content) { cells_[index_of(cell)] = content; }

  /// Whether a path joins the two cells. What they hold themselves is ignored.
  bool connects(Cell a, Cell b) const {
    return has_lane(index_of(a), b.col - a.col, 1, b.row - a.row, stride_) ||
           has_lane(index_of(a), b.row - a.row, stride_, b.col - a.col, 1);
  }

 private:
  int index_of(Cell cell) const { return (cell.row + 2) * stride_ + cell.col + 2; }

  // How many empty cells follow `from`, up to `max`.
  int run(int from, int step, int max) const {
    int count = 0;
    while (count < max && cells_[from += step] == empty_cell) ++count;
    return count;
  }

  // Seen from a, b lies `shift` steps along the slide and `length` steps down the lane.
  bool has_lane(int a, int shift, int slide, int length, int lane) const {
    if (length == 0) return false;
    const int b = a + shift * slide + length * lane;
    const int reach = bends_ == 2 ? 2 * max_side : std::abs(shift);
    const int first = std::max(-run(a, -slide, reach), shift - run(b, -slide, reach));
    const int last = std::min(run(a, slide, reach), shift + run(b, slide, reach));
    const int between = std::abs(length) - 1;
    for (int offset = first; offset <= last; ++offset) {
      const int bends = int{offset != 0} + int{offset != shift};
      if (bends <= bends_ &&
          run(a + offset * slide, length > 0 ? lane : -lane, between) == between) {
        return true;
      }
    }
    return false;
  }

  int bends_;
  int stride_;
  std::vector<char> cells_;
};

}  // namespace shisen
