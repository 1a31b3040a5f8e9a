// The first step of bitmask: one pass that finds the tiles and the walls.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "board/board.hpp"
#include "solver/bitmask/wall_map.hpp"

namespace shisen::bitmask {

struct Marks {
  StripBits walls = 0;
  StripBits tiles = 0;  ///< Whatever is neither empty nor a wall.
};

/// One bit a tile: bit L is one tile of letter L, and bit 32 + L the other.
using TileSet = std::uint64_t;
inline constexpr int partner_offset = 32;

/// All that the solver needs of a board, from one pass over its cells. The arrays are left
/// uninitialised: clearing them would cost as much as solving a small board.
template <typename Walls>
class Scan {
 public:
  explicit Scan(const Rows& rows) : size_(size_of(rows)), walls_(rows) {}

  /// False if the rows are not a legal board.
  template <typename Kernel>
  bool read(const Rows& rows) {
    if constexpr (std::is_same_v<Walls, BandedWalls>) {
      if (size_.cols > 2 * word_bits) return read_bands<Kernel>(rows) && locate_tiles(rows);
    }
    if (size_.cols > 64) return read_rows<Kernel, 64>(rows) && locate_tiles(rows);
    if (size_.cols >= 16) return read_rows<Kernel, 16>(rows) && locate_tiles(rows);
    if (size_.cols >= 8) return read_rows<Kernel, 8>(rows) && locate_tiles(rows);
    if (size_.cols >= 4) return read_rows<Kernel, 4>(rows) && locate_tiles(rows);
    return read_rows<Kernel, 1>(rows) && locate_tiles(rows);
  }

  /// It is indexed only if the board has a wall.
  const Walls& walls() const { return walls_; }
  bool has_walls() const { return has_walls_; }
  std::uint32_t letters() const { return static_cast<std::uint32_t>(tiles_); }
  PackedCell cell_of(std::size_t tile) const { return cells_[tile]; }

  /// The tiles in the rows above one, and in the columns left of one.
  TileSet above(std::size_t row) const { return above_[row]; }
  TileSet left_of(std::size_t col) const { return left_of_[col]; }

 private:
  static constexpr int max_tiles = 2 * letter_count;
  static constexpr int rows_ahead = 12;

  // A row of one strip is read in windows, of which the last overlaps the one before.
  template <typename Kernel, int Window>
  static Marks marks_of(const char* cells, int width) {
    if constexpr (Window == word_bits) return Kernel::template classify<Window>(cells);
    Marks word;
    for (int col = 0; col < width; col += Window) {
      const int start = std::min(col, width - Window);
      const Marks window = Kernel::template classify<Window>(cells + start);
      word.walls |= window.walls << start;
      word.tiles |= window.tiles << start;
    }
    return word;
  }

  // Each row is an allocation of its own, so the processor cannot guess where the next one is.
  // Unless this is inlined at once, GCC finds that it has no effect, and drops every call.
  [[gnu::always_inline]] static void prefetch(const std::string& row, int width) {
    __builtin_prefetch(row.data());
    __builtin_prefetch(row.data() + width / 2);
    __builtin_prefetch(row.data() + width);
  }

  // For rows of up to two strips. To avoid a branch, every strip is written to the list of those
  // found, but the count goes up only if it holds a tile.
  template <typename Kernel, int Window>
  bool read_rows(const Rows& rows) {
    constexpr bool is_wide = Window == word_bits;
    const int height = size_.rows;
    const int width = size_.cols;
    // The last strip is loaded so that it ends with the row, and then shifted into place.
    const int overlap = 2 * word_bits - width;
    const std::string* const strings = rows.data();
    for (int row = 0; is_wide && row < std::min(rows_ahead, height); ++row)
      prefetch(strings[row], width);
    // These are for locate_tiles. It costs nothing while the first rows are on their way.
    clear(above_, size_.rows);
    clear(left_of_, size_.cols);
    StripBits any_wall = 0;
    std::size_t found = 0;
    for (int row = 0; row < height; ++row) {
      if (std::ssize(strings[row]) != width || found > max_tiles) return false;
      if (is_wide && row + rows_ahead < height) prefetch(strings[row + rows_ahead], width);
      const char* const cells = strings[row].data();
      const auto read_strip = [&](int strip, int shift) {
        const int start = strip * word_bits;
        const Marks marks = marks_of<Kernel, Window>(cells + start - shift, width);
        walls_.set(row, strip, marks.walls >> shift);
        any_wall |= marks.walls;
        found_tiles_[found] = marks.tiles >> shift;
        found_at_[found] = PackedCell::at(row, start);
        found += marks.tiles >> shift != 0 ? 1 : 0;
      };
      read_strip(0, 0);
      if (is_wide) read_strip(1, overlap);
    }
    has_walls_ = any_wall != 0;
    if (has_walls_) walls_.index();
    found_ = found;
    return found <= max_tiles;
  }

