#include "tools/notation/table_reader.hpp"

#include <algorithm>
#include <utility>

#include "tools/notation/given_answer.hpp"
#include "tools/notation/line_forms.hpp"
#include "tools/notation/reader.hpp"

namespace shisen::notation {
namespace {

constexpr std::string_view table_separators = "\t,;|";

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

}  // namespace

void TableReader::end() const {
  if (!unfinished_.empty()) throw ReadError({first_line_, 1}, "a quote in this row is not closed");
}

// As in CSV, except that a board in brackets needs no quotes, even if it holds the separator.
TableReader::Record TableReader::split_record(std::string_view text, const Columns& columns,
                                              std::int64_t line) {
  Record record{{{"", {line, 1}}}};
  Position next{line, 1};
  int brackets = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    next = c == '\n' ? Position{next.line + 1, 1} : Position{next.line, next.column + 1};
    Field& field = record.fields.back();
    if (record.has_open_quote && text.substr(i).starts_with("\"\"")) {
      field.text += text[++i];
      ++next.column;
    } else if (record.has_open_quote) {
      record.has_open_quote = c != '"';
      if (c != '"') field.text += c;
    } else if (c == '"' && trimmed(field.text).empty()) {
      record.has_open_quote = true;
      field = {"", next};
    } else if (c == columns.separator && brackets == 0) {
      record.fields.push_back({"", next});
    } else {
      const bool is_board = record.fields.size() == columns.board + 1;
      if (is_board) brackets = open_brackets_after(c, brackets);
      field.text += c;
    }
  }
  record.has_open_bracket = brackets > 0;
  return record;
}

std::optional<TableReader::Columns> TableReader::header_in(const Line& line) const {
  if (!contains(line.text, "oard") && !contains(line.text, "OARD")) return std::nullopt;
  // In a call such as solution(m, n, board, x), no name is a column.
  const std::string_view before = line.text.substr(0, upper_cased(line.text).find("BOARD"));
  if (std::ranges::count(before, '(') > std::ranges::count(before, ')')) return std::nullopt;
  const bool assigns_a_list = contains(line.text, "=") && line.text.find_first_of("[{") != npos;
  if (assigns_a_list) return std::nullopt;
  const std::string candidates =
      stated_separator_ ? std::string(1, *stated_separator_) : std::string(table_separators);
  for (const char separator : candidates) {
    const auto typed = split_record(line.original, {separator}, line.number).fields;
    const auto simplified = split_record(line.text, {separator}, line.number).fields;
    Strings names;
    for (std::size_t i = 0; i < simplified.size(); ++i) {
      const bool is_foreign =
          simplified[i].text.find(foreign_character) != npos && i < typed.size();
      names.push_back(plain_name(bare((is_foreign ? typed : simplified)[i].text)));
    }
    // The word "board" alone is a title, not a header.
    if (names.size() == 1 || std::ranges::count(names, "BOARD") != 1) continue;
    return Columns{.separator = separator,
                   .count = names.size(),
                   .board = column_named(names, "BOARD").value_or(0),
                   .rows = column_named(names, "M ROWS"),
                   .cols = column_named(names, "N COLS COLUMNS"),
                   .names = names};
  }
  return std::nullopt;
}

TableReader::Taken TableReader::take(const Line& line, std::deque<RawBoard>& ready) {
  if (columns_ && !unfinished_.empty()) {
    take_row(*columns_, line, ready);
    return Taken::row;
  }
  if (const auto separator = separator_stated_in(line.text)) {
    stated_separator_ = separator;
    return Taken::header;
  }
  if (is_blank(line.text)) follows_a_row_ = false;
  if (is_blank(line.text) || is_decoration(line.text)) return Taken::nothing;
  // Among rows, the word "board" may be a value in another column.
  const std::optional<Columns> header = header_in(line);
  const bool is_among_rows = columns_ && (follows_a_row_ || line.number == first_line_ + 1);
  if (header && (!is_among_rows || header->board == columns_->board)) {
    first_line_ = line.number;
    columns_ = header;
    follows_a_row_ = false;
    return Taken::header;
  }
  return columns_ && take_row(Columns(*columns_), line, ready) ? Taken::row : Taken::nothing;
}

