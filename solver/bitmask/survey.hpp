#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>

#include "board/board.hpp"

namespace shisen::bitmask {

/// One bit for each of up to 64 neighbouring cells of a row, the leftmost lowest.
using Word = std::uint64_t;
inline constexpr int word_bits = 64;

struct Marks {
  Word walls = 0;
  Word tiles = 0;  ///< Whatever is neither empty nor a wall.
};

/// One bit a tile: bit L is one tile of letter L, and bit 32 + L the other.
using TileSet = std::uint64_t;
inline constexpr int partner_offset = 32;

/// The walls as strips 64 columns wide, so that the words of a column lie side by side:
///
///     strip 0: row 0, row 1, ...   strip 1: row 0, row 1, ...
class WallMap {
 public:
  /// A vector load may run this many words past the last row.
  static constexpr int overrun = 8;

  explicit WallMap(Size size) : height_(size.rows), strips_((size.cols - 1) / word_bits + 1) {
    const int count = height_ * strips_;
    if (count + overrun > std::ssize(nearby_)) {
      far_ = std::make_unique_for_overwrite<Word[]>(count + overrun);  // NOLINT(*-c-arrays)
      words_ = far_.get();
    }
    std::fill_n(words_ + count, overrun, 0);
  }

  int strips() const { return strips_; }
  Word* strip(int index) const { return words_ + static_cast<std::ptrdiff_t>(index) * height_; }

 private:
  int height_;
  int strips_;
  std::array<Word, 2 * judge_side + overrun> nearby_;  ///< Spares the judge's sizes an allocation.
  std::unique_ptr<Word[]> far_;                        // NOLINT(*-c-arrays)
  Word* words_ = nearby_.data();
};

/// All that the solver needs of a board, from one pass over its cells. The arrays are left
/// uninitialised: clearing them would cost as much as solving a small board.
class Survey {
 public:
  explicit Survey(Size size) : size_(size), walls_(size) {}

  /// False if the rows are not a legal board.
  template <typename Kernel>
  bool scan(const Rows& rows) {
    if (size_.cols >= 64) return scan_in<Kernel, 64>(rows) && locate_tiles(rows);
    if (size_.cols >= 16) return scan_in<Kernel, 16>(rows) && locate_tiles(rows);
    return scan_in<Kernel, 1>(rows) && locate_tiles(rows);
  }

  Size size() const { return size_; }
  const WallMap& walls() const { return walls_; }
  bool has_walls() const { return has_walls_; }
  std::uint32_t letters() const { return static_cast<std::uint32_t>(tiles_); }
  Cell cell_of(int tile) const { return {places_[tile].row, places_[tile].col}; }

  /// The tiles from one row or column to another, both included.
  TileSet in_rows(int first, int last) const { return above_[last + 1] ^ above_[first]; }
  TileSet in_cols(int first, int last) const { return left_of_[last + 1] ^ left_of_[first]; }

 private:
  static constexpr int max_tiles = 2 * letter_count;

  struct Place {
    std::uint16_t row;
    std::uint16_t col;
  };
  struct Find {
    Word tiles;
    Place start;
  };

  // The last window of a row overlaps the one before, so that no load passes the row's end.
  template <typename Kernel, int Window>
  static Marks marks_of(const char* cells, int first, int width) {
    Marks word;
    const int end = Window == word_bits ? first + 1 : width;
    for (int col = first; col < end; col += Window) {
      const int start = Window == 1 ? col : std::min(col, width - Window);
      const Marks window = Kernel::template classify<Window>(cells + start);
      word.walls |= window.walls >> (col - start) << (col - first);
      word.tiles |= window.tiles >> (col - start) << (col - first);
    }
    return word;
  }

  // Where tiles stand cannot be predicted, so a find is always written, and only counted if real.
  template <typename Kernel, int Window>
  bool scan_in(const Rows& rows) {
    const auto [height, width] = size_;
    const int strips = Window == word_bits ? walls_.strips() : 1;
    Word* const walls = walls_.strip(0);
    Word any_wall = 0;
    int found = 0;
    for (int row = 0; row < height; ++row) {
      if (std::ssize(rows[row]) != width || found > max_tiles) return false;
      const char* const cells = rows[row].data();
      for (int strip = 0; strip < strips; ++strip) {
        const Marks marks = marks_of<Kernel, Window>(cells, strip * word_bits, width);
        walls[strip * height + row] = marks.walls;
        any_wall |= marks.walls;
        finds_[found] = {marks.tiles, {std::uint16_t(row), std::uint16_t(strip * word_bits)}};
        found += marks.tiles != 0 ? 1 : 0;
      }
    }
    has_walls_ = any_wall != 0;
    found_ = found;
    return found <= max_tiles;
  }

  // A find with several tiles goes to the back of the queue, again to spare a branch.
  bool locate_tiles(const Rows& rows) {
    std::fill_n(above_.begin(), size_.rows + 1, 0);
    std::fill_n(left_of_.begin(), size_.cols + 1, 0);
    TileSet tiles = 0;
    for (int next = 0, end = found_; next < end; ++next) {
      const auto [bits, start] = finds_[next];
      finds_[end] = {bits & (bits - 1), start};
      end += (bits & (bits - 1)) != 0 ? 1 : 0;

      const Place place{start.row, std::uint16_t(start.col + std::countr_zero(bits))};
      const char content = rows[place.row][place.col];
      if (!is_tile(content)) return false;
      const int letter = letter_index(content);
      const int tile = letter + static_cast<int>(tiles >> letter & 1) * partner_offset;
      const TileSet bit = TileSet{1} << tile;
      if ((tiles & bit) != 0) return false;
      tiles |= bit;
      places_[tile] = place;
      above_[place.row + 1] |= bit;
      left_of_[place.col + 1] |= bit;
    }
    accumulate(above_.data(), size_.rows);
    accumulate(left_of_.data(), size_.cols);
    tiles_ = tiles;
    return tiles != 0 && letters() == tiles >> partner_offset;
  }

  static void accumulate(TileSet* sets, int last) {
    TileSet so_far = 0;
    for (int i = 1; i <= last; ++i) sets[i] = so_far |= sets[i];
  }

  Size size_;
  WallMap walls_;
  bool has_walls_ = false;
  int found_ = 0;
  TileSet tiles_ = 0;
  std::array<Find, 2 * max_tiles + 2> finds_;
  std::array<Place, 2 * partner_offset> places_;
  std::array<TileSet, max_side + 1> above_;
  std::array<TileSet, max_side + 1> left_of_;
};

}  // namespace shisen::bitmask
