// People write each direction of a route on its own, and so get just one of them wrong. These are
// such solvers: for each of the six shapes of route, one for each place where it can go wrong.

#include <algorithm>
#include <array>

#include "tools/export/mistakes.hpp"
#include "tools/runner/faults/parts.hpp"

namespace shisen {
namespace {

// A route that a solver looks at. It starts at the first tile in reading order. A straight route
// has its corner at the second tile.
struct Way {
  const Board& first_board;  ///< Before any move.
  const Board& board;
  const TilePair& pair;
  Cell corner;

  bool is_bent() const { return corner != pair.second; }
  Cell start_of(int leg) const { return leg == 0 || !is_bent() ? pair.first : corner; }
  Cell end_of(int leg) const { return leg == 0 ? corner : pair.second; }

  int length_of(int leg) const {
    return std::abs(end_of(leg).row - start_of(leg).row) +
           std::abs(end_of(leg).col - start_of(leg).col);
  }

  /// So many steps along a leg from its start. It may be off the leg, and off the board.
  Cell at(int leg, int steps) const {
    const Cell from = start_of(leg);
    const Cell to = end_of(leg);
    return {from.row + steps * std::clamp(to.row - from.row, -1, 1),
            from.col + steps * std::clamp(to.col - from.col, -1, 1)};
  }

  /// Its place among `shape_names`.
  int shape() const {
    const bool starts_along = corner.row == pair.first.row;
    if (!is_bent()) return starts_along ? 0 : 1;
    return (pair.second.col > pair.first.col ? 2 : 4) + (starts_along ? 0 : 1);
  }

  bool is_open() const { return fault::clear_by_way_of(board, pair, corner); }
};

constexpr std::array shape_names{"right",      "down",      "right-down",
                                 "down-right", "left-down", "down-left"};
constexpr int straight_shapes = 2;

// Whether the solver takes a route of its one shape for open.
using WayRule = std::function<bool(const Way&)>;
using Place = std::function<Cell(const Way&)>;

class MistakesOfShape {
 public:
  explicit MistakesOfShape(int shape) : shape_(shape), legs_(shape < straight_shapes ? 1 : 2) {}

  std::vector<Fault> all() && {
    for (int leg = 0; leg < legs_; ++leg) add_along(leg);
    if (legs_ == 2) {
      overlooks("at the corner", [](const Way& way, Cell cell) { return cell == way.corner; });
    }
    misses("on a wide board", [](const Way& way) {
      return std::max(way.pair.first.col, way.pair.second.col) >= way.board.size().rows;
    });
    misses("on a tall board",
           [](const Way& way) { return way.pair.second.row >= way.board.size().cols; });
    misses("where a tile has been", [](const Way& way) {
      return !fault::clear_by_way_of(way.first_board, way.pair, way.corner);
    });
    return std::move(mistakes_);
  }

 private:
  void add_along(int leg) {
    constexpr std::array leg_names{"the first leg", "the second leg"};
    const std::string name = legs_ == 1 ? "the route" : leg_names[leg];
    // The steps from `first` to `last`, of which a negative one counts from the end of the leg.
    const auto steps = [leg](int first, int last) {
      return [=](const Way& way, Cell cell) {
        const int length = way.length_of(leg);
        const int end = std::min(last < 0 ? length + last : last, length - 1);
        for (int step = std::max(first < 0 ? length + first : first, 1); step <= end; ++step) {
          if (way.at(leg, step) == cell) return true;
        }
        return false;
      };
    };
    overlooks("at the start of " + name, steps(1, 1));
    overlooks("in the middle of " + name, steps(2, -2));
    overlooks("at the end of " + name, steps(-1, -1));
    needs("before " + name, [leg](const Way& way) { return way.at(leg, -1); });
    needs("beyond " + name, [leg](const Way& way) { return way.at(leg, way.length_of(leg) + 1); });
    misses(fmt::format("if {} is one step long", name),
           [leg](const Way& way) { return way.length_of(leg) == 1; });
    misses(fmt::format("if {} is three steps long or more", name),
           [leg](const Way& way) { return way.length_of(leg) >= 3; });
  }

  void overlooks(const std::string& where, const std::function<bool(const Way&, Cell)>& is_there) {
    for (const bool walls : {true, false}) {
      add(fmt::format("overlooks a {} {}", walls ? "wall" : "tile", where), [=](const Way& way) {
        return fault::all_by_way_of(way.pair, way.corner, [&](Cell cell) {
          return fault::is_passable(way.board, way.pair, cell) ||
                 ((way.board[cell] == wall_cell) == walls && is_there(way, cell));
        });
      });
    }
  }

  // For a loop that goes one step too far.
  void needs(const std::string& where, const Place& place) {
    misses("if the board ends " + where,
           [=](const Way& way) { return !way.board.size().contains(place(way)); });
    misses("if something stands " + where, [=](const Way& way) {
      return way.board.size().contains(place(way)) && way.board[place(way)] != empty_cell;
    });
  }

  void misses(const std::string& when, const WayRule& applies) {
    add("misses the route " + when, [=](const Way& way) { return way.is_open() && !applies(way); });
  }

  void add(std::string behaviour, const WayRule& rule) {
    const AnswerFunction solve = [rule, shape = shape_](const Rows& rows) {
      const Board first_board{rows};
      return fault::Game(rows).play([&](const Board& board, const TilePair& pair) {
        const auto is_taken = [&](Cell corner) {
          const Way way{first_board, board, pair, corner == pair.first ? pair.second : corner};
          return way.shape() == shape ? rule(way) : way.is_open();
        };
        return is_taken(fault::row_first_corner(pair)) ||
               is_taken(fault::column_first_corner(pair));
      });
    };
    mistakes_.push_back({.name = shape_names[shape_],
                         .mistake = std::move(behaviour),
                         .make = [solve] { return AnswerFunction(solve); },
                         .is_route_mistake = true});
  }

  int shape_;
  int legs_;
  std::vector<Fault> mistakes_;
};

}  // namespace

std::vector<Fault> route_mistakes() {
  std::vector<Fault> mistakes;
  for (int shape = 0; shape < std::ssize(shape_names); ++shape)
    append(mistakes, MistakesOfShape(shape).all());
  return mistakes;
}

}  // namespace shisen
