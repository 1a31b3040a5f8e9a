#include "tools/notation/array_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tools/notation/line_forms.hpp"
#include "tools/support/text.hpp"

namespace shisen::notation {
namespace {

bool is_board_key(std::string_view key) { return key == "BOARD" || key == "BOARDS"; }

[[noreturn]] void refuse_object(Position at) {
  throw ReadError(at, "no board: this object has no rows under the key \"board\"");
}

// Undoes what a CSV file or Markdown adds round an array, keeping every character in its column.
std::string unwrapped(std::string_view text) {
  std::string result(text);
  const std::string_view lead = text.substr(0, text.find_first_of("[{"));
  const bool opens_in_quotes =
      trimmed(lead).ends_with('"') && std::ranges::count(lead, '"') % 2 == 1;
  const std::size_t closing_quote = text.find('"', text.rfind(']'));
  if (opens_in_quotes && closing_quote != npos) {
    result[lead.rfind('"')] = result[closing_quote] = ' ';
    result = replace_all(result, "\"\"", "\" ");
  }
  return replace_all(replace_all(result, "\\[", " ["), "\\]", " ]");
}

}  // namespace

void ArrayParser::feed(const Line& line) {
  const std::string text = is_open() ? std::string(line.text) : unwrapped(line.text);
  if (!is_open()) levels_.push_back({.start = {line.number, line.first_column}});

  tokenizer_.start({line.number, text, line.original, line.first_column});
  while (const auto token = tokenizer_.next()) read_token(*token);
  if (is_open()) return;
  auto board = take_board(levels_[0]);
  if (!board) throw ReadError(levels_[0].start, "no board: these brackets hold no rows");
  sink_(std::move(*board));
  levels_.clear();
}

void ArrayParser::read_token(const Token& token) {
  brackets_.follow(token);
  if (token.kind == Token::Kind::open) return open(token);
  if (token.kind == Token::Kind::close) return close();
  if (token.is_string()) {
    if (!read_key(token.text)) add_word(token);
    return;
  }
  const bool is_separator = is_one_of(token.text[0], ",;|`:=");
  if (is_separator) return;
  const Token word = tokenizer_.take_rest_of_word(token);
  if (std::ranges::all_of(word.text, is_digit)) return add_number(word.excerpt());
  if (read_key(word.text)) return;
  if (word.is("null")) return levels_.back().key.clear();
  const bool is_type = word.is("new") || tokenizer_.rest_of_line().find_first_of("[{(") == 0;
  if (!is_type) add_word(word);
}

// A word is a key if ':' or '=' follows it.
bool ArrayParser::read_key(std::string_view word) {
  const std::string_view rest = tokenizer_.rest_of_line();
  const std::string_view next = rest.substr(std::min(rest.find_first_not_of(" \t"), rest.size()));
  if (!next.starts_with(':') && (!next.starts_with('=') || next.starts_with("=="))) return false;
  levels_.back().key = plain_name(word);
  levels_.back().has_keys = true;
  return true;
}

void ArrayParser::open(const Token& bracket) {
  Level& parent = levels_.back();
  const std::string key = std::exchange(parent.key, {});
  const bool in_object = parent.bracket == '{' && !key.empty();
  const bool is_ignored = in_object ? !is_board_key(key) : parent.is_ignored;
  // In a list, a board is given out before the next is read, so that an error cannot lose it.
  if (auto earlier = parent.has_keys ? std::nullopt : take_board(parent))
    sink_(std::move(*earlier));
  // Outside brackets, the words before an array are only its name.
  if (levels_.size() == 1 && !parent.board) parent.words.clear();
  levels_.push_back({.bracket = bracket.text[0],
                     .start = bracket.position(),
                     .is_ignored = is_ignored,
                     .outer_key = key.empty() ? parent.outer_key : key});
}

void ArrayParser::close() {
  Level level = std::move(levels_.back());
  levels_.pop_back();
  if (!level.grid.rows.empty() && (level.board || !level.words.empty())) {
    throw ReadError(level.start, "this array mixes lists of cells with other things");
  }
  if (level.has_had_board && level.object_without_board) refuse_object(*level.object_without_board);
  std::optional<RawBoard> found = take_board(level);
  for (NamedValue& value : level.values) add_value(std::move(value));
  if (found) {
    add_board(std::move(*found));
  } else if (level.has_keys) {
    if (!level.is_ignored) refuse_object(level.start);
    if (!levels_.back().has_keys) levels_.back().object_without_board = level.start;
  } else if (!level.grid.rows.empty()) {
    add_board(std::move(level.grid));
  } else if (!level.words.empty()) {
    add_list(level);
  }
}

void ArrayParser::add_number(Excerpt number) {
  Level& level = levels_.back();
  const std::string key = std::exchange(level.key, {});
  if (key == "M") {
    level.stated_rows = std::move(number);
  } else if (key == "N") {
    level.stated_cols = std::move(number);
  } else if (names_the_answer(key)) {
    add_value({key, number.text, number.position});
  } else if (key.empty() && !level.is_ignored) {
    // Only the last two can be a size; a table may number its rows before them.
    if (level.numbers.size() == 2) level.numbers.erase(level.numbers.begin());
    level.numbers.push_back(std::move(number));
  }
}

void ArrayParser::add_word(Token word) {
  Level& level = levels_.back();
  const std::string key = std::exchange(level.key, {});
  if (is_board_key(key)) {
    RawBoard board;
    const auto rows = joined_rows(word.text);
    for (const std::string_view row : rows) board.add(parse_row(*word.line, row));
    if (rows.empty()) board.add(parse_row(*word.line, word.text));
    return add_board(std::move(board));
  }
  if (!key.empty() || level.is_ignored) {
    return add_value(
        {key.empty() ? level.outer_key : key, std::string(word.text), word.position()});
  }
  if (level.words.size() == max_side) {
    throw ReadError(word.position(), fmt::format("an array longer than the limit of {}", max_side));
  }
  level.words.push_back(std::move(word));
}

void ArrayParser::add_value(NamedValue value) {
  const bool may_be_answer = names_the_answer(value.name) || !holds_any(value.text, is_digit);
  if (may_be_answer) levels_.back().values.push_back(std::move(value));
}

// A list of words is a board, unless it is one row of a board that is given cell by cell.
void ArrayParser::add_list(const Level& list) {
  if (!list.numbers.empty()) throw ReadError(list.numbers[0].position, "a number among the rows");
  Level& parent = levels_.back();
  const bool in_plain_list = levels_.size() > 1 && !parent.has_keys && parent.numbers.empty();
  RawBoard board = board_of_rows(list.words);
  const auto is_cell = [](const RawRow& row) { return row.cells().size() == 1; };
  if (in_plain_list && std::ranges::all_of(board.rows, is_cell)) {
    return parent.grid.add(row_of_cells(list.words));
  }
  add_board(std::move(board));
}

void ArrayParser::add_board(RawBoard board) {
  Level& level = levels_.back();
  if (auto earlier = take_board(level)) sink_(std::move(*earlier));
  if (level.numbers.size() == 2) {
    level.stated_rows = level.numbers[0];
    level.stated_cols = level.numbers[1];
  }
  level.numbers.clear();
  if (!level.words.empty() && level.bracket != '(') {
    throw ReadError(level.words[0].position(), "this array mixes rows with arrays");
  }
  level.board = std::move(board);
  level.has_had_board = true;
}

// The last board of the level, with the size and the answer that stand beside it.
std::optional<RawBoard> ArrayParser::take_board(Level& level) {
  if (!level.board) return std::nullopt;
  RawBoard board = std::move(*level.board);
  level.board.reset();
  if (level.words.size() > 1) {
    throw ReadError(level.words[1].position(), "more text than one answer beside a board");
  }
  for (const Token& word : level.words) {
    level.values.push_back({"ANSWER", std::string(word.text), word.position()});
  }
  take_answer(board, std::exchange(level.values, {}));
  if (level.stated_rows && level.stated_cols) {
    board.stated = parse_size(*level.stated_rows, *level.stated_cols);
  }
  level.stated_rows.reset();
  level.stated_cols.reset();
  level.words.clear();
  return board;
}

}  // namespace shisen::notation
