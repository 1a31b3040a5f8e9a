// A sweep as a page of charts.

#include "tools/cli/present/page.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "tools/cli/commands/study/sweep/reports.hpp"
#include "tools/cli/present/estimates.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_series = 8;
constexpr std::size_t max_maps = 12;

struct Axis {
  std::string key;
  std::string title;
  std::set<double> values;
};

std::string axis_title(const std::string& key, const Sweep& sweep) {
  static const std::map<std::string, std::string> titles{
      {"rows", "Rows"},
      {"cols", "Columns"},
      {"pairs", "Pairs"},
      {"walls", "Walls"},
      {"wall_share", "Share of walls in the free cells"},
      {"bends", "Most bends in a path"},
      {"ring", "Without the ring (0), or with it (1)"},
      {"copies", "Tiles of a kind"},
      {"kinds", "Kinds of tile"}};
  const auto is_square = [](const Json& point) { return point["rows"] == point["cols"]; };
  return key == "rows" && std::ranges::all_of(sweep.points, is_square) ? "Side of the board"
                                                                       : titles.at(key);
}

double number_of(const Json& value) {
  return value.is_boolean() ? double(value.get<bool>()) : value.get<double>();
}

// The axes that still have several values after the skipped points, those with the most first.
std::vector<Axis> axes_of(const Sweep& sweep) {
  const Json& rows = sweep.points;
  std::vector<Axis> axes;
  for (const std::string& key : sweep.axes) {
    Axis axis{key, axis_title(key, sweep)};
    for (const Json& row : rows) axis.values.insert(number_of(row[key]));
    if (axis.values.size() > 1) axes.push_back(axis);
  }
  std::ranges::sort(axes, std::greater(),
                    [](const Axis& axis) { return std::pair(axis.values.size(), axis.key); });
  if (axes.empty()) axes.push_back({"rows", "Rows", {number_of(rows[0]["rows"])}});
  return axes;
}

struct NamedGroup {
  std::string name;
  RowGroup rows;
};

// The rows by their values on some axes. If there are too many groups, they are thinned evenly.
std::vector<NamedGroup> named_groups(const Json& rows, std::span<const Axis> axes,
                                     std::size_t max) {
  Strings keys;
  for (const Axis& axis : axes) keys.push_back(axis.key);
  const std::vector<RowGroup> all = grouped_by(rows, keys);
  std::vector<NamedGroup> kept;
  for (std::size_t i = 0; i < all.size(); i += (all.size() - 1) / max + 1) {
    kept.push_back({keys.empty() ? "all boards" : describe_setting(all[i][0], keys), all[i]});
  }
  return kept;
}

// The share is shown once: as lines, or if there would be too many of those, as heat maps.
bool needs_maps(std::span<const Axis> axes) {
  return axes.size() > 1 && axes[1].values.size() > max_series;
}

std::string note_on(const Json& point, const std::string& figure, const Strings& keys) {
  const Interval value = interval_in(point, figure);
  const std::uint64_t boards = point[figure == "mean_depth" ? "solvable" : "boards"];
  return fmt::format("{}\n{}, from {}",
                     figure == "share" ? with_interval(value * 100, "%") : with_interval(value),
                     describe_setting(point, keys), counted(boards, "board"));
}

Json points_along(const Axis& axis, const RowGroup& rows, const std::string& figure) {
  Json points = Json::array();
  for (const Json& row : rows) {
    if (row[figure].is_null()) continue;
    points.push_back(chart_point(number_of(row[axis.key]), interval_in(row, figure),
                                 note_on(row, figure, {axis.key})));
  }
  return points;
}

Json empty_chart(const Axis& axis, const std::string& title, const char* figure,
                 const char* format) {
  return {{"title", title + ", with 95% intervals"},
          {"xTitle", axis.title},
          {"yTitle", figure},
          {"format", format}};
}

// Solvers whose lines would hide each other share one.
Json checks_chart(const Sweep& sweep, const Axis& axis, const NamedGroup& group) {
  Json chart =
      empty_chart(axis, "Path checks (" + group.name + ")", "Mean path checks per board", "number");
  chart["log"] = true;
  std::map<Json, Strings> solvers_by_line;
  for (const std::string& solver : sweep.solvers) {
    solvers_by_line[points_along(axis, group.rows, "checks_" + solver)].push_back(solver);
  }
  for (const auto& [points, solvers] : solvers_by_line)
    add_series(chart, join(solvers, ", "), points);
  return chart;
}

Json curves_of(const Sweep& sweep, std::span<const Axis> axes, bool shows_checks) {
  const std::vector<NamedGroup> groups = named_groups(sweep.points, axes.subspan(1), max_series);
  Json share = empty_chart(axes[0], "Solvable share", "Solvable boards", "share");
  Json depth =
      empty_chart(axes[0], "Depth of the solvable boards", "Mean rounds needed to clear", "number");
  for (const auto& [name, members] : groups) {
    if (!needs_maps(axes)) add_series(share, name, points_along(axes[0], members, "share"));
    add_series(depth, name, points_along(axes[0], members, "mean_depth"));
  }
  Json charts = Json::array({share, depth});
  if (shows_checks) charts.push_back(checks_chart(sweep, axes[0], groups[0]));
  return charts;
}

Json maps_of(const Json& rows, std::span<const Axis> axes) {
  Json maps = Json::array();
  if (!needs_maps(axes)) return maps;
  const Axis& across = axes[1];
  for (const auto& [name, members] : named_groups(rows, axes.subspan(2), max_maps)) {
    Json map{{"title", "Solvable share (" + name + ")"},
             {"xTitle", axes[0].title},
             {"yTitle", across.title},
             {"xs", axes[0].values},
             {"ys", across.values}};
    for (const Json& row : members) {
      map["cells"].push_back({{"x", number_of(row[axes[0].key])},
                              {"y", number_of(row[across.key])},
                              {"share", row["share"]},
                              {"note", note_on(row, "share", {axes[0].key, across.key})}});
    }
    maps.push_back(map);
  }
  return maps;
}

}  // namespace

std::string sweep_page(const Sweep& sweep, const std::string& method, bool shows_checks) {
  const std::vector<Axis> axes = axes_of(sweep);
  Json facts = Json::array({fact("Method", method), fact("Fixed", describe_fixed(sweep))});
  if (!sweep.crossings.empty()) facts.push_back(fact("Crossings", describe_crossings(sweep)));
  Json sections = Json::array({{{"title", "Charts"},
                                {"charts", curves_of(sweep, axes, shows_checks)},
                                {"maps", maps_of(sweep.points, axes)}},
                               {{"title", "Every point"}, {"table", shares_table(sweep)}}});
  if (shows_checks)
    sections.push_back({{"title", "Mean path checks"}, {"table", checks_table(sweep)}});
  return chart_page("Solvability sweep", facts, sections);
}

}  // namespace shisen::cli
