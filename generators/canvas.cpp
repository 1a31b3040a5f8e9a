#include "generators/canvas.hpp"

#include <algorithm>

namespace shisen {
namespace {

Cell advanced(Cell from, Cell toward, int steps) {
  return {from.row + steps * std::clamp(toward.row - from.row, -1, 1),
          from.col + steps * std::clamp(toward.col - from.col, -1, 1)};
}

// Visits the cells between a track's ends until `visit` returns false.
template <typename Visit>
bool walk(const Track& track, Visit visit) {
  Cell at = track.from;
  for (const Cell stop : {track.corner, track.to}) {
    const Cell step{std::clamp(stop.row - at.row, -1, 1), std::clamp(stop.col - at.col, -1, 1)};
    while (at != stop) {
      at = {at.row + step.row, at.col + step.col};
      if (at != track.to && !visit(at)) return false;
    }
  }
  return true;
}

}  // namespace

Cell Track::cell(int index) const {
  const int to_corner = std::abs(corner.row - from.row) + std::abs(corner.col - from.col);
  return index < to_corner ? advanced(from, corner, index + 1)
                           : advanced(corner, to, index + 1 - to_corner);
}

Canvas::Canvas(const Plan& plan)
    : board_(Board::filled(plan.size, empty_cell)),
      walls_left_(plan.walls),
      room_to_keep_(plan.empty_cells()) {}

std::optional<int> Canvas::cells_to_keep(const Track& track) const {
  int count = 0;
  const bool clear = walk(track, [&](Cell cell) {
    if (is_unused(cell)) ++count;
    return is_vacant(cell);
  });
  return clear ? std::optional(count) : std::nullopt;
}

bool Canvas::keep_open(const Track& track) {
  const std::optional<int> count = cells_to_keep(track);
  if (!count || *count > room_to_keep_) return false;
  room_to_keep_ -= *count;
  return walk(track, [&](Cell cell) {
    board_[cell] = kept_open;
    return true;
  });
}

void Canvas::put_tile(Cell cell, char letter) {
  if (board_[cell] == kept_open) ++room_to_keep_;
  board_[cell] = letter;
}

void Canvas::lift_tile(Cell cell) { board_[cell] = kept_open; }

bool Canvas::remove_pair(const Track& track) {
  if (room_to_keep_ < 2) return false;
  room_to_keep_ -= 2;
  board_[track.from] = board_[track.to] = kept_open;
  return true;
}

bool Canvas::put_wall(Cell cell) {
  if (walls_left_ == 0 || !is_unused(cell)) return false;
  --walls_left_;
  board_[cell] = wall_cell;
  return true;
}

// Selection sampling: each unused cell is a wall with the chance walls left / cells left.
Board Canvas::finish(Random& random) && {
  int walls = walls_left_;
  int unused = walls == 0 ? 0 : count_cells(board_, empty_cell);
  Random draws = random;  // A copy stays in a register; writes to cells could alias the original.
  for (std::string& row : board_.rows) {
    if (walls > 0) {
      for (char& content : row) {
        const int is_open = content == empty_cell ? 1 : 0;
        const int is_wall = is_open & (draws.below(unused) < walls ? 1 : 0);
        content = static_cast<char>(content + is_wall * (wall_cell - empty_cell));
        unused -= is_open;
        walls -= is_wall;
      }
    }
    for (char& content : row) content = content == kept_open ? empty_cell : content;
  }
  random = draws;
  return std::move(board_);
}

}  // namespace shisen