bool TableReader::take_row(const Columns& columns, const Line& line, std::deque<RawBoard>& ready) {
  if (unfinished_.empty()) first_line_ = line.number;
  // A line without a quote cannot end a quoted cell.
  const bool stays_open = !unfinished_.empty() && !contains(line.text, "\"");
  unfinished_ += line.text;
  Record record =
      stays_open ? Record{.has_open_quote = true} : split_record(unfinished_, columns, first_line_);
  if (record.has_open_quote) {
    unfinished_ += '\n';
    if (unfinished_.size() <= max_line_bytes) return true;
    throw ReadError({first_line_, 1}, "a quote in this row is not closed");
  }
  const std::string text = std::exchange(unfinished_, {});
  while (record.fields.size() > columns.count && bare(record.fields.back().text).empty()) {
    record.fields.pop_back();
  }
  if (!is_row(columns, record, text)) {
    if (line.number == first_line_) return false;
    throw ReadError({first_line_, 1}, "this row does not fit the header of its table");
  }
  follows_a_row_ = true;
  ready.push_back(board_of(columns, std::move(record.fields)));
  return true;
}

// False for a line of another notation, which may follow a table. Throws ReadError at a damaged
// row.
bool TableReader::is_row(const Columns& columns, const Record& record, std::string_view text) {
  const std::size_t count = record.fields.size();
  // Empty cells at the end may be left out.
  const bool has_enough = count > columns.board && (count > 1 || follows_a_row_);
  const bool fits = has_enough && count <= columns.count && !record.has_open_bracket;
  // A first cell such as "#3" makes no comment of a row that has a board.
  const bool is_whole = fits && count == columns.count && columns.board > 0;
  if (is_comment(text) && !is_whole &&
      (count <= columns.board || !could_be_a_board(bare(record.fields[columns.board].text))))
    return false;
  if (fits) return true;
  if ((follows_a_row_ || is_comment(text)) && count > 1 &&
      (!opens_array(text) || is_comment(text))) {
    throw ReadError({first_line_, 1}, fmt::format("this row has {}, but the header has {}; put a "
                                                  "cell in double quotes if it holds a separator",
                                                  counted(count, "cell"), columns.count));
  }
  if (!follows_a_row_) columns_.reset();
  return false;
}

RawBoard TableReader::board_of(const Columns& columns, std::vector<Field> fields) const {
  fields.resize(columns.count + 1);
  const Field& cell = fields[columns.board];
  if (bare(cell.text).empty()) throw ReadError(cell.position, "this row has no board");
  const BoardEntry entry =
      BoardReader::read_one(replace_all(cell.text, "`", " "), cell.position, rules_);
  RawBoard raw{.answer = entry.answer};
  for (const std::string& cells : entry.board.rows) {
    const Line line{
        .number = entry.position.line, .text = cells, .first_column = entry.position.column};
    raw.add(RawRow(entry.position));
    raw.rows.back().append(line, cells);
  }
  const auto text_in = [&](std::optional<std::size_t> column) {
    return column ? bare(fields[*column].text) : "";
  };
  const auto side_in = [&](std::optional<std::size_t> column, int actual) {
    std::string_view digits = text_in(column);
    if (digits.ends_with(".0")) digits.remove_suffix(2);  // As pandas writes a column with gaps.
    return column && !digits.empty() ? parse_side(digits, fields[*column].position) : actual;
  };
  // By itself, a column named `n` may as well number the rows.
  if (const Size size = entry.board.size(); columns.rows && columns.cols) {
    raw.stated = {{side_in(columns.rows, size.rows), side_in(columns.cols, size.cols)},
                  fields[*columns.rows].position};
  }
  std::vector<NamedValue> values;
  for (std::size_t column = 0; column < columns.count; ++column) {
    if (column == columns.board || text_in(column).empty()) continue;
    values.push_back(
        {columns.names[column], std::string(text_in(column)), fields[column].position});
  }
  take_answer(raw, values);
  return raw;
}

}  // namespace shisen::notation
