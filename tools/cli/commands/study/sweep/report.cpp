// A sweep as text. Only what varies gets a column, so that the tables fit a terminal.

#include <algorithm>

#include "tools/cli/commands/study/sweep/reports.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

std::string label_of(const std::string& key) { return replace_all(key, "_", " "); }

std::string number_text(const Json& value) {
  if (value.is_boolean()) return value ? "yes" : "no";
  if (!value.is_number_float()) return value.is_null() ? "-" : value.dump();
  const double number = value;
  return number >= 1000 ? fmt::format("{:.0f}", number) : fmt::format("{:.4g}", number);
}

bool varies(const Json& rows, const std::string& key) {
  return std::ranges::any_of(rows, [&](const Json& row) { return row[key] != rows[0][key]; });
}

// The axes, and what follows from them. A share that follows from a number of walls is left out.
Strings varying_parameters(const Json& rows, const Strings& axes) {
  Strings keys = sweep_parameters();
  std::erase_if(keys, [&](const std::string& key) {
    return !varies(rows, key) || (key == "wall_share" && std::ranges::count(axes, key) == 0);
  });
  return keys;
}

std::string describe_fixed(const Json& rows) {
  Strings fixed;
  for (const std::string& key : sweep_parameters()) {
    if (!varies(rows, key) && key != "wall_share")
      fixed.push_back(key + " " + number_text(rows[0][key]));
  }
  return "Fixed: " + join(fixed, ", ") + ".\n";
}

// The columns of these keys. A column with no value in it is left out.
TextTable columns_of(const Json& rows, const Strings& keys) {
  TextTable table(rows.size() + 1);
  for (const std::string& key : keys) {
    const auto has_it = [&](const Json& row) { return !row[key].is_null(); };
    if (std::ranges::none_of(rows, has_it)) continue;
    table[0].push_back(label_of(replace_all(key, "checks_", "")));
    for (std::size_t i = 0; i < rows.size(); ++i) table[i + 1].push_back(number_text(rows[i][key]));
  }
  return table;
}

TextTable shares_table(const Json& rows, Strings keys) {
  const auto has_undecided = [](const Json& row) { return row["undecided"] > 0; };
  if (std::ranges::any_of(rows, has_undecided)) keys.emplace_back("undecided");
  keys.emplace_back("mean_depth");
  TextTable table = columns_of(rows, keys);
  table[0].emplace_back("solvable (95% interval)");
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto percent = [&](const char* key) { return 100 * rows[i][key].get<double>(); };
    table[i + 1].push_back(fmt::format("{:.1f}% ({:.1f} to {:.1f})", percent("share"),
                                       percent("share_low"), percent("share_high")));
  }
  return table;
}

TextTable checks_table(const Json& rows, Strings keys) {
  for (const auto& column : rows[0].items()) {
    if (column.key().starts_with("checks_")) keys.push_back(column.key());
  }
  return columns_of(rows, keys);
}

}  // namespace

std::string describe_crossings(const Sweep& sweep) {
  Strings lines;
  for (const Json& crossing : sweep.crossings) {
    Strings others;
    for (const std::string& axis : sweep.axes) {
      if (crossing.contains(axis))
        others.push_back(label_of(axis) + " " + number_text(crossing[axis]));
    }
    const auto end = [&](const char* key) {
      return crossing[key].is_null() ? "unknown" : number_text(crossing[key]);
    };
    lines.push_back(fmt::format("Half are solvable at {} {} ({} to {}){}{}.",
                                label_of(crossing["parameter"]), number_text(crossing["at"]),
                                end("low"), end("high"), others.empty() ? "" : ", with ",
                                join(others, ", ")));
  }
  return join(lines, "\n");
}

std::string describe_sweep(const Sweep& sweep) {
  const Json& rows = sweep.table.rows;
  const Strings keys = varying_parameters(rows, sweep.axes);
  std::string text =
      fmt::format("{}\n{}\nMean path checks:\n{}", describe_fixed(rows),
                  aligned(shares_table(rows, keys), "r"), aligned(checks_table(rows, keys), "r"));
  if (!sweep.crossings.empty()) text += "\n" + describe_crossings(sweep) + "\n";
  return text;
}

}  // namespace shisen::cli
