#include "board/notation/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "board/notation/line_forms.hpp"

namespace shisen::notation {
namespace {

constexpr std::string_view comment_closer = "*/";

bool is_in_name(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '.' || c == foreign_character;
}

// A name may hold an arrow, as in b->add, and a number an apostrophe, as in 1'000.
std::size_t length_of_name(std::string_view text) {
  std::size_t end = 0;
  while (end < text.size()) {
    const std::string_view rest = text.substr(end);
    const bool is_arrow = rest.size() > 2 && rest.starts_with("->") && is_letter(rest[2]);
    const bool parts_digits =
        rest.size() > 1 && rest[0] == '\'' && is_digit(text[0]) && is_digit(rest[1]);
    if (!is_in_name(rest[0]) && !is_arrow && !parts_digits) break;
    end += is_arrow ? 2 : 1;
  }
  return end;
}

bool has_balanced_brackets(std::string_view text) {
  const auto count = [&](std::string_view brackets) {
    return std::ranges::count_if(text, [&](char c) { return is_one_of(c, brackets); });
  };
  return count("([") == count(")]");
}

// In Python, // divides. To mistake that for a comment does harm only if it hides a bracket, or the
// colon that opens a block.
bool is_needed_division(std::string_view left, std::string_view right) {
  const bool follows_operand =
      !left.empty() && (is_in_name(left.back()) || is_one_of(left.back(), ")]"));
  if (!follows_operand) return false;
  right = trimmed(right.substr(0, right.find('#')));
  const bool heads_a_block = is_among(split(left, ' ')[0], "if elif while for with def");
  if (heads_a_block && right.ends_with(':')) return true;
  // In `void f()  // 1) first`, the stray bracket is a comment's.
  const bool is_remark_on_a_call =
      left.back() == ')' && has_balanced_brackets(left) && is_in_name(right.back());
  return !is_remark_on_a_call && !has_balanced_brackets(right);
}

int depth_change(const Token& token) {
  if (token.kind == Token::Kind::open) return 1;
  return token.kind == Token::Kind::close ? -1 : 0;
}

}  // namespace

std::string_view Token::owner() const {
  const std::size_t end = text.find_last_of(".-");
  return text.substr(0, end == npos ? 0 : end);
}

void Tokenizer::start(const Line& line) {
  line_ = &line;
  rest_ = line.text;
}

std::optional<Token> Tokenizer::next() {
  while (true) {
    take(rest_.find_first_not_of(" \t"));
    if (rest_.empty()) return std::nullopt;
    if (closer_.empty() && is_at_line_comment()) return std::nullopt;
    if (closer_.empty() && !open_multiline()) return take_token();
    const bool is_string = closer_ != comment_closer;
    const std::string_view content = take_multiline();
    if (is_string) return Token{Token::Kind::string, trimmed(content), line_};
  }
}

std::string_view Tokenizer::take_rest_of_word(const Token& last) {
  return {last.text.begin(), take(rest_.find_first_of(" \t,;|`:=\"'[]{}()")).end()};
}

std::optional<Position> Tokenizer::unclosed() const {
  return closer_.empty() ? std::nullopt : std::optional(opened_at_);
}

std::string_view Tokenizer::take(std::size_t length) {
  const std::string_view taken = rest_.substr(0, length);
  rest_.remove_prefix(taken.size());
  return taken;
}

bool Tokenizer::is_at_line_comment() const {
  if (rest_[0] != '#' && !rest_.starts_with("//")) return false;
  const std::string_view left(line_->text.begin(), rest_.begin());
  if (rest_[0] == '/') return !is_needed_division(trimmed(left), rest_);
  if (trimmed(left).empty()) return is_comment(rest_);
  const bool is_mistyped_wall = is_upper(left.back()) || is_terrain(left.back());
  return !is_mistyped_wall;
}

// Takes the start of a /* comment, of a string in triple quotes, or of a raw string of C++.
bool Tokenizer::open_multiline() {
  opened_at_ = line_->position_of(rest_);
  if (rest_.starts_with("/*")) {
    take(2);
    closer_ = comment_closer;
  } else if (rest_.starts_with(R"(""")") || rest_.starts_with("'''")) {
    closer_ = take(3);
  } else if (rest_.starts_with("R\"") && contains(rest_, "(")) {
    take(2);
    closer_ = fmt::format("){}\"", take(rest_.find('(')));
    take(1);
  }
  return !closer_.empty();
}

std::string_view Tokenizer::take_multiline() {
  const std::string_view content = take(rest_.find(closer_));
  if (!rest_.empty()) {
    take(closer_.size());
    closer_.clear();
  }
  return content;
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
  const bool is_double = is_among(rest_.substr(0, 2), "== != <= >= += -= *= ++ << :: -> && //");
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

Tokens before(Tokens tokens, std::string_view choices) {
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (depth <= 0 && tokens[at].is(choices)) return tokens.first(at);
    depth += depth_change(tokens[at]);
  }
  return tokens;
}

Tokens after_brackets(Tokens tokens) {
  return tokens.subspan(std::min(inside(tokens).size() + 2, tokens.size()));
}

std::vector<Tokens> items_of(Tokens tokens) {
  std::vector<Tokens> items;
  while (!tokens.empty()) {
    const Tokens item = before(tokens, ",");
    if (!item.empty()) items.push_back(item);
    tokens = tokens.subspan(std::min(item.size() + 1, tokens.size()));
  }
  return items;
}

}  // namespace shisen::notation
