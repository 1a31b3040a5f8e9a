// A board under construction.
#pragma once

#include <cstdlib>
#include <optional>

#include "board/board.hpp"
#include "generators/plan.hpp"

namespace shisen {

/// A way between two cells with at most one bend. On a straight one, the corner is an end.
struct Track {
  Cell from;
  Cell corner;
  Cell to;

  static Track row_first(Cell from, Cell to) { return {from, {from.row, to.col}, to}; }
  static Track column_first(Cell from, Cell to) { return {from, {to.row, from.col}, to}; }

  bool is_bent() const { return corner != from && corner != to; }
  /// The other way round the rectangle.
  Track opposite() const {
    return {from, {from.row + to.row - corner.row, from.col + to.col - corner.col}, to};
  }
  /// How many cells lie between the ends.
  int length() const { return std::abs(to.row - from.row) + std::abs(to.col - from.col) - 1; }
  /// One of those, from 0 to length() - 1.
  Cell cell(int index) const;
};

/// Cells on the routes that a family relies on are kept open; the
/// plan's walls end up on the others, so only so many cells can be kept.
class Canvas {
 public:
  explicit Canvas(const Plan& plan);

  Size size() const { return board_.size(); }
  bool is_vacant(Cell cell) const { return is_unused(cell) || board_[cell] == kept_open; }
  bool is_unused(Cell cell) const { return board_[cell] == empty_cell; }
  int room_to_keep() const { return room_to_keep_; }

  /// Whether no tile or wall stands between the track's ends.
  bool is_clear(const Track& track) const { return cells_to_keep(track).has_value(); }
  /// Keeps the cells between its ends open, if they are clear and there is room.
  bool keep_open(const Track& track);

  /// The cell must be vacant.
  void put_tile(Cell cell, char letter);
  /// Takes a tile away for a while: routes may cross its cell, and put_tile must fill it again.
  void lift_tile(Cell cell);
  /// Takes the tiles off a track's ends for good, if there is room to keep their cells open.
  bool remove_pair(const Track& track);
  /// False if the cell is in use or no wall is left.
  bool put_wall(Cell cell);

  Cell any_cell(Random& random) const { return size().cell(random.below(size().area())); }

  /// Scatters the remaining walls over the unused cells. All the plan's tiles must stand.
  Board finish(Random& random) &&;

 private:
  static constexpr char kept_open = ',';

  std::optional<int> cells_to_keep(const Track& track) const;

  Board board_;
  int walls_left_;
  int room_to_keep_;
};

}  // namespace shisen
