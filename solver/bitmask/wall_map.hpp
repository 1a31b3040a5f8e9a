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
using Word = std::uint64_t;
inline constexpr int word_bits = 64;

/// The rectangle that a pair spans, both ends included.
struct Span {
  std::size_t top;
  std::size_t bottom;
  std::size_t left;
  std::size_t right;
};

/// The bits of a strip that lie left of a column.
constexpr Word bits_before(std::size_t col, std::size_t strip) {
  const std::size_t count = col - std::min(col, strip * word_bits);
  return count >= word_bits ? ~Word{0} : (Word{1} << count) - 1;
}

/// For every size that the judge uses. It answers in constant time, and without a branch.
class CompactWalls {
 public:
  static constexpr int longest_side = 2 * word_bits - 1;

  explicit CompactWalls(Size size) : height_(size.rows) {}

  static int strips_of(int width) { return width > word_bits ? 2 : 1; }
  void set(std::size_t row, std::size_t strip, Word walls) {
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

  /// Whether a wall stands in this row or this column of the span.
  bool any_in(std::size_t row, std::size_t col, const Span& span) const {
    const std::size_t level = std::bit_width((span.bottom - span.top + 1) | 1) - 1;
    const Vector in_rows = load(spans_[level][span.top]) |
                           load(spans_[level][span.bottom + 1 - (std::size_t{1} << level)]);
    const Vector walls =
        (load(spans_[0][row]) & columns(span.left, span.right)) | (in_rows & columns(col, col));
    return (walls[0] | walls[1]) != 0;
  }

 private:
  using Line = std::array<Word, 2>;
  using Vector [[gnu::vector_size(sizeof(Line))]] = Word;

  static Vector load(const Line& line) { return std::bit_cast<Vector>(line); }
  static Vector columns(std::size_t first, std::size_t last) {
    static constexpr auto before = [] {
      std::array<Line, longest_side + 1> lines{};
      for (std::size_t col = 0; col < lines.size(); ++col) {
        lines[col] = {bits_before(col, 0), bits_before(col, 1)};
      }
      return lines;
    }();
    return load(before[last + 1]) ^ load(before[first]);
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
  void set(std::size_t row, std::size_t strip, Word walls) {
    words_[row * strips_ + strip] = walls;
  }
  void index() {}

  bool any_in(std::size_t row, std::size_t col, const Span& span) const {
    Word walls = 0;
    for (std::size_t strip = 0; strip < strips_; ++strip) {
      walls |= words_[row * strips_ + strip] &
               (bits_before(span.right + 1, strip) ^ bits_before(span.left, strip));
    }
    for (std::size_t each = span.top; each <= span.bottom && walls == 0; ++each) {
      walls = words_[each * strips_ + col / word_bits] >> col % word_bits & 1;
    }
    return walls != 0;
  }

 private:
  std::size_t strips_;
  std::vector<Word> words_;
};

}  // namespace shisen::bitmask
