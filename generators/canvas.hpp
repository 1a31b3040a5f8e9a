// A board under construction.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include "board/board.hpp"
#include "generators/board_plan.hpp"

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
  /// The plan must outlive it.
  explicit Canvas(const BoardPlan& plan);

  Size size() const { return size_; }
  bool is_vacant(Cell cell) const { return is_vacant(cells_[position_of(cell)]); }
  bool is_unused(Cell cell) const { return cells_[position_of(cell)] == empty_cell; }
  /// The first vacant cell from this one on, in reading order and round to the start.
  std::optional<Cell> next_vacant(Cell cell) const;
  int room_to_keep() const { return room_to_keep_; }

  /// Whether no tile or wall stands between the track's ends.
  bool is_clear(const Track& track) const { return cells_to_keep(track).has_value(); }
  /// Keeps the cells between its ends open, if they are clear and there is room.
  bool keep_open(const Track& track);

  /// The cell must be vacant.
  void put_tile(Cell cell, char letter);
  /// Puts a tile on the track's start, which must be vacant. Its partner slides along each leg as
  /// far as it can. Returns the way it went; nothing, and no tile is put, if it cannot move.
  std::optional<Track> slide_pair(const Track& track, char letter);
  /// Takes a tile away for a while: routes may cross its cell, and put_tile must fill it again.
  void lift_tile(Cell cell);
  /// Takes the tiles off a track's ends for good, if there is room to keep their cells open.
  bool remove_pair(const Track& track);
  /// False if the cell is in use or no wall is left.
  bool put_wall(Cell cell);

  Cell any_cell(Random& random) const { return size().cell(random.below(size().area())); }

  /// Scatters the remaining walls over the unused cells, and writes the result over a board. The
  /// cells of any pairs that were left out get their share of walls too.
  void finish(Random& random, Board& board);

 private:
  // Cells that must stay as they are differ from the others in one bit, until the finish.
  static constexpr char loose_bit = 2;
  static constexpr char kept_open = empty_cell ^ loose_bit;
  static constexpr char kept_wall = wall_cell ^ loose_bit;
  static_assert((empty_cell & wall_cell & loose_bit) != 0);

  static constexpr bool is_vacant(char content) { return (content | loose_bit) == empty_cell; }

  int position_of(Cell cell) const { return cell.row * size_.cols + cell.col; }
  template <typename Visit>
  bool walk(const Track& track, Visit visit) const;
  std::optional<int> cells_to_keep(const Track& track) const;

  const BoardPlan* plan_;
  Size size_;
  std::string cells_;  ///< In reading order.
  int walls_left_;
  int room_to_keep_;
  int tiles_ = 0;
};

}  // namespace shisen
