#include "tools/notation/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <sstream>
#include <utility>

#include "board/validate.hpp"
#include "tools/notation/given_answer.hpp"
#include "tools/notation/line_forms.hpp"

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
  return holds_any(text, [](char c) { return is_terrain(c); }) &&
         !holds_any(text, [](char c) { return !is_terrain(c) && !is_upper(c); });
}

// If letter case matters, even "Test/Test" is a legal board, so no such line is taken for a title.
bool is_only_cells(std::string_view text) {
  text = trimmed(without_comment(text));
  if (text.empty() || is_comment(text)) return false;
  const std::string_view punctuation = joined_rows(text).empty() ? "\"" : "/, \"";
  return std::ranges::all_of(
      text, [&](char c) { return is_cell_character(c) || is_one_of(c, punctuation); });
}

}  // namespace

BoardReader::BoardReader(std::istream& input, std::string name, const Rules& rules)
    : lines_(input), name_(std::move(name)), rules_(rules) {}

std::optional<BoardEntry> BoardReader::next_entry() {
  while (ready_.empty() && !plain_ && !at_end_) read_line();
  if (ready_.empty() && plain_) return std::exchange(plain_, std::nullopt);
  if (ready_.empty() && error_) std::rethrow_exception(error_);
  if (ready_.empty()) return std::nullopt;
  RawBoard raw = std::move(ready_.front());
  ready_.pop_front();
  any_board_ = true;
  return validated(std::move(raw), rules_);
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
    if (const auto more = reader.next_entry()) {
      throw ReadError(more->position, "a second board in one cell");
    }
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
      give_out_found();
    } else {
      end_input();
    }
  } catch (const ReadError&) {
    // A board with all the rows that its size line promised is whole, whatever comes next.
    if (open_.stated && open_.stated->size.rows == std::ssize(open_.rows)) end_board();
    judge_text_.give_out_finished();
    give_out_found();
    error_ = std::current_exception();
    at_end_ = true;
  }
}

void BoardReader::take(const Line& line) {
  if (continue_notation(line)) return;
  if (is_plain_row(line.text)) {
    if (table_.is_open() && take_table(line)) return;
    RawRow row(line.position_of(line.text));
    row.append(line, line.text);
    return take_row(std::move(row), 0);
  }
  if (take_table(line) || begin_notation(line)) return;
  if (rules_.letter_case_matters() && is_only_cells(line.text)) {
    take_cells(line, without_comment(line.text));
  } else if (is_blank(line.text)) {
    skipped_.reset();
    if (!awaits_rows()) end_board();
  } else if (is_comment(line.text) || is_decoration(line.text)) {
    skip(line);
  } else if (opens_array(line.text)) {
    leave_rows();
    arrays_.feed(line, found_);
  } else {
    take_words_or_cells(line);
  }
}

// Hands the line to the array, the code or the judge's text that is open. If it belongs to none of
// them, that notation ends.
bool BoardReader::continue_notation(const Line& line) {
  if (arrays_.is_open()) {
    arrays_.feed(line, found_);
    return true;
  }
  if (judge_text_.is_open() && judge_text_.accepts(line)) {
    judge_text_.feed(line);
    return true;
  }
  if (code_.goes_on_with(line)) {
    code_.feed(line);
    return true;
  }
  judge_text_.end();
  if (code_.is_open() && !is_blank(line.text) && !is_comment(line.text) && !starts_code(line))
    code_.end();
  give_out_found();
  return false;
}

bool BoardReader::begin_notation(const Line& line) {
  if (judge_text_.accepts(line)) {
    leave_rows();
    judge_text_.feed(line);
    return true;
  }
  if (!starts_code(line)) return false;
  leave_rows();
  code_.feed(line);
  return true;
}

bool BoardReader::take_table(const Line& line) {
  if (is_in_a_cell_ || code_.is_open() || awaits_rows()) return false;
  const TableReader::Taken taken = table_.take(line, found_);
  if (taken == TableReader::Taken::nothing) return false;
  leave_rows();
  if (taken == TableReader::Taken::header) title_ = line.position_of(line.text);
  return true;
}

void BoardReader::take_words_or_cells(const Line& line) {
  const std::string_view text = without_comment(line.text);
  if (const auto numbers = size_numbers(text); !numbers.empty()) return take_size(line, numbers);
  const bool row_is_due = awaits_rows() && width_as_row(text).has_value();
  if (!row_is_due && is_prose(text)) {
    if (states_an_answer(line.original)) {
      if (!open_.rows.empty()) end_board();
      throw ReadError(line.position_of(line.text),
                      "an answer in words is not checked; write it behind the board, as in "
                      R"(["AB", "AB"], "AB", or put # before this line)");
    }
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
  if (numbers.size() == 2) refuse_lone_word_or_number();
  const int first = parse_side(numbers[0], at);
  if (numbers.size() == 2) {
    open_.stated = {{first, parse_side(numbers[1], line.position_of(numbers[1]))}, at};
    take_plain_board(open_.stated->size, at.line + 1);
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

// Before a line of another notation. A size line that has no rows yet stays, for the next board.
void BoardReader::leave_rows() {
  if (!open_.rows.empty()) end_board();
  lone_word_.reset();
  refuse_lone_word_or_number();
  title_.reset();
  skipped_.reset();
}

void BoardReader::give_out_found() {
  if (found_.empty()) return;
  if (!open_.rows.empty()) end_board();
  if (open_.stated) found_.front().stated = std::exchange(open_.stated, std::nullopt);
  std::ranges::move(found_, std::back_inserter(ready_));
  found_.clear();
}

void BoardReader::take_cells(const Line& line, std::string_view text) {
  const auto rows = joined_rows(text);
  if (rows.empty()) return take_row(parse_row(line, text), leading_empty_fields(text));
  if (!open_.rows.empty()) end_board();
  skipped_.reset();
  for (const std::string_view row : rows) take_row(parse_row(line, row), 0);
  end_board();
}

void BoardReader::take_row(RawRow row, int empty_fields) {
  refuse_lone_word_or_number();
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

void BoardReader::refuse_lone_word_or_number() const {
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
  judge_text_.end();
  arrays_.end();
  table_.end();
  give_out_found();
  end_board();
  refuse_lone_word_or_number();
  if (title_) throw ReadError(*title_, "no board under this text; put # before a comment");
  if (any_board_ || !ready_.empty()) return;
  throw ReadError({}, "no board in the input");
}

}  // namespace shisen
