#include "base/table.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace shisen {
namespace {

// Hangul and the other East Asian scripts take two columns of a terminal.
std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    width += c >= 0x2E80 && c <= 0xD7A3 ? 2 : 1;
  }
  return width;
}

}  // namespace

void Table::add(std::vector<std::string> cells) {
  for (std::string& cell : cells) cell = printable(cell);
  rows_.push_back(std::move(cells));
}

bool Table::is_right_aligned(std::size_t column) const {
  return alignment_[std::min(column, alignment_.size() - 1)] == 'r';
}

std::string Table::render(std::string_view indent) const {
  std::vector<std::size_t> widths;
  for (const auto& row : rows_) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  std::string text;
  for (const auto& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - width_of(row[i]), ' ');
      text += i == 0 ? indent : "  ";
      text += is_right_aligned(i) ? padding + row[i] : row[i] + padding;
    }
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  return text;
}

std::string Table::render_markdown() const {
  std::string text;
  for (const auto& row : rows_) {
    for (const std::string& cell : row) text += "| " + markdown_text(cell) + " ";
    text += "|\n";
    if (&row != rows_.data()) continue;
    for (std::size_t i = 0; i < row.size(); ++i) text += is_right_aligned(i) ? "|--:" : "|---";
    text += "|\n";
  }
  return text;
}

std::string markdown_text(std::string_view text) {
  std::string result;
  for (const char c : printable(text)) {
    if (is_one_of(c, "\\`*_[]<>|#&!~$")) result += '\\';
    result += c;
  }
  return result;
}

}  // namespace shisen
