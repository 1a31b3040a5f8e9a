#include "tools/notation/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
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

bool ends_code(const Line& line) {
  return !is_blank(line.text) && !is_comment(line.text) && !starts_code(line);
}

}  // namespace

BoardReader::BoardReader(std::istream& input, std::string name, const Rules& rules)
    : lines_(input), name_(std::move(name)), rules_(rules) {}

std::optional<BoardEntry> BoardReader::next_entry() {
  while (ready_.empty() && !at_end_) {
    if (auto entry = take_plain_board()) return entry;
    read_line();
  }
  if (ready_.empty() && error_) std::rethrow_exception(error_);
  if (ready_.empty()) return std::nullopt;
  RawBoard board = std::move(ready_.front());
  ready_.pop_front();
  has_found_a_board_ = true;
  return validated(std::move(board), rules_);
}

// A shortcut for large files. Under a size line, a legal board just as `generate` writes it, with
// another size line behind it, is taken in one step. Anything else is read line by line.
std::optional<BoardEntry> BoardReader::take_plain_board() {
  const std::int64_t size_line = lines_.line_number();
  if (!open_.stated || open_.stated->position.line != size_line) return std::nullopt;
  const Size size = open_.stated->size;
  const std::size_t row_bytes = size.cols + 1;
  const std::size_t board_bytes = size.rows * row_bytes;
  const std::string_view text = lines_.peek(board_bytes + 1);
  if (text.size() <= board_bytes || !is_digit(text.back())) return std::nullopt;
  spare_.rows.resize(size.rows);
  for (int row = 0; row < size.rows; ++row) {
    if (text[row * row_bytes + size.cols] != '\n') return std::nullopt;
    spare_.rows[row].assign(text, row * row_bytes, size.cols);
  }
  if (find_defect(spare_.rows, rules_)) return std::nullopt;
  lines_.skip(board_bytes, size.rows);
  has_found_a_board_ = true;
  open_ = {};
  title_.reset();
  skipped_.reset();
  return BoardEntry{std::exchange(spare_, {}), {size_line + 1, 1}};
}

BoardEntry BoardReader::read_cell(const Excerpt& cell, const Rules& rules) {
  const auto in_the_file = [at = cell.position](Position inside) {
    return Position{at.line + inside.line - 1,
                    inside.column + (inside.line == 1 ? at.column - 1 : 0)};
  };
  std::istringstream input(cell.text);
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
    const Line* line = lines_.next();
    if (line == nullptr) return end_input();
    take(*line);
  } catch (const ReadError&) {
    // A board with all the rows that its size line promised is whole, whatever comes next.
    if (open_.stated && open_.stated->size.rows == std::ssize(open_.rows)) end_board();
    judge_text_.flush();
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
    arrays_.feed(line);
  } else {
    take_words_or_cells(line);
  }
}

// Hands the line to the array, the code or the judge's text that is open. If it belongs to none of
// them, that notation ends.
bool BoardReader::continue_notation(const Line& line) {
  if (arrays_.is_open()) {
    arrays_.feed(line);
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
  if (code_.is_open() && ends_code(line)) code_.end();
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
  const TableReader::Taken taken = table_.take(line);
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
      end_rows();
      throw ReadError(line.position_of(line.text),
                      "an answer in words is not checked; write it behind the board, as in "
                      R"(["AB", "AB"], "AB", or put # before this line)");
    }
    skip(line);
    end_rows();
    title_ = line.position_of(line.text);
  } else if (!row_is_due && open_.rows.empty() && is_lone_word(text)) {
    lone_word_ = line.position_of(line.text);
  } else {
    take_cells(line, text);
  }
}

// Passes over a comment, a decoration or a title, unless that could lose a board or a row.
void BoardReader::skip(const Line& line) {
  if (!is_comment(line.text) && holds_a_board(without_comment(line.text))) {
    end_rows();
    throw ReadError(line.position_of(line.text),
                    "this line may hold a board among other text; give the board a line of its "
                    "own, or end a title with a colon");
  }
  // With no size line to count the rows, a line as wide as its neighbour may be a mistyped one.
  skipped_.reset();
  const auto width = width_as_row(line.text);
  if (!width || open_.stated || trimmed(line.text).starts_with("```")) return;
  const Position at = line.position_of(trimmed(line.text));
  if (!open_.rows.empty() && std::ssize(open_.rows[0].cells()) == *width) throw title_or_row(at);
  skipped_ = {at, *width};
}

void BoardReader::take_size(const Line& line, const std::vector<std::string_view>& numbers) {
  // Among rows, one number is a mistyped row.
  const bool among_rows = !open_.rows.empty() && (!open_.stated || awaits_rows());
  if (among_rows && numbers.size() == 1) return take_cells(line, line.text);
  end_board();
  lone_word_.reset();
  const Excerpt first = line.excerpt(numbers[0]);
  if (numbers.size() == 2) {
    refuse_lone_word_or_number();
    open_.stated = parse_size(first, line.excerpt(numbers[1]));
  } else if (lone_number_) {
    lone_number_->size.cols = parse_side(first);
    open_.stated = std::exchange(lone_number_, std::nullopt);
  } else {
    lone_number_ = {{.rows = parse_side(first)}, first.position};
  }
}

void BoardReader::take_cells(const Line& line, std::string_view text) {
  const auto rows = joined_rows(text);
  if (rows.empty()) return take_row(parse_row(line, text), leading_empty_fields(text));
  end_rows();
  skipped_.reset();
  for (const std::string_view row : rows) take_row(parse_row(line, row), 0);
  end_board();
}

void BoardReader::take_row(RawRow row, int indent) {
  refuse_lone_word_or_number();
  if (skipped_ && !open_.stated && skipped_->width == std::ssize(row.cells())) {
    throw title_or_row(skipped_->position);
  }
  if (open_.rows.empty()) first_row_indent_ = indent;
  if (indent != first_row_indent_) {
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

// A size line that has no rows yet belongs to this board.
void BoardReader::add_board(RawBoard board) {
  end_rows();
  if (open_.stated) board.stated = std::exchange(open_.stated, std::nullopt);
  ready_.push_back(std::move(board));
}

void BoardReader::end_board() {
  if (open_.stated || !open_.rows.empty()) ready_.push_back(std::exchange(open_, {}));
}

// Unlike `end_board`, it keeps a size line that has no rows yet, for the next board.
void BoardReader::end_rows() {
  if (!open_.rows.empty()) end_board();
}

// Before a line of another notation.
void BoardReader::leave_rows() {
  end_rows();
  lone_word_.reset();
  refuse_lone_word_or_number();
  title_.reset();
  skipped_.reset();
}

void BoardReader::end_input() {
  at_end_ = true;
  code_.end();
  judge_text_.end();
  arrays_.end();
  table_.end();
  end_board();
  refuse_lone_word_or_number();
  if (title_) throw ReadError(*title_, "no board under this text; put # before a comment");
  if (!has_found_a_board_ && ready_.empty()) throw ReadError({}, "no board in the input");
}

}  // namespace shisen
