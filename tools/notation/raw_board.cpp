#include "tools/notation/raw_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "board/answer.hpp"
#include "board/validate.hpp"

namespace shisen::notation {
namespace {

void check_stated_size(const Rows& rows, const StatedSize& stated) {
  const Size actual = size_of(rows);
  const auto has_other_width = [&](const auto& row) { return std::ssize(row) != actual.cols; };
  // Ragged rows get an error of their own.
  if (stated.size == actual || std::ranges::any_of(rows, has_other_width)) return;
  const std::string found = rows.empty() ? "no rows follow"
                                         : fmt::format("the board has {} of {}",
                                                       counted(actual.rows, "row"), actual.cols);
  throw ReadError(
      stated.position,
      fmt::format("the size line disagrees with the rows: it says {} of {}, but {}",
                  counted(stated.size.rows, "row"), counted(stated.size.cols, "cell"), found));
}

// Puts the letters in upper case. If their case is mixed, returns the first that differs.
std::optional<Cell> unify_case(Rows& rows) {
  const auto has_lower = [](const std::string& row) {
    return holds_any(row, [](char c) { return is_lower(c); });
  };
  if (std::ranges::none_of(rows, has_lower)) return std::nullopt;
  std::optional<bool> first_is_lower;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int col = 0; col < std::ssize(rows[row]); ++col) {
      const char c = rows[row][col];
      if (!is_lower(c) && !is_upper(c)) continue;
      if (first_is_lower.value_or(is_lower(c)) != is_lower(c)) return Cell{row, col};
      first_is_lower = is_lower(c);
    }
    rows[row] = upper_cased(rows[row]);
  }
  return std::nullopt;
}

// In capitals, unless letter case matters. Even then "impossible" is taken in any case, if it could
// not be an order of the board's tiles.
std::string normalised_answer(std::string answer, const Board& board, const Rules& rules) {
  std::ranges::replace(answer, foreign_character, '?');
  const bool says_impossible =
      upper_cased(answer) == impossible_text && answer.find_first_not_of(letters_of(board)) != npos;
  return rules.letter_case_matters() && !says_impossible ? answer : upper_cased(answer);
}

}  // namespace

void RawRow::append(const Line& line, std::string_view part) {
  if (holds_any(part, [](char c) { return !is_cell_character(c); })) {
    const auto stray =
        part.substr(std::ranges::find_if_not(part, is_cell_character) - part.begin());
    throw ReadError(line.position_of(stray),
                    fmt::format("unknown character {}; a cell is '.', '*' or a letter",
                                in_quotes(line.typed_at(stray))));
  }
  append(part, line.position_of(part));
}

void RawRow::append(const RawRow& more) { append(more.cells_, more.start_); }

void RawRow::append(std::string_view cells, Position at) {
  if (cells_.size() + cells.size() > max_side) {
    throw ReadError({at.line, at.column + max_side - static_cast<int>(cells_.size())},
                    fmt::format("more columns than the limit of {}", max_side));
  }
  if (cells_.empty()) {
    start_ = at;
  } else {
    later_stretches_.push_back({static_cast<int>(cells_.size()), at});
  }
  cells_ += cells;
}

Position RawRow::position_of(int col) const {
  Stretch stretch{0, start_};
  for (const Stretch& later : later_stretches_) {
    if (later.col <= col) stretch = later;
  }
  return {stretch.start.line, stretch.start.column + col - stretch.col};
}

int parse_side(const Excerpt& digits) {
  const std::string_view text = digits.text;
  int side = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), side);
  if (error == std::errc{} && end == text.end() && side >= 1 && side <= max_side) return side;
  throw ReadError(digits.position, fmt::format("a side of {} is outside the limit of 1 to {}",
                                               printable(text.substr(0, 24)), max_side));
}

StatedSize parse_size(const Excerpt& rows, const Excerpt& cols) {
  return {{parse_side(rows), parse_side(cols)}, rows.position};
}

void RawBoard::add(RawRow row) {
  if (rows.size() == max_side) {
    throw ReadError(row.position_of(0), fmt::format("more rows than the limit of {}", max_side));
  }
  rows.push_back(std::move(row));
}

BoardEntry validated(RawBoard raw, const Rules& rules) {
  Rows rows;
  rows.reserve(raw.rows.size());
  for (RawRow& row : raw.rows) rows.push_back(row.take_cells());
  if (raw.stated) check_stated_size(rows, *raw.stated);

  const auto position_of = [&](Cell cell) { return raw.rows[cell.row].position_of(cell.col); };
  if (const auto other_case = rules.letter_case_matters() ? std::nullopt : unify_case(rows)) {
    throw ReadError(position_of(*other_case),
                    "mixed letter case: with up to 26 kinds, write every tile in one case, and put "
                    "# before a title");
  }
  if (const auto defect = find_defect(rows, rules)) {
    throw ReadError(position_of(defect->where), defect->cause);
  }
  BoardEntry entry{{std::move(rows)}, position_of({})};
  if (raw.answer) entry.answer = normalised_answer(std::move(*raw.answer), entry.board, rules);
  return entry;
}

}  // namespace shisen::notation
