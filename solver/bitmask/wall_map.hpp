// Two stores for a board's walls, with the same members. A row is cut into strips of 64 cells.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "board/cell.hpp"

namespace shisen::bitmask {

/// One bit for each cell of a strip, the leftmost lowest.
using StripBits = std::uint64_t;
inline constexpr int word_bits = 64;

/// A cell in one word, so that it is stored and moved in one step.
struct PackedCell {
  std::uint32_t bits;

  static PackedCell at(std::uint32_t row, std::uint32_t col) { return {row << 16 | col}; }
  std::size_t row() const { return bits >> 16; }
  std::size_t col() const { return bits & 0xFFFF; }
};

/// Whether a wall stands on each of the routes from one tile to another.
struct Walled {
  bool row_first;
  bool column_first;
};

/// The bits of a strip that lie left of a column.
constexpr StripBits bits_before(std::size_t col, std::size_t strip) {
  const std::size_t count = col - std::min(col, strip * word_bits);
  return count >= word_bits ? ~StripBits{0} : (StripBits{1} << count) - 1;
}

/// For every size that the judge uses. It answers in constant time, and without a branch.
class CompactWalls {
 public:
  static constexpr int longest_side = 2 * word_bits - 1;

  explicit CompactWalls(Size size) : height_(size.rows) {}

  static int strips_of(int width) { return width > word_bits ? 2 : 1; }
  void set(std::size_t row, std::size_t strip, StripBits walls) {
    if (strip == 0) spans_[0][row][1] = 0;
    spans_[0][row][strip] = walls;
  }

  /// Call once all is set. Then any range of rows is the union of two spans, each 2^level high.
  void index() {
    for (std::size_t level = 0; 2U << level <= height_; ++level) {
      const Line* const upper = spans_[level].data();
      const Line* const lower = upper + (1U << level);
      Line* const both = spans_[level + 1].data();
      for (std::size_t row = 0; row + (2U << level) <= height_; ++row) {
        both[row] = {upper[row][0] | lower[row][0], upper[row][1] | lower[row][1]};
      }
    }
  }

  Walled on_routes(PackedCell a, PackedCell b) const {
    const std::size_t top = std::min(a.row(), b.row());
    const std::size_t end = std::max(a.row(), b.row()) + 1;
    const std::size_t level = std::bit_width((end - top) | 1) - 1;
    const Vector in_rows =
        load(spans_[level][top]) | load(spans_[level][end - (std::size_t{1} << level)]);
    // It lacks the last column, where a route has only an end or its corner.
    const Vector columns = left_of(a.col()) ^ left_of(b.col());
    const auto through = [&](std::size_t row, std::size_t col) {
      const Vector walls =
          (load(spans_[0][row]) & columns) | (in_rows & (left_of(col) ^ left_of(col + 1)));
      return (walls[0] | walls[1]) != 0;
    };
    return {.row_first = through(a.row(), b.col()), .column_first = through(b.row(), a.col())};
  }

 private:
  using Line = std::array<StripBits, 2>;
  using Vector [[gnu::vector_size(sizeof(Line))]] = StripBits;

  static Vector load(const Line& line) { return std::bit_cast<Vector>(line); }
  static Vector left_of(std::size_t column) {
    static constexpr auto before = [] {
      std::array<Line, longest_side + 1> lines{};
      for (std::size_t col = 0; col < lines.size(); ++col) {
        lines[col] = {bits_before(col, 0), bits_before(col, 1)};
      }
      return lines;
    }();
    return load(before[column]);
  }

  std::size_t height_;
  // By level, then by top row. Left uninitialised: clearing it would take as long as the scan.
  alignas(64) std::array<std::array<Line, longest_side + 1>, 7> spans_;
};

/// For any size. It walks the routes, which costs little beside the scan of so many cells.
class LargeWalls {
 public:
  static constexpr int longest_side = max_side;

  explicit LargeWalls(Size size) : strips_(strips_of(size.cols)), words_(strips_ * size.rows) {}

  static int strips_of(int width) { return (width - 1) / word_bits + 1; }
  void set(std::size_t row, std::size_t strip, StripBits walls) {
    words_[row * strips_ + strip] = walls;
  }
  void index() {}

  Walled on_routes(PackedCell a, PackedCell b) const {
    return {.row_first = on_route(a, b), .column_first = on_route(b, a)};
  }

 private:
  // Along the row of `from`, then the column of `to`.
  bool on_route(PackedCell from, PackedCell to) const {
    StripBits walls = 0;
    for (std::size_t strip = 0; strip < strips_; ++strip) {
      walls |= words_[from.row() * strips_ + strip] &
               (bits_before(from.col(), strip) ^ bits_before(to.col(), strip));
    }
    const std::size_t bottom = std::max(from.row(), to.row());
    for (std::size_t row = std::min(from.row(), to.row()); row <= bottom && walls == 0; ++row) {
      walls = words_[row * strips_ + to.col() / word_bits] >> to.col() % word_bits & 1;
    }
    return walls != 0;
  }

  std::size_t strips_;
  std::vector<StripBits> words_;
};

}  // namespace shisen::bitmask
