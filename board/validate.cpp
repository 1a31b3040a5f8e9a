#include "board/validate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "base/text.hpp"

namespace shisen {
namespace {

struct Occurrences {
  int count = 0;
  Cell last;
};

using LetterCounts = std::array<Occurrences, max_kinds>;

std::optional<Defect> find_shape_defect(const Rows& rows) {
  if (rows.empty() || rows[0].empty()) return Defect{{}, "no board: there are no cells"};
  if (rows.size() > max_side) {
    return Defect{{max_side, 0}, fmt::format("more rows than the limit of {}", max_side)};
  }
  if (rows[0].size() > max_side) {
    return Defect{{0, max_side}, fmt::format("more columns than the limit of {}", max_side)};
  }
  const Size size = size_of(rows);
  for (int row = 1; row < size.rows; ++row) {
    const auto width = std::ssize(rows[row]);
    if (width == size.cols) continue;
    return Defect{
        {row, static_cast<int>(std::min<std::ptrdiff_t>(width, size.cols))},
        fmt::format("ragged rows: this row is {} than the first ({}, not {})",
                    width < size.cols ? "shorter" : "longer", counted(width, "cell"), size.cols)};
  }
  return std::nullopt;
}

// The first column from `col` on that is neither empty nor a wall. Those two differ in one bit, so
// one comparison tests sixteen cells for both.
int skip_terrain(std::string_view row, int col) {
  using Cells [[gnu::vector_size(16)]] = char;
  const int width = static_cast<int>(row.size());
  for (; width >= 16 && col < width; col += 16) {
    Cells cells;
    std::memcpy(&cells, &row[std::min(col, width - 16)], sizeof cells);
    const auto others = std::bit_cast<std::array<std::uint64_t, 2>>(
        (cells | (empty_cell ^ wall_cell)) != empty_cell);
    if ((others[0] | others[1]) == 0) continue;
    if (std::endian::native != std::endian::little || col > width - 16) break;
    return col +
           (others[0] != 0 ? std::countr_zero(others[0]) : 64 + std::countr_zero(others[1])) / 8;
  }
  while (col < width && is_terrain(row[col])) ++col;
  return col;
}

std::string times(int count) {
  constexpr std::array words{"", "once", "twice", "three times", "four times"};
  return count < std::ssize(words) ? words[count] : fmt::format("{} times", count);
}

std::string why_no_tile(char content, const Rules& rules) {
  std::string unknown = "unknown character " + in_quotes({&content, 1});
  if (!is_tile(content)) return unknown;
  return fmt::format("{}; with {}, the last letter is {}", unknown, counted(rules.kinds, "kind"),
                     letter_at(rules.kinds - 1));
}

std::optional<Defect> find_count_defect(const LetterCounts& counts, const Rules& rules) {
  for (int letter = 0; letter < rules.kinds; ++letter) {
    const auto [count, last] = counts[letter];
    if (count % 2 == 0 && count <= rules.copies) continue;
    return Defect{last, fmt::format("{} occurs {}; a letter must occur {}", letter_at(letter),
                                    times(count), rules.copies == 2 ? "twice" : "2 or 4 times")};
  }
  if (std::ranges::any_of(counts, &Occurrences::count)) return std::nullopt;
  return Defect{{}, "no tiles: a board needs at least one pair"};
}

}  // namespace

InvalidBoard::InvalidBoard(const Defect& defect)
    : std::invalid_argument(fmt::format("row {}, column {}: {}", defect.where.row + 1,
                                        defect.where.col + 1, defect.cause)) {}

std::optional<Defect> find_defect(const Rows& rows, const Rules& rules) {
  if (auto defect = find_shape_defect(rows)) return defect;
  const Size size = size_of(rows);
  LetterCounts counts{};
  for (int row = 0; row < size.rows; ++row) {
    for (int col = skip_terrain(rows[row], 0); col < size.cols;
         col = skip_terrain(rows[row], col + 1)) {
      const char content = rows[row][col];
      if (!is_tile(content) || letter_index(content) >= rules.kinds) {
        return Defect{{row, col}, why_no_tile(content, rules)};
      }
      Occurrences& seen = counts[letter_index(content)];
      seen = {seen.count + 1, {row, col}};
    }
  }
  return find_count_defect(counts, rules);
}

void validate(const Rows& rows, const Rules& rules) {
  if (const auto defect = find_defect(rows, rules)) throw InvalidBoard(*defect);
}

}  // namespace shisen
