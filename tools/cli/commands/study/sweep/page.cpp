
#include "tools/cli/present/page.hpp"

#include <algorithm>
#include <set>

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

// The parameters that vary, most values first. One that only follows another is left out.
std::vector<Axis> axes_of(const Json& rows, const char* wall_key) {
  std::vector<Axis> axes;
  for (const char* key : {"rows", "cols", "pairs", wall_key, "bends", "ring", "copies", "kinds"}) {
    Axis axis{key};
    std::set<std::vector<double>> without;
    std::set<std::vector<double>> with;
    for (const Json& row : rows) {
      std::vector<double> place;
      place.reserve(axes.size() + 1);
      for (const Axis& earlier : axes) place.push_back(number_of(row[earlier.key]));
      without.insert(place);
      place.push_back(*axis.values.insert(number_of(row[key])).first);
      with.insert(place);
    }
    if (with.size() > without.size()) axes.push_back(axis);
  }
  std::ranges::sort(axes, std::greater(),
                    [](const Axis& axis) { return std::pair(axis.values.size(), axis.key); });
  if (axes.empty()) axes.push_back({"rows", {number_of(rows[0]["rows"])}});
  return axes;
}

using Groups = std::vector<std::pair<std::string, Json>>;

// The rows by their values on some axes. If there are too many groups, they are thinned evenly.
Groups grouped(const Json& rows, std::span<const Axis> axes, std::size_t max) {
  std::map<std::vector<double>, std::pair<std::string, Json>> all;
  for (const Json& row : rows) {
    std::vector<double> place;
    Strings name;
    for (const Axis& axis : axes) {
      place.push_back(number_of(row[axis.key]));
      name.push_back(axis.key + " " + row[axis.key].dump());
    }
    all[place].first = name.empty() ? "all boards" : join(name, ", ");
    all[place].second.push_back(row);
  }
  Groups kept;
  std::size_t index = 0;
  for (const auto& [place, group] : all) {
    if (index++ % ((all.size() - 1) / max + 1) == 0) kept.push_back(group);
  }
  return kept;
}

// The share is shown once: as lines, or if there would be too many of those, as heat maps.
bool needs_maps(std::span<const Axis> axes) {
  return axes.size() > 1 && axes[1].values.size() > max_series;
}

void add_series(Json& chart, const std::string& name, const Json& rows, const std::string& y) {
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
std::vector<std::pair<Strings, std::string>> distinct_solvers(const Json& rows) {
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
  const Groups groups = grouped(rows, axes.subspan(1), max_series);
  Json share = chart("Solvable share, with its 95% interval", "share");
  Json depth = chart("Mean depth of the dependency chain, on solvable boards", "number");
  for (const auto& [name, members] : groups) {
    if (!needs_maps(axes)) add_series(share, name, members, "share");
    add_series(depth, name, members, "mean_depth");
  }
  Json work = chart("Mean path checks (" + groups[0].first + ")", "number");
  work["log"] = true;
  for (const auto& [names, key] : distinct_solvers(groups[0].second)) {
    add_series(work, join(names, ", "), groups[0].second, key);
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
  for (const auto& [name, members] : grouped(rows, axes.subspan(2), max_maps)) {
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

std::string sweep_page(const Json& rows, const Json& facts, const char* wall_key) {
  const std::vector<Axis> axes = axes_of(rows, wall_key);
  return chart_page(
      "Solvability sweep", facts,
      Json::array(
          {{{"title", "Charts"}, {"charts", curves_of(rows, axes)}, {"maps", maps_of(rows, axes)}},
           {{"title", "Every point"}, {"table", table_of(rows)}}}));
}

}  // namespace shisen::cli
