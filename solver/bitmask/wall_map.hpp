// Two ways to know where the walls are, with the same members. A row is cut into strips of 64
// cells.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "board/board.hpp"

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

  explicit CompactWalls(const Rows& rows) : height_(rows.size()) {}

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
    // With std::max as well, GCC would branch.
    const std::size_t end = a.row() + b.row() - top + 1;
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

/// For any size. It knows only which columns have a wall in each band of rows, and reads the rest
/// of a route from the board.
class BandedWalls {
 public:
  static constexpr int longest_side = max_side;
  static constexpr int band_height = 8;

  explicit BandedWalls(const Rows& rows) : rows_(rows.data()) {
    for (std::size_t strip = 0; strip * word_bits < rows[0].size(); ++strip) {
      std::fill_n(bands_[strip].begin(), (rows.size() - 1) / band_height + 1, 0);
    }
  }

  void set(std::size_t row, std::size_t strip, StripBits walls) {
    bands_[strip][row / band_height] |= walls;
  }
  void index() {}

  Walled on_routes(PackedCell a, PackedCell b) const {
    const std::size_t top = std::min(a.row(), b.row());
    const std::size_t bottom = std::max(a.row(), b.row());
    const std::size_t left = std::min(a.col(), b.col());
    const std::size_t right = std::max(a.col(), b.col());
    const auto through = [&](std::size_t row, std::size_t col) {
      return std::memchr(&rows_[row][left], wall_cell, right - left) != nullptr ||
             in_column(col, top, bottom);
    };
    return {.row_first = through(a.row(), b.col()), .column_first = through(b.row(), a.col())};
  }

 private:
  bool in_column(std::size_t col, std::size_t top, std::size_t bottom) const {
    const auto& bands = bands_[col / word_bits];
    const auto has_wall = [&](StripBits walls) { return (walls >> col % word_bits & 1) != 0; };
    const std::size_t first = top / band_height;
    const std::size_t last = bottom / band_height;
    StripBits between = 0;
    for (std::size_t band = first + 1; band < last; ++band) between |= bands[band];
    // The route covers only a part of its first band, and of its last.
    const auto in_part_of = [&](std::size_t band) {
      const std::size_t end = std::min(bottom + 1, (band + 1) * band_height);
      return has_wall(bands[band]) &&
             std::any_of(rows_ + std::max(top, band * band_height), rows_ + end,
                         [&](const std::string& row) { return row[col] == wall_cell; });
    };
    return has_wall(between) || in_part_of(first) || in_part_of(last);
  }

  const std::string* rows_;
  /// By strip, then by band.
  std::array<std::array<StripBits, max_side / band_height + 1>, max_side / word_bits + 1> bands_;
};

}  // namespace shisen::bitmask
