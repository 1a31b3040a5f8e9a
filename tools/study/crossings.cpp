#include "tools/study/crossings.hpp"

#include <algorithm>
#include <cmath>

#include "tools/study/study_table.hpp"
#include "tools/study/sweep_grid.hpp"

namespace shisen {
namespace {

// Rows in which only one parameter rises.
using Line = RowGroup;

bool is_above(const Json& row) { return row["share"] > 0.5; }

bool is_surely(bool above, const Json& row) {
  return above ? row["share_low"] > 0.5 : row["share_high"] < 0.5;
}

// Cuts a line wherever the share turns back after it has surely crossed, so that each part crosses
// once. A part ends at the point that is furthest from one half.
std::vector<Line> crossing_parts(const Line& line) {
  const auto distance = [](const Json& row) { return std::abs(row["share"].get<double>() - 0.5); };
  std::vector<Line> parts;
  std::vector<Line::const_iterator> ends{line.begin()};
  for (auto point = line.begin(); point != line.end(); ++point) {
    const bool has_crossed = is_above(*point) != is_above(*ends.back());
    if (!has_crossed && distance(*point) > distance(*ends.back())) ends.back() = point;
    const bool is_sure = is_surely(is_above(*point), *point);
    if (has_crossed && (is_sure || point + 1 == line.end())) ends.push_back(point);
  }
  for (std::size_t i = 1; i < ends.size(); ++i) parts.emplace_back(ends[i - 1], ends[i] + 1);
  return parts;
}

// Noise may make the straight lines between the points cross several times. Then it is the mean.
double estimate_on(const Line& line, const std::string& parameter) {
  double sum = 0;
  int count = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (is_above(line[i - 1]) == is_above(line[i])) continue;
    const Json& before = line[i - 1];
    const Json& after = line[i];
    const double from = before["share"];
    const double to = after["share"];
    sum += std::lerp(before[parameter].get<double>(), after[parameter].get<double>(),
                     (0.5 - from) / (to - from));
    ++count;
  }
  return sum / count;
}

// The end of the run of points, from the front, whose intervals lie wholly on one side of one half.
// It stops at the first other point, so more points do not make it likelier to pass the crossing.
Json last_sure_value(const Line& line, const std::string& parameter) {
  const bool above = is_above(line.front());
  const auto unsure =
      std::ranges::find_if(line, [&](const Json& row) { return !is_surely(above, row); });
  return unsure == line.begin() ? Json() : (*std::prev(unsure))[parameter];
}

Json crossing_on(const Line& line, const std::string& parameter) {
  Json crossing;
  for (const std::string& key : sweep_parameters()) {
    const Json& value = line.front()[key];
    const auto has_it = [&](const Json& row) { return row[key] == value; };
    if (std::ranges::all_of(line, has_it)) crossing[key] = value;
  }
  crossing.update({{"parameter", parameter},
                   {"at", estimate_on(line, parameter)},
                   {"low", last_sure_value(line, parameter)},
                   {"high", last_sure_value(Line(line.rbegin(), line.rend()), parameter)}});
  return crossing;
}

}  // namespace

Json find_crossings(const Json& rows, const Strings& axes) {
  Json crossings = Json::array();
  for (const std::string parameter : {"walls", "wall_share", "pairs", "rows", "cols"}) {
    Strings other_axes = axes;
    if (std::erase(other_axes, parameter) == 0) continue;
    for (const Line& line : grouped_by(rows, other_axes)) {
      for (const Line& part : crossing_parts(line))
        crossings.push_back(crossing_on(part, parameter));
    }
  }
  return crossings;
}

}  // namespace shisen
