#include "tools/support/table.hpp"

#include <algorithm>
#include <fstream>

#include "tools/support/unicode.hpp"

namespace shisen {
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
  const std::string text = replace_all(printable(value.get<std::string>()), "\"", "\"\"");
  const bool starts_formula = !text.empty() && is_one_of(text[0], "=+-@");
  return fmt::format("\"{}{}\"", starts_formula ? "'" : "", text);
}

// With their quotes.
std::vector<std::string_view> fields_of_csv(std::string_view line) {
  std::vector<std::string_view> fields;
  std::size_t start = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"') is_quoted = !is_quoted;
    if (line[at] != ',' || is_quoted) continue;
    fields.push_back(line.substr(start, at - start));
    start = at + 1;
  }
  fields.push_back(line.substr(start));
  return fields;
}

// Whether csv_field could have written it.
bool is_csv_value(std::string_view field) {
  return (field.starts_with('"') && field.ends_with('"')) || is_among(field, "true false null") ||
         field.find_first_not_of("0123456789.e+-") == npos;
}

TextTable cells_of(const Json& rows, std::string (*text_of)(const Json&)) {
  TextTable table(1);
  for (const auto& column : rows.at(0).items()) table[0].push_back(column.key());
  for (const Json& row : rows) {
    table.emplace_back();
    for (const Json& value : row) table.back().push_back(text_of(value));
  }
  return table;
}

}  // namespace

std::string aligned(TextTable table, std::string_view alignment, std::string_view indent) {
  std::vector<std::size_t> widths;
  for (Strings& row : table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = printable(row[i]);
      widths[i] = std::max(widths[i], display_width(row[i]));
    }
  }
  std::string text;
  for (const Strings& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - display_width(row[i]), ' ');
      text += i == 0 ? indent : "  ";
      const bool is_right_aligned = alignment[std::min(i, alignment.size() - 1)] == 'r';
      text += is_right_aligned ? padding + row[i] : row[i] + padding;
    }
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  return text;
}

TextTable table_of(const Json& rows) { return cells_of(rows, readable); }

std::string as_csv(const Json& rows) {
  return join(cells_of(rows, csv_field), "",
              [](const Strings& row) { return join(row, ",") + "\n"; });
}

std::string csv_line(const Json& values) { return join(values, ",", csv_field) + "\n"; }

bool is_own_csv(const fs::path& path, std::string_view names) {
  constexpr std::size_t max_header_bytes = 1 << 16;
  const std::string header(split(read_start(path, max_header_bytes), '\n')[0]);
  if (!header.ends_with(citation_columns)) return false;
  const std::string own = header.substr(0, header.size() - citation_columns.size());
  for (std::string_view name : fields_of_csv(own)) {
    if (name.starts_with('"')) name.remove_prefix(1);
    if (!is_among(name, names) && !is_among(name.substr(0, name.find('_') + 1), names))
      return false;
  }

  const std::size_t columns = fields_of_csv(header).size();
  std::ifstream file(path, std::ios::binary);
  std::string line;
  for (std::getline(file, line); std::getline(file, line);) {
    const auto fields = fields_of_csv(line);
    const bool is_row = fields.size() == columns && line.ends_with('"');
    if (!is_row || !std::ranges::all_of(fields, is_csv_value)) return false;
  }
  return true;
}

}  // namespace shisen
