#include "tools/study/sweep_grid.hpp"

#include <algorithm>

#include "tools/study/study.hpp"

namespace shisen {
namespace {

constexpr std::size_t max_points = 100'000;

// Every point so far, with each of the values. With no values, the points stay as they are.
template <typename Value, typename Apply>
void vary(std::vector<StreamSpec>& points, const std::vector<Value>& values, const Apply& apply) {
  if (values.empty()) return;
  if (points.size() * values.size() > max_points) {
    throw Error(fmt::format("the ranges give more points than the limit of {}", max_points));
  }
  std::vector<StreamSpec> varied;
  for (const StreamSpec& point : points) {
    for (const Value value : values) apply(varied.emplace_back(point), value);
  }
  points = std::move(varied);
}

void fill_in_open_options(StreamSpec& point) {
  BoardOptions& board = point.options;
  const int rows = board.rows.value_or(0);
  const int cols = board.cols.value_or(rows);
  board.cols = cols;
  board.pairs = board.pairs.value_or(std::clamp(rows * cols / 2, 1, point.rules.kinds));
}

// A family takes only a share of walls, so this sets the share that rounds to that number.
void set_wall_count(StreamSpec& point, int walls) {
  BoardOptions& board = point.options;
  const int room = board.rows.value_or(0) * board.cols.value_or(0) - 2 * board.pairs.value_or(0);
  // With no room, any wall gives a share of over 1.
  board.wall_share = walls / std::max(double(room), 0.5);
}

void fit_kinds_to_pairs(StreamSpec& point) {
  point.rules.kinds = classic_kinds(point.options.pairs.value_or(0), point.rules);
}

}  // namespace

std::vector<StreamSpec> SweepGrid::points() const {
  std::vector<StreamSpec> all{base};
  vary(all, copies, [](StreamSpec& point, int value) { point.rules.copies = value; });
  vary(all, bends, [](StreamSpec& point, int value) { point.rules.bends = value; });
  vary(all, rings, [](StreamSpec& point, int value) { point.rules.ring = value != 0; });
  vary(all, kinds, [](StreamSpec& point, int value) { point.rules.kinds = value; });
  vary(all, rows, [](StreamSpec& point, int value) { point.options.rows = value; });
  vary(all, cols, [](StreamSpec& point, int value) { point.options.cols = value; });
  vary(all, pairs, [](StreamSpec& point, int value) { point.options.pairs = value; });
  vary(all, wall_shares, [](StreamSpec& point, double value) { point.options.wall_share = value; });
  std::ranges::for_each(all, fill_in_open_options);
  vary(all, walls, set_wall_count);
  if (finds_kinds) std::ranges::for_each(all, fit_kinds_to_pairs);
  return all;
}

Strings SweepGrid::axes() const {
  Strings keys;
  const auto add = [&](const char* key, const auto& values) {
    if (values.size() > 1) keys.emplace_back(key);
  };
  add("rows", rows);
  add("cols", cols);
  add("pairs", pairs);
  add("walls", walls);
  add("wall_share", wall_shares);
  add("bends", bends);
  add("ring", rings);
  add("copies", copies);
  add("kinds", kinds);
  return keys;
}

Strings sweep_parameters() {
  return {"rows",  "cols", "pairs",  "walls", "wall_share",
          "bends", "ring", "copies", "kinds", "gravity"};
}

}  // namespace shisen
