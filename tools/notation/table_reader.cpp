#include "tools/notation/table_reader.hpp"

#include <algorithm>
#include <utility>

#include "tools/notation/given_answer.hpp"
#include "tools/notation/line_forms.hpp"
#include "tools/notation/reader.hpp"

namespace shisen::notation {
namespace {

// Without spaces, or the marks that Markdown and code put round a word.
std::string_view bare(std::string_view text) {
  constexpr std::string_view marks = " \t\r\n`'\"";
  text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
  return text.substr(0, text.find_last_not_of(marks) + 1);
}

// The first of the `wanted` names that a column has.
std::optional<std::size_t> column_named(const Strings& names, std::string_view wanted) {
  for (const std::string_view name : split(wanted, ' ')) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return found - names.begin();
  }
  return std::nullopt;
}

int open_brackets_after(char c, int open) {
  if (is_one_of(c, "[{")) return open + 1;
  return is_one_of(c, "]}") && open > 0 ? open - 1 : open;
}

// A spreadsheet may name its separator in a line such as "sep=;".
std::optional<char> separator_stated_in(std::string_view text) {
  constexpr std::string_view label = "sep=";
  if (text.starts_with('"')) text.remove_prefix(1);
  if (!text.starts_with(label) || text == label) return std::nullopt;
  text.remove_prefix(label.size());
  return is_blank(bare(text.substr(1))) ? std::optional(text[0]) : std::nullopt;
}

// In lower case, a word is taken for a board only if its letters come in pairs.
bool could_be_a_board(std::string_view cell) {
  const auto is_unpaired = [&](char c) {
    return is_lower(c) && std::ranges::count(cell, c) % 2 == 1;
  };
  const bool is_a_word = cell.size() <= max_side && std::ranges::any_of(cell, is_unpaired);
  return !is_a_word && (opens_array(cell) || could_be_rows(cell));
}

// The names in a call such as solution(m, n, board), or in `m, n, board = [`, are no columns.
bool names_board_in_code(std::string_view text) {
  const std::string_view before = text.substr(0, upper_cased(text).find("BOARD"));
  const bool is_in_a_call = std::ranges::count(before, '(') > std::ranges::count(before, ')');
  return is_in_a_call || (contains(text, "=") && text.find_first_of("[{") != npos);
}

// An empty cell agrees with the actual side. In a column with gaps, pandas writes 3 as 3.0.
int side_in(const Excerpt& cell, int actual) {
  std::string_view digits = bare(cell.text);
  if (digits.ends_with(".0")) digits.remove_suffix(2);
  return digits.empty() ? actual : parse_side({std::string(digits), cell.position});
}

}  // namespace

void TableReader::end() const {
  if (!unfinished_.empty()) throw ReadError({first_line_, 1}, "a quote in this row is not closed");
}

// As in CSV, except that a board in brackets needs no quotes, even if it holds the separator.
TableReader::Record TableReader::split_record(std::string_view text, const Header& header,
                                              std::int64_t line) {
  Record record{{{"", {line, 1}}}};
  Position next{line, 1};
  int brackets = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    next = c == '\n' ? Position{next.line + 1, 1} : Position{next.line, next.column + 1};
    Excerpt& cell = record.cells.back();
    if (record.has_open_quote && text.substr(i).starts_with("\"\"")) {
      cell.text += text[++i];
      ++next.column;
    } else if (record.has_open_quote) {
      record.has_open_quote = c != '"';
      if (c != '"') cell.text += c;
    } else if (c == '"' && trimmed(cell.text).empty()) {
      record.has_open_quote = true;
      cell = {"", next};
    } else if (c == header.separator && brackets == 0) {
      record.cells.push_back({"", next});
    } else {
      const bool is_board = record.cells.size() == header.board_column + 1;
      if (is_board) brackets = open_brackets_after(c, brackets);
      cell.text += c;
    }
  }
  record.has_open_bracket = brackets > 0;
  return record;
}

std::optional<TableReader::Header> TableReader::header_in(const Line& line) const {
  const bool mentions_board = contains(line.text, "oard") || contains(line.text, "OARD");
  if (!mentions_board || names_board_in_code(line.text)) return std::nullopt;
  for (const char separator : separators_) {
    Header header{separator};
    const auto typed = split_record(line.original, header, line.number).cells;
    const auto simplified = split_record(line.text, header, line.number).cells;
    for (std::size_t i = 0; i < simplified.size(); ++i) {
      // A Korean name is needed as it was typed.
      const bool is_foreign = is_one_of(foreign_character, simplified[i].text) && i < typed.size();
      header.names.push_back(plain_name(bare((is_foreign ? typed : simplified)[i].text)));
    }
    // The word "board" alone is a title, not a header.
    if (header.names.size() == 1 || std::ranges::count(header.names, "BOARD") != 1) continue;
    header.board_column = column_named(header.names, "BOARD").value_or(0);
    return header;
  }
  return std::nullopt;
}

