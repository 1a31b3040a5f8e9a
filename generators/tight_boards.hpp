// Every tight board with up to so many pieces, by index. A piece is a tile or a wall, and a board
// is tight if each of its rows and columns holds one.
#pragma once

#include "generators/enumeration.hpp"

namespace shisen {

/// With more pieces, there are too many boards to index.
inline constexpr int max_pieces = 11;
/// What `check` and the main job cover: as they are, and stretched too.
inline constexpr int usual_pieces = 5;
inline constexpr int usual_stretched_pieces = 4;

/// The ways to put n unnamed pieces on a tight board of any size (OEIS A101370).
class TightPatterns {
 public:
  explicit TightPatterns(int pieces);

  std::uint64_t size() const { return size_; }
  /// The cells of the pieces, in reading order.
  std::vector<Cell> at(std::uint64_t index) const;

 private:
  /// The choice for one row: so many of the columns that have no piece yet, and of the others.
  struct RowShape {
    int fresh = 0;
    int used = 0;
  };

  static std::vector<RowShape> shapes_for(int columns, int unused, int pieces);
  static std::size_t slot_of(int columns, int unused, int pieces);
  std::uint64_t ways_after(RowShape row, int columns, int unused, int pieces) const;

  int pieces_;
  std::uint64_t size_ = 0;
  /// The ways to add rows with so many pieces in all, which leave none of the columns unused.
  std::vector<std::uint64_t> ways_;
};

/// A board is a pattern whose pieces are those of a line: a board of one row with no empty cell.
/// Stored results rely on this order staying as it is.
class TightBoards {
 public:
  /// The space says all but the size. There are from 2 to `max_pieces` pieces.
  TightBoards(int pieces, const Space& space);

  std::uint64_t size() const { return size_; }
  /// Writes boards that follow each other over others, whose memory it reuses.
  void load(std::uint64_t first, std::span<Board> boards) const;

 private:
  /// The boards with one number of pieces.
  struct Level {
    std::uint64_t first = 0;
    TightPatterns patterns;
    Enumeration lines;
  };

  std::vector<Level> levels_;
  std::uint64_t size_ = 0;
};

}  // namespace shisen
