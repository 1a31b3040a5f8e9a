#include "generators/canvas.hpp"

#include <algorithm>
#include <utility>

#include "generators/scatter.hpp"

namespace shisen {
namespace {

constexpr int many_cells = 256;

constexpr int sign(int number) { return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0); }

Cell direction(Cell from, Cell to) { return {sign(to.row - from.row), sign(to.col - from.col)}; }

Cell advanced(Cell from, Cell step, int steps) {
  return {from.row + steps * step.row, from.col + steps * step.col};
}

}  // namespace

Cell Track::cell(int index) const {
  const int to_corner = std::abs(corner.row - from.row) + std::abs(corner.col - from.col);
  return index < to_corner ? advanced(from, direction(from, corner), index + 1)
                           : advanced(corner, direction(corner, to), index + 1 - to_corner);
}

Canvas::Canvas(const BoardPlan& plan)
    : plan_(&plan),
      size_(plan.size),
      cells_(plan.size.area(), empty_cell),
      walls_left_(plan.walls),
      room_to_keep_(plan.empty_cells()) {}

// Visits the positions between a track's ends until `visit` returns false.
template <typename Visit>
bool Canvas::walk(const Track& track, Visit visit) const {
  const int corner = position_of(track.corner);
  const int first_step = position_of(direction(track.from, track.corner));
  const int second_step = position_of(direction(track.corner, track.to));
  int at = position_of(track.from);
  for (int step = first_step, left = track.length(); left > 0; --left) {
    step = at == corner ? second_step : step;
    at += step;
    if (!visit(at)) return false;
  }
  return true;
}

std::optional<Cell> Canvas::next_vacant(Cell cell) const {
  for (int left = size_.area(); left > 0; --left) {
    if (is_vacant(cell)) return cell;
    cell = size_.after(cell);
    if (cell.row == size_.rows) cell = {};
  }
  return std::nullopt;
}

std::optional<int> Canvas::cells_to_keep(const Track& track) const {
  int count = 0;
  const bool clear = walk(track, [&](int position) {
    count += cells_[position] == empty_cell ? 1 : 0;
    return is_vacant(cells_[position]);
  });
  return clear ? std::optional(count) : std::nullopt;
}

bool Canvas::keep_open(const Track& track) {
  const std::optional<int> count = cells_to_keep(track);
  if (!count || *count > room_to_keep_) return false;
  room_to_keep_ -= *count;
  return walk(track, [cells = cells_.data()](int position) {
    cells[position] = kept_open;
    return true;
  });
}

void Canvas::put_tile(Cell cell, char letter) {
  char& content = cells_[position_of(cell)];
  room_to_keep_ += content == kept_open ? 1 : 0;
  content = letter;
  ++tiles_;
}

std::optional<Track> Canvas::slide_pair(const Track& track, char letter) {
  char* const start = &cells_[position_of(track.from)];
  const char at_start = std::exchange(*start, kept_open);
  char* at = start;
  int room = room_to_keep_;
  const auto slide = [&](Cell from, Cell leg_from, Cell leg_to) {
    const Cell step = direction(leg_from, leg_to);
    const int stride = position_of(step);
    const int length = std::abs(leg_to.row - leg_from.row + leg_to.col - leg_from.col);
    int steps = 0;
    for (; steps < length && is_vacant(at[stride]); ++steps, at += stride) {
      const int cost = *at == empty_cell ? 1 : 0;
      if (cost > room) break;
      room -= cost;
      *at = kept_open;
    }
    return advanced(from, step, steps);
  };
  const Cell corner = slide(track.from, track.from, track.corner);
  const Cell to = slide(corner, track.corner, track.to);
  *start = at_start;
  if (at == start) return std::nullopt;
  room_to_keep_ = room;
  put_tile(track.from, letter);
  put_tile(to, letter);
  return Track{track.from, corner, to};
}

void Canvas::lift_tile(Cell cell) {
  cells_[position_of(cell)] = kept_open;
  --tiles_;
}

bool Canvas::remove_pair(const Track& track) {
  if (room_to_keep_ < 2) return false;
  room_to_keep_ -= 2;
  lift_tile(track.from);
  lift_tile(track.to);
  return true;
}

bool Canvas::put_wall(Cell cell) {
  if (walls_left_ == 0 || !is_unused(cell)) return false;
  --walls_left_;
  cells_[position_of(cell)] = kept_wall;
  return true;
}

void Canvas::finish(Random& random, Board& board) {
  const int walls = walls_left_ + plan_->walls_with(tiles_ / 2) - plan_->walls_with(plan_->pairs());
  if (plan_->version >= 2 && size_.area() >= many_cells) {
    scatter_in_bulk(cells_, walls, random);
  } else {
    scatter_by_cell(cells_, size_.cols, walls, random);
  }
  for (char& content : cells_) {
    const bool is_kept = content == kept_open || content == kept_wall;
    content = static_cast<char>(content | (is_kept ? loose_bit : 0));
  }
  board.reshape(size_);
  const char* next = cells_.data();
  for (std::string& row : board.rows) {
    std::copy_n(next, row.size(), row.data());
    next += row.size();
  }
}

}  // namespace shisen
