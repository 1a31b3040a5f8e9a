// The oracle's path code.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

/// A path as its ends and the cells where it bends. With a ring, a bend may lie off the board.
struct Route {
  std::array<Cell, 4> points;
  int bends = 0;

  static Route straight(Cell from, Cell to) { return {{from, to}, 0}; }
  static Route bent(Cell from, Cell bend, Cell to) { return {{from, bend, to}, 1}; }

  std::span<const Cell> waypoints() const { return {points.data(), std::size_t(bends) + 2}; }
  /// The cells between the two ends, in order.
  std::vector<Cell> inner_cells() const;
};

struct Tile {
  char letter = 0;
  Cell cell;

  auto operator<=>(const Tile&) const = default;
};

/// The oracle's own copy of a board, on which it walks rays, counts bends and undoes moves. No
/// solver uses this code.
class Field {
 public:
  Field() = default;
  Field(const Rows& rows, const Rules& rules) { load(rows, rules); }

  /// The rows must be a legal board. Reuses the memory of the board before.
  void load(const Rows& rows, const Rules& rules);

  Size size() const { return size_; }
  const Rules& rules() const { return rules_; }
  /// As loaded or as `play` left them, by letter and then in reading order.
  std::span<const Tile> tiles() const { return tiles_; }

  /// Cells up to two steps off the board can be read: a ring, and a fence round it.
  char at(Cell cell) const { return cells_[offset_of(cell)]; }
  void set(Cell cell, char content) { cells_[offset_of(cell)] = content; }
  void lift(Move move) { put(move, empty_cell); }
  void put(Move move, char content) {
    set(move.from, content);
    set(move.to, content);
  }

  /// Where a tile comes to rest if it falls from a cell: on the floor, a wall or another tile.
  Cell landing(Cell cell) const {
    while (cell.row + 1 < size_.rows && at({cell.row + 1, cell.col}) == empty_cell) ++cell.row;
    return cell;
  }
  /// Makes a move that cannot be undone. Under gravity, the other tiles then fall.
  void play(Move move);
  Board board() const;

  /// Whether a path over empty cells joins the two, whatever they hold themselves.
  /// Cost: rows + columns for one bend; at worst the area for two.
  bool connects(Move move) const {
    if (rules_.bends == 0) return sees(move.from, move.to);
    return reaches_with_one_bend(move.from, move.to) ||
           (rules_.bends == 2 && first_of_two_bends(move).has_value());
  }

  /// A path with the fewest bends, if there is one.
  std::optional<Route> find_route(Move move) const;

 private:
  static constexpr int margin = 2;

  int offset_of(Cell cell) const { return (cell.row + margin) * stride_ + cell.col + margin; }

  // Whether a ray from one offset arrives at another without meeting anything on the way.
  bool ray_arrives(int from, int to, int step) const {
    const char* const goal = &cells_[to];
    const char* at = &cells_[from] + step;
    while (at != goal && *at == empty_cell) at += step;
    return at == goal;
  }

  bool sees(Cell from, Cell to) const {
    const int start = offset_of(from);
    const int goal = offset_of(to);
    const int sense = goal > start ? 1 : -1;
    if (from.row == to.row) return ray_arrives(start, goal, sense);
    return from.col == to.col && ray_arrives(start, goal, sense * stride_);
  }

  bool bends_at(Cell from, Cell corner, Cell to) const {
    return at(corner) == empty_cell && sees(from, corner) && sees(corner, to);
  }

  // A single bend must be at one of the other two corners of the rectangle.
  bool reaches_with_one_bend(Cell from, Cell to) const {
    if (from.row == to.row || from.col == to.col) return sees(from, to);
    return bends_at(from, {from.row, to.col}, to) || bends_at(from, {to.row, from.col}, to);
  }

  std::optional<Cell> first_of_two_bends(Move move) const;
  std::optional<Cell> only_bend(Cell from, Cell to) const;

  Size size_;
  Rules rules_;
  int stride_ = 0;
  std::vector<char> cells_;
  std::vector<Tile> tiles_;
};

}  // namespace shisen
