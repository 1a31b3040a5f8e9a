#include "board/notation/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "board/notation/line_forms.hpp"
#include "board/validate.hpp"

namespace shisen {

using namespace notation;

namespace {

ReadError title_or_row(Position at) {
  return {at,
          "this line could be a title or a mistyped row (an unknown character, or mixed letter "
          "case): correct the row, or make it a comment such as \"# my title\""};
}

// The usual line of a large file, which needs none of the tests for other forms.
bool is_plain_row(std::string_view text) {
  const auto is_mark = [](char c) { return c == empty_cell || c == wall_cell; };
  return holds_any(text, is_mark) &&
         !holds_any(text, [&](char c) { return !is_mark(c) && !is_upper(c); });
}

// If letter case matters, even "Test/Test" is a legal board, so no such line is taken for a title.
bool is_only_cells(std::string_view text) {
  text = trimmed(without_comment(text));
  const bool has_commas = !joined_rows(text).empty();
  return !text.empty() && !holds_any(text, [&](char c) {
    return !is_cell_character(c) && !is_one_of(c, has_commas ? "/, \"" : "\"");
  }) && !is_comment(text);
}

}  // namespace

BoardReader::BoardReader(std::istream& input, std::string name, const Rules& rules)
    : lines_(input), name_(std::move(name)), rules_(rules) {}

std::optional<BoardEntry> BoardReader::next_entry() {
  while (ready_.empty() && !plain_ && !at_end_) read_line();
  if (ready_.empty() && plain_) return std::exchange(plain_, std::nullopt);
  if (ready_.empty() && error_) std::rethrow_exception(error_);
  if (ready_.empty()) return std::nullopt;
  Draft draft = std::move(ready_.front());
  ready_.pop_front();
  any_board_ = true;
  return finish(std::move(draft), rules_);
}

BoardEntry BoardReader::read_one(const std::string& cell, Position at, const Rules& rules) {
  const auto in_the_file = [&](Position inside) {
    return Position{at.line + inside.line - 1,
                    inside.column + (inside.line == 1 ? at.column - 1 : 0)};
  };
  std::istringstream input(cell);
  BoardReader reader(input, "", rules);
  reader.is_in_a_cell_ = true;
  try {
    BoardEntry entry = reader.next_entry().value_or(BoardEntry{});
    if (const auto more = reader.next_entry())
      throw ReadError(more->position, "a second board in one cell");
    entry.position = in_the_file(entry.position);
    return entry;
  } catch (const ReadError& error) {
    throw ReadError(in_the_file(error.position()), error.what());
  }
}

std::optional<BoardEntry> BoardReader::next() {
  try {
    return next_entry();
  } catch (const ReadError& error) {
    const Position at = error.position();
    throw ReadError(
        at, fmt::format("{}: line {}, column {}: {}", name_, at.line, at.column, error.what()));
  }
}

void BoardReader::read_line() {
  try {
    if (const Line* line = lines_.next()) {
      take(*line);
    } else {
      end_input();
    }
  } catch (const ReadError&) {
    // A board with all the rows that its size line promised is whole, whatever comes next.
    if (open_.stated && open_.stated->size.rows == std::ssize(open_.rows)) end_board();
    code_.keep_earlier_boards();
    error_ = std::current_exception();
    at_end_ = true;
  }
}

void BoardReader::take(const Line& line) {
  if (arrays_.open_bracket()) return take_array(line);
  const bool is_plain = is_plain_row(line.text);
  if ((table_.is_open() || !is_plain) && take_table(line)) return;
  if ((code_.active() || !is_plain) && take_code(line)) return;
  if (is_plain) {
    DraftRow row(line.position_of(line.text));
    row.append(line, line.text);
    return take_row(std::move(row), 0);
  }
  if (rules_.letter_case_matters() && is_only_cells(line.text)) {
    return take_cells(line, without_comment(line.text));
  }
  if (is_blank(line.text)) {
    skipped_.reset();
    if (!awaits_rows()) end_board();
    return;
  }
  if (is_comment(line.text) || is_decoration(line.text)) return skip(line);
  if (opens_array(line.text)) return take_array(line);

  const std::string_view text = without_comment(line.text);
  if (const auto numbers = size_numbers(text); !numbers.empty()) return take_size(line, numbers);
  const bool row_is_due = awaits_rows() && width_as_row(text).has_value();
  if (!row_is_due && is_prose(text)) {
    skip(line);
    if (!open_.rows.empty()) end_board();
    title_ = line.position_of(line.text);
  } else if (!row_is_due && open_.rows.empty() && is_lone_word(text)) {
    lone_word_ = line.position_of(line.text);
  } else {
    take_cells(line, text);
  }
}

// With no size line to count the rows, a line as wide as its neighbour may be a mistyped one.
void BoardReader::skip(const Line& line) {
  skipped_.reset();
  const auto width = width_as_row(line.text);
  if (!width || open_.stated || trimmed(line.text).starts_with("```")) return;
  const Position at = line.position_of(trimmed(line.text));
  if (!open_.rows.empty() && std::ssize(open_.rows[0].cells()) == *width) throw title_or_row(at);
  skipped_ = {at, *width};
}

void BoardReader::take_size(const Line& line, const std::vector<std::string_view>& numbers) {
  const Position at = line.position_of(numbers[0]);
  const bool among_rows = !open_.rows.empty() && (!open_.stated || awaits_rows());
  if (among_rows && numbers.size() == 1) return take_cells(line, line.text);
  end_board();
  lone_word_.reset();
  if (numbers.size() == 2) refuse_unfinished_lead();
  const int first = parse_side(numbers[0], at);
  if (numbers.size() == 2) {
    open_.stated = {{first, parse_side(numbers[1], line.position_of(numbers[1]))}, at};
    if (!code_.active()) take_plain_board(open_.stated->size, at.line + 1);
  } else if (lone_number_) {
    open_.stated = {{lone_number_->size.rows, first}, lone_number_->position};
    lone_number_.reset();
  } else {
    lone_number_ = {{first, 0}, at};
  }
}

// A shortcut for large files: a legal board just as `generate` writes it, with another size line
// behind it, is taken in one step. Anything else is left to be read line by line.
void BoardReader::take_plain_board(Size size, std::int64_t first_line) {
  const std::size_t pitch = size.cols + 1;
  const std::size_t length = size.rows * pitch;
  const std::string_view text = lines_.peek(length + 1);
  if (text.size() <= length || !is_digit(text.back())) return;
  spare_.rows.resize(size.rows);
  for (int row = 0; row < size.rows; ++row) {
    if (text[row * pitch + size.cols] != '\n') return;
    spare_.rows[row].assign(text, row * pitch, size.cols);
  }
  if (find_defect(spare_.rows, rules_)) return;
  lines_.skip(length, size.rows);
  plain_ = {std::exchange(spare_, {}), {first_line, 1}};
  any_board_ = true;
  open_ = {};
  title_.reset();
  skipped_.reset();
}

bool BoardReader::take_table(const Line& line) {
  if (is_in_a_cell_ || code_.active() || awaits_rows()) return false;
  std::deque<Draft> found;
  const TableReader::Taken taken = table_.take(line, found);
  if (taken == TableReader::Taken::nothing) return false;
  begin_array();
  if (taken == TableReader::Taken::header) title_ = line.position_of(line.text);
  std::ranges::move(found, std::back_inserter(ready_));
  return true;
}

// A line in another notation ends the code, but a comment or "m = 3" does not.
bool BoardReader::take_code(const Line& line) {
  if (code_.accepts(line)) {
    begin_array();
    code_.feed(line);
    return true;
  }
  if (!code_.active() || is_blank(line.text) || is_comment(line.text)) return false;
  if (!contains(line.text, "=") || size_numbers(without_comment(line.text)).empty()) {
    code_.end(/*other_notation_follows=*/true);
  }
  return false;
}

void BoardReader::begin_array() {
  if (!open_.rows.empty()) end_board();
  lone_word_.reset();
  refuse_unfinished_lead();
  title_.reset();
  skipped_.reset();
}

void BoardReader::take_array(const Line& line) {
  begin_array();
  const std::size_t first_new = ready_.size();
  arrays_.feed(line, ready_);
  if (ready_.size() > first_new && open_.stated) {
    ready_[first_new].stated = std::exchange(open_.stated, std::nullopt);
  }
}

void BoardReader::take_cells(const Line& line, std::string_view text) {
  const auto rows = joined_rows(text);
  if (rows.empty()) return take_row(parse_row(line, text), leading_empty_fields(text));
  if (!open_.rows.empty()) end_board();
  skipped_.reset();
  for (const std::string_view row : rows) take_row(parse_row(line, row), 0);
  end_board();
}

void BoardReader::take_row(DraftRow row, int empty_fields) {
  refuse_unfinished_lead();
  if (skipped_ && !open_.stated && skipped_->width == std::ssize(row.cells())) {
    throw title_or_row(skipped_->position);
  }
  if (open_.rows.empty()) open_empty_fields_ = empty_fields;
  if (empty_fields != open_empty_fields_) {
    throw ReadError(
        row.position_of(0),
        "this row starts in another column than the first; write '.' for an empty cell");
  }
  skipped_.reset();
  title_.reset();
  open_.add(std::move(row));
}

void BoardReader::refuse_unfinished_lead() const {
  if (lone_word_) throw title_or_row(*lone_word_);
  if (lone_number_) {
    throw ReadError(lone_number_->position, "a lone number; a size line has two, rows and columns");
  }
}

bool BoardReader::awaits_rows() const {
  return open_.stated && std::ssize(open_.rows) < open_.stated->size.rows;
}

void BoardReader::end_board() {
  if (open_.stated || !open_.rows.empty()) ready_.push_back(std::exchange(open_, {}));
}

void BoardReader::end_input() {
  at_end_ = true;
  code_.end();
  if (const auto bracket = arrays_.open_bracket()) {
    throw ReadError(*bracket, "this bracket is not closed");
  }
  if (const auto row = table_.unfinished_row())
    throw ReadError(*row, "a quote in this row is not closed");
  end_board();
  refuse_unfinished_lead();
  if (title_) throw ReadError(*title_, "no board under this text; put # before a comment");
  if (!any_board_ && ready_.empty()) throw ReadError({}, "no board in the input");
}

}  // namespace shisen
