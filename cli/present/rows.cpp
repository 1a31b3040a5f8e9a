#include "cli/present/rows.hpp"

#include <fmt/format.h>

#include "base/table.hpp"
#include "base/text.hpp"

namespace shisen::cli {
namespace {

std::string readable(const Json& value) {
  if (value.is_null()) return "-";
  if (value.is_string()) return value;
  if (!value.is_number_float()) return value.dump();
  const double number = value;
  return number >= 1000 ? fmt::format("{:.0f}", number) : fmt::format("{:.4g}", number);
}

std::string csv_field(const Json& value) {
  if (!value.is_string()) return value.is_null() ? "" : value.dump();
  const std::string text = printable(value.get<std::string>());
  std::string field = !text.empty() && is_one_of(text[0], "=+-@") ? "\"'" : "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + "\"";
}

std::vector<std::vector<std::string>> formatted(const Json& rows,
                                                std::string (*format_value)(const Json&)) {
  std::vector<std::vector<std::string>> grid(1);
  for (const auto& column : rows.at(0).items()) grid[0].push_back(column.key());
  for (const Json& row : rows) {
    grid.emplace_back();
    for (const Json& value : row) grid.back().push_back(format_value(value));
  }
  return grid;
}

}  // namespace

std::vector<std::vector<std::string>> grid_of(const Json& rows) {
  return formatted(rows, readable);
}

std::string draw_rows(const Json& rows) {
  Table table("r");
  for (auto& line : grid_of(rows)) table.add(std::move(line));
  return table.render();
}

std::string csv_of(const Json& rows) {
  std::string text;
  for (const auto& line : formatted(rows, csv_field)) {
    for (const std::string& field : line) text += field + ",";
    text.back() = '\n';
  }
  return text;
}

}  // namespace shisen::cli