  // For wider rows, where few strips hold a tile. It looks at a strip of a whole band at once.
  template <typename Kernel>
  bool read_bands(const Rows& rows) {
    const auto [height, width] = size_;
    clear(above_, height);
    clear(left_of_, width);
    for (int top = 0; top < height; top += Walls::band_height) {
      const std::span band(&rows[top], std::min(Walls::band_height, height - top));
      if (std::ranges::any_of(band, [&](auto& row) { return std::ssize(row) != size_.cols; }))
        return false;
      for (int start = 0; start < width; start += word_bits) {
        const int loaded = std::min(start, width - word_bits);
        Marks all = Kernel::classify_overlay(band, loaded);
        if (all.tiles != 0) all.walls = read_strips<Kernel>(band, {top, start}, loaded);
        if (found_ > max_tiles) return false;
        walls_.set(top, start / word_bits, all.walls >> (start - loaded));
        has_walls_ |= all.walls != 0;
      }
    }
    return true;
  }

  // Notes the tiles in one strip of a band, and returns its walls. `first` is the top left cell of
  // the strip; the last strip of a row is `loaded` from further left.
  template <typename Kernel>
  StripBits read_strips(std::span<const std::string> band, Cell first, int loaded) {
    StripBits walls = 0;
    std::size_t found = found_;
    for (const std::string& row : band) {
      const Marks marks = Kernel::template classify<word_bits>(row.data() + loaded);
      walls |= marks.walls;
      found_tiles_[found] = marks.tiles >> (first.col - loaded);
      found_at_[found] = PackedCell::at(first.row++, first.col);
      found += found_tiles_[found] != 0 ? 1 : 0;
    }
    found_ = found;
    return walls;
  }

  // Takes one tile from each strip found. A strip with more goes to the back of the queue, which
  // avoids an inner loop.
  bool locate_tiles(const Rows& rows) {
    const std::string* const strings = rows.data();
    TileSet tiles = 0;
    for (std::size_t next = 0, end = found_; next < end; ++next) {
      const StripBits bits = found_tiles_[next];
      const PackedCell cell{found_at_[next].bits + std::countr_zero(bits)};
      found_tiles_[end] = bits & (bits - 1);
      found_at_[end] = found_at_[next];
      end += (bits & (bits - 1)) != 0 ? 1 : 0;

      const auto letter = static_cast<unsigned>(strings[cell.row()][cell.col()] - 'A');
      if (letter >= letter_count) return false;
      const unsigned tile = letter + static_cast<unsigned>(tiles >> letter & 1) * partner_offset;
      const TileSet bit = TileSet{1} << tile;
      if ((tiles & bit) != 0) return false;
      tiles |= bit;
      cells_[tile] = cell;
      above_[cell.row() + 1] |= bit;
      left_of_[cell.col() + 1] |= bit;
    }
    accumulate(above_, size_.rows);
    accumulate(left_of_, size_.cols);
    tiles_ = tiles;
    return tiles != 0 && letters() == tiles >> partner_offset;
  }

  // `clear` and `accumulate` work in groups of four, which unroll, so they may go past `last`.
  static constexpr int group = 4;
  using Prefixes = std::array<TileSet, Walls::longest_side + group>;

  static void clear(Prefixes& sets, int last) {
    for (int first = 0; first <= last; first += group) {
      std::fill_n(&sets[first], group, 0);
      // Without this, GCC turns the loop into `rep stos`, which is slow to start.
      asm volatile("");
    }
  }

  static void accumulate(Prefixes& sets, int last) {
    TileSet so_far = 0;
    for (int first = 0; first <= last; first += group) {
      for (int i = first; i < first + group; ++i) sets[i] = so_far |= sets[i];
    }
  }

  Size size_;
  bool has_walls_ = false;
  std::size_t found_ = 0;
  TileSet tiles_ = 0;
  std::array<StripBits, 2 * max_tiles + 2> found_tiles_;
  std::array<PackedCell, 2 * max_tiles + 2> found_at_;
  std::array<PackedCell, 2 * partner_offset> cells_;
  Prefixes above_;
  Prefixes left_of_;
  Walls walls_;
};

}  // namespace shisen::bitmask
