#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shisen {

/// Rows of text in aligned columns. Cells are made printable, so they may hold a user's text.
class Table {
 public:
  /// One letter for each column: 'l' aligns it left, 'r' right. The last serves any further ones.
  explicit Table(std::string_view alignment) : alignment_(alignment) {}

  void add(std::vector<std::string> cells);

  std::string render(std::string_view indent = "  ") const;
  /// With the first row as the header, and every cell inert.
  std::string render_markdown() const;

 private:
  bool is_right_aligned(std::size_t column) const;

  std::string_view alignment_;
  std::vector<std::vector<std::string>> rows_;
};

/// Text that Markdown shows as it is.
std::string markdown_text(std::string_view text);

}  // namespace shisen