TableReader::Taken TableReader::take(const Line& line) {
  if (!unfinished_.empty()) {
    take_row(line);
    return Taken::row;
  }
  if (const auto separator = separator_stated_in(line.text)) {
    separators_ = *separator;
    return Taken::header;
  }
  if (is_blank(line.text)) follows_a_row_ = false;
  if (is_blank(line.text) || is_decoration(line.text)) return Taken::nothing;
  // Among rows, the word "board" may be a value in another column.
  const std::optional<Header> header = header_in(line);
  const bool is_among_rows = is_open() && (follows_a_row_ || line.number == first_line_ + 1);
  if (header && (!is_among_rows || header->board_column == header_.board_column)) {
    first_line_ = line.number;
    header_ = *header;
    follows_a_row_ = false;
    return Taken::header;
  }
  return is_open() && take_row(line) ? Taken::row : Taken::nothing;
}

bool TableReader::take_row(const Line& line) {
  if (unfinished_.empty()) first_line_ = line.number;
  // A line without a quote cannot end a quoted cell.
  const bool stays_open = !unfinished_.empty() && !contains(line.text, "\"");
  unfinished_ += line.text;
  Record record =
      stays_open ? Record{.has_open_quote = true} : split_record(unfinished_, header_, first_line_);
  if (record.has_open_quote) {
    unfinished_ += '\n';
    if (unfinished_.size() <= max_line_bytes) return true;
    throw ReadError({first_line_, 1}, "a quote in this row is not closed");
  }
  const std::string text = std::exchange(unfinished_, {});
  while (record.cells.size() > header_.names.size() && bare(record.cells.back().text).empty()) {
    record.cells.pop_back();
  }
  if (!is_row(record, text)) {
    if (line.number == first_line_) return false;
    throw ReadError({first_line_, 1}, "this row does not fit the header of its table");
  }
  follows_a_row_ = true;
  sink_(board_of(std::move(record.cells)));
  return true;
}

// For a line that starts as a comment does. A row's first cell may be "#3", and the row is then
// told from a comment by its width or its board. Throws ReadError at "# 3", which could be either.
bool TableReader::is_row_with_a_mark(const Record& record, std::string_view text) const {
  const std::size_t count = record.cells.size();
  const std::size_t column = header_.board_column;
  const bool mark_stands_apart = trimmed(text).starts_with("# ");
  const bool could_start_a_row = trimmed(text)[0] == '#' && (column > 0 || !mark_stands_apart);
  const bool is_whole = count == header_.names.size() && column > 0 && !record.has_open_bracket;
  const bool has_board = count > column && could_be_a_board(bare(record.cells[column].text));
  if (!could_start_a_row || (!is_whole && !has_board)) return false;
  if (!mark_stands_apart) return true;
  throw ReadError({first_line_, 1},
                  "this line could be a comment or a row: start a comment with \"// \", or put the "
                  "row's first cell in double quotes");
}

// False for a comment, and for a line of another notation, which ends the table unless it stands
// right under a row. Throws ReadError at a damaged row.
bool TableReader::is_row(const Record& record, std::string_view text) {
  if (is_comment(text) && !is_row_with_a_mark(record, text)) return false;
  const std::size_t count = record.cells.size();
  const std::size_t width = header_.names.size();
  // Empty cells at the end may be left out.
  const bool reaches_board = count > header_.board_column;
  const bool fits =
      reaches_board && (count > 1 || follows_a_row_) && count <= width && !record.has_open_bracket;
  if (fits) return true;
  if (count > 1 && (is_comment(text) || (follows_a_row_ && !opens_array(text)))) {
    throw ReadError({first_line_, 1}, fmt::format("this row has {}, but the header has {}; put a "
                                                  "cell in double quotes if it holds a separator",
                                                  counted(count, "cell"), width));
  }
  if (!follows_a_row_) header_ = {};
  return false;
}

RawBoard TableReader::board_of(std::vector<Excerpt> cells) const {
  cells.resize(header_.names.size());
  const auto& [text, position] = cells[header_.board_column];
  if (bare(text).empty()) throw ReadError(position, "this row has no board");
  const BoardEntry entry = BoardReader::read_cell({replace_all(text, "`", " "), position}, rules_);
  RawBoard board{.answer = entry.answer};
  for (const std::string& row : entry.board.rows) board.add(RawRow(entry.position, row));

  // A size needs both columns: by itself, `n` may be the number of the row.
  const auto rows = column_named(header_.names, "M ROWS");
  const auto cols = column_named(header_.names, "N COLS COLUMNS");
  if (const Size size = entry.board.size(); rows && cols) {
    board.stated = {{side_in(cells[*rows], size.rows), side_in(cells[*cols], size.cols)},
                    cells[*rows].position};
  }
  std::vector<NamedValue> values;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string value(bare(cells[column].text));
    if (column == header_.board_column || value.empty()) continue;
    values.push_back({header_.names[column], value, cells[column].position});
  }
  take_answer(board, values);
  return board;
}

}  // namespace shisen::notation
