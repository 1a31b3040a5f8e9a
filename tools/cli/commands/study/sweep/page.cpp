// A sweep as a page of charts.

#include "tools/cli/present/page.hpp"

#include <algorithm>
#include <set>

#include "tools/cli/commands/study/sweep/reports.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

constexpr std::size_t max_series = 8;
constexpr std::size_t max_maps = 12;

struct Axis {
  std::string key;
  std::set<double> values;
};

double number_of(const Json& value) {
  return value.is_boolean() ? double(value.get<bool>()) : value.get<double>();
}

// The axes that still have several values after the skipped points, those with the most first.
std::vector<Axis> axes_of(const Sweep& sweep) {
  const Json& rows = sweep.table.rows;
  std::vector<Axis> axes;
  for (const std::string& key : sweep.axes) {
    Axis axis{key};
    for (const Json& row : rows) axis.values.insert(number_of(row[key]));
    if (axis.values.size() > 1) axes.push_back(axis);
  }
  std::ranges::sort(axes, std::greater(),
                    [](const Axis& axis) { return std::pair(axis.values.size(), axis.key); });
  if (axes.empty()) axes.push_back({"rows", {number_of(rows[0]["rows"])}});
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
    const auto setting = [&](const std::string& key) { return key + " " + all[i][0][key].dump(); };
    kept.push_back({keys.empty() ? "all boards" : join(keys, ", ", setting), all[i]});
  }
  return kept;
}

// The share is shown once: as lines, or if there would be too many of those, as heat maps.
bool needs_maps(std::span<const Axis> axes) {
  return axes.size() > 1 && axes[1].values.size() > max_series;
}

void add_series(Json& chart, const std::string& name, const RowGroup& rows, const std::string& y) {
  const std::string x = chart["xTitle"];
  Json points = Json::array();
  for (const Json& row : rows) {
    if (row[y].is_null()) continue;
    points.push_back({{"x", number_of(row[x])}, {"y", row[y]}});
    if (y == "share") {
      points.back().update({{"low", row["share_low"]}, {"high", row["share_high"]}});
    }
  }
  if (!points.empty()) chart["series"].push_back({{"name", name}, {"points", points}});
}

// Solvers whose lines would hide each other share one: their names, and the key of the first.
std::vector<std::pair<Strings, std::string>> distinct_solvers(const RowGroup& rows) {
  constexpr std::string_view prefix = "checks_";
  std::vector<std::pair<Strings, std::string>> lines;
  for (const auto& column : rows[0].items()) {
    const std::string& key = column.key();
    if (!key.starts_with(prefix)) continue;
    auto twin = std::ranges::find_if(lines, [&](const auto& line) {
      return std::ranges::all_of(rows,
                                 [&](const Json& row) { return row[key] == row[line.second]; });
    });
    if (twin == lines.end()) twin = lines.insert(twin, {{}, key});
    twin->first.push_back(key.substr(prefix.size()));
  }
  return lines;
}

Json curves_of(const Json& rows, std::span<const Axis> axes) {
  const auto chart = [&](const std::string& title, std::string_view format) {
    return Json{{"title", title}, {"xTitle", axes[0].key}, {"format", format}};
  };
  const std::vector<NamedGroup> groups = named_groups(rows, axes.subspan(1), max_series);
  Json share = chart("Solvable share, with its 95% interval", "share");
  Json depth = chart("Mean depth of the dependency chain, on solvable boards", "number");
  for (const auto& [name, members] : groups) {
    if (!needs_maps(axes)) add_series(share, name, members, "share");
    add_series(depth, name, members, "mean_depth");
  }
  Json work = chart("Mean path checks (" + groups[0].name + ")", "number");
  work["log"] = true;
  for (const auto& [names, key] : distinct_solvers(groups[0].rows)) {
    add_series(work, join(names, ", "), groups[0].rows, key);
  }
  Json charts = Json::array();
  for (const Json& each : {share, depth, work}) {
    if (each.contains("series")) charts.push_back(each);
  }
  return charts;
}

Json maps_of(const Json& rows, std::span<const Axis> axes) {
  Json maps = Json::array();
  if (!needs_maps(axes)) return maps;
  const Axis& across = axes[1];
  for (const auto& [name, members] : named_groups(rows, axes.subspan(2), max_maps)) {
    Json map{{"title", "Solvable share (" + name + ")"},
             {"xTitle", axes[0].key},
             {"yTitle", across.key},
             {"xs", axes[0].values},
             {"ys", across.values}};
    for (const Json& row : members) {
      map["cells"].push_back({{"x", number_of(row[axes[0].key])},
                              {"y", number_of(row[across.key])},
                              {"share", row["share"]}});
    }
    maps.push_back(map);
  }
  return maps;
}

}  // namespace

std::string sweep_page(const Sweep& sweep, const std::string& method) {
  const Json& rows = sweep.table.rows;
  const std::vector<Axis> axes = axes_of(sweep);
  Json facts = Json::array({fact("Method", method)});
  if (!sweep.crossings.empty()) facts.push_back(fact("Crossings", describe_crossings(sweep)));
  return chart_page(
      "Solvability sweep", facts,
      Json::array(
          {{{"title", "Charts"}, {"charts", curves_of(rows, axes)}, {"maps", maps_of(rows, axes)}},
           {{"title", "Every point"}, {"table", table_of(rows)}}}));
}

}  // namespace shisen::cli
