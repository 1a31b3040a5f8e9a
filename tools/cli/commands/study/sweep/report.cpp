// A sweep as text. Only what varies gets a column, so that the tables fit a terminal.

#include <algorithm>

#include "tools/cli/commands/study/sweep/reports.hpp"
#include "tools/cli/present/estimates.hpp"

namespace shisen::cli {
namespace {

std::string label_of(const std::string& key) { return replace_all(key, "_", " "); }

std::string setting_text(const Json& value) {
  if (value.is_boolean()) return value ? "yes" : "no";
  return value.is_number_float() ? fmt::format("{:.4g}", value.get<double>()) : value.dump();
}

double number_or_nan(const Json& value) { return value.is_null() ? NAN : value.get<double>(); }

bool varies(const Json& points, const std::string& key) {
  return std::ranges::any_of(points, [&](const Json& each) { return each[key] != points[0][key]; });
}

template <typename Cell>
void add_column(TextTable& table, const Sweep& sweep, const std::string& title, const Cell& cell) {
  table[0].push_back(title);
  for (std::size_t i = 1; i < table.size(); ++i) table[i].push_back(cell(sweep.points[i - 1]));
}

// The axes, and what follows from them. A share that follows from a number of walls is left out.
TextTable settings_table(const Sweep& sweep) {
  TextTable table(sweep.points.size() + 1);
  for (const std::string& key : sweep_parameters()) {
    const bool is_derived = key == "wall_share" && std::ranges::count(sweep.axes, key) == 0;
    if (is_derived || !varies(sweep.points, key)) continue;
    add_column(table, sweep, label_of(key),
               [&](const Json& point) { return setting_text(point[key]); });
  }
  return table;
}

}  // namespace

Interval interval_in(const Json& point, const std::string& key) {
  return {point[key], number_or_nan(point[key + "_low"]), number_or_nan(point[key + "_high"])};
}

std::string describe_setting(const Json& point, const Strings& keys) {
  return join(keys, ", ", [&](const std::string& key) {
    return label_of(key) + " " + setting_text(point[key]);
  });
}

std::string describe_fixed(const Sweep& sweep) {
  Strings keys = sweep_parameters();
  std::erase_if(keys, [&](const std::string& key) {
    return key == "wall_share" || varies(sweep.points, key);
  });
  return describe_setting(sweep.points[0], keys);
}

TextTable shares_table(const Sweep& sweep) {
  TextTable table = settings_table(sweep);
  if (sweep.evidence.undecided > 0) {
    add_column(table, sweep, "undecided",
               [](const Json& point) { return point["undecided"].dump(); });
  }
  const auto has_depth = [](const Json& point) { return !point["mean_depth"].is_null(); };
  if (std::ranges::any_of(sweep.points, has_depth)) {
    add_column(table, sweep, "mean depth", [&](const Json& point) {
      return has_depth(point) ? with_interval(interval_in(point, "mean_depth")) : "-";
    });
  }
  add_column(table, sweep, "solvable (95% interval)", [](const Json& point) {
    return with_interval(interval_in(point, "share") * 100, "%");
  });
  return table;
}

TextTable checks_table(const Sweep& sweep) {
  TextTable table = settings_table(sweep);
  for (const std::string& solver : sweep.solvers) {
    add_column(table, sweep, solver, [key = "checks_" + solver](const Json& point) {
      return point[key].is_null() ? "-" : in_supported_digits(point[key], interval_in(point, key));
    });
  }
  return table;
}

std::string describe_crossings(const Sweep& sweep) {
  return join(sweep.crossings, "\n", [&](const Json& crossing) {
    Strings others = sweep.axes;
    std::erase_if(others, [&](const std::string& axis) { return !crossing.contains(axis); });
    const Interval at{crossing["at"], number_or_nan(crossing["low"]),
                      number_or_nan(crossing["high"])};
    return fmt::format("Half are solvable at {} {}{}{}.", label_of(crossing["parameter"]),
                       with_interval(at), others.empty() ? "" : ", with ",
                       describe_setting(crossing, others));
  });
}

std::string describe_sweep(const Sweep& sweep, bool shows_checks) {
  std::string text =
      fmt::format("Fixed: {}.\n\n{}", describe_fixed(sweep), aligned(shares_table(sweep), "r"));
  if (shows_checks) text += "\nMean path checks:\n" + aligned(checks_table(sweep), "r");
  if (!sweep.crossings.empty()) text += "\n" + describe_crossings(sweep) + "\n";
  return text;
}

}  // namespace shisen::cli
