#include "tools/notation/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "tools/notation/line_forms.hpp"
#include "tools/support/text.hpp"

namespace shisen::notation {
namespace {

constexpr std::size_t max_bracket_depth = 16;

bool is_in_name(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '.' || c == foreign_character;
}

std::size_t length_of_name(std::string_view text) {
  return std::ranges::find_if_not(text, is_in_name) - text.begin();
}

// A line that owns its text.
struct LineCopy : Line {
  explicit LineCopy(const Line& line) : Line(line), text_copy(text), original_copy(original) {
    text = text_copy;
    original = original_copy;
  }

  std::string text_copy;
  std::string original_copy;
};

// Markdown writes a wall as "\*".
RawRow row_of(const Token& token) {
  std::string_view text = token.text;
  if (!contains(text, "\\*")) return parse_row(*token.line, text);
  RawRow row(token.position());
  for (auto at = text.find("\\*"); at != npos; at = text.find("\\*")) {
    row.append(*token.line, text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  row.append(*token.line, text);
  return row;
}

}  // namespace

RawBoard board_of_rows(Tokens rows) {
  RawBoard board;
  for (const Token& row : rows) board.add(row_of(row));
  return board;
}

RawRow row_of_cells(Tokens cells) {
  RawRow row(cells[0].position());
  for (const Token& cell : cells) row.append(row_of(cell));
  return row;
}

void Tokenizer::start(const Line& line) {
  line_ = std::make_shared<LineCopy>(line);
  rest_ = line_->text;
}

std::optional<Token> Tokenizer::next() {
  while (true) {
    take(rest_.find_first_not_of(" \t"));
    if (rest_.empty() || (!comment_ && is_at_line_comment())) return std::nullopt;
    if (!comment_ && !rest_.starts_with("/*")) return take_token();
    if (!comment_) comment_ = line_->position_of(take(2));
    take(rest_.find("*/"));
    if (!take(2).empty()) comment_.reset();
  }
}

Token Tokenizer::take_rest_of_word(Token last) {
  last.text = {last.text.begin(), take(rest_.find_first_of(" \t,;|`:=\"'[]{}()")).end()};
  return last;
}

void Tokenizer::require_closed_comment() const {
  if (comment_) throw ReadError(*comment_, "this comment is not closed");
}

std::string_view Tokenizer::take(std::size_t length) {
  const std::string_view taken = rest_.substr(0, length);
  rest_.remove_prefix(taken.size());
  return taken;
}

bool Tokenizer::is_at_line_comment() const {
  if (rest_[0] != '#') return rest_.starts_with("//");
  const std::string_view left(line_->text.begin(), rest_.begin());
  if (trimmed(left).empty()) return is_comment(rest_);
  const bool is_mistyped_wall = is_upper(left.back()) || is_terrain(left.back());
  return !is_mistyped_wall;
}

Token Tokenizer::take_string() {
  std::size_t end = 1;
  while (end < rest_.size() && rest_[end] != rest_[0]) end += rest_[end] == '\\' ? 2 : 1;
  if (end >= rest_.size()) return take(Token::Kind::unclosed_quote, rest_.size());
  return {Token::Kind::string, trimmed(take(end + 1).substr(1, end - 1)), line_};
}

Token Tokenizer::take_token() {
  const char first = rest_[0];
  if (first == '"' || first == '\'') return take_string();
  if (first == ',') return take(Token::Kind::sign, 1);
  if (is_one_of(first, "([{")) return take(Token::Kind::open, 1);
  if (is_one_of(first, ")]}")) return take(Token::Kind::close, 1);
  if (is_digit(first)) return take(Token::Kind::number, length_of_name(rest_));
  if (is_in_name(first)) return take(Token::Kind::name, length_of_name(rest_));
  const bool is_double = is_among(rest_.substr(0, 2), "== != += *= << ::");
  return take(Token::Kind::sign, is_double ? 2 : 1);
}

void Brackets::follow(const Token& token) {
  if (token.kind == Token::Kind::unclosed_quote) {
    throw ReadError(token.position(), "this quote is not closed");
  }
  if (token.kind == Token::Kind::open) {
    if (open_.size() == max_bracket_depth) {
      throw ReadError(token.position(), fmt::format("brackets nested deeper than the limit of {}",
                                                    max_bracket_depth));
    }
    open_.push_back({")]}"[std::string_view("([{").find(token.text)], token.position()});
  } else if (token.kind == Token::Kind::close) {
    if (open_.empty() || open_.back().closer != token.text[0]) {
      throw ReadError(token.position(),
                      fmt::format("this {} closes no bracket of its kind", token.text));
    }
    open_.pop_back();
  }
}

void Brackets::require_closed() const {
  if (any_open()) throw ReadError(open_[0].position, "this bracket is not closed");
}

}  // namespace shisen::notation
