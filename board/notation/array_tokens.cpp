#include "board/notation/array_tokens.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace shisen::notation {

std::string_view Tokenizer::take(std::size_t length) {
  const std::string_view taken = rest_.substr(0, length);
  rest_.remove_prefix(taken.size());
  return taken;
}

bool Tokenizer::take_key_mark() {
  const std::size_t at = rest_.find_first_not_of(" \t");
  if (at == npos || !is_one_of(rest_[at], ":=")) return false;
  if (rest_.substr(at).starts_with("==")) return false;
  take(at + 1);
  return true;
}

Token Tokenizer::take_quoted() {
  const std::string_view quote = take(1);
  std::size_t end = 0;
  while (end < rest_.size() && rest_[end] != quote[0]) end += rest_[end] == '\\' ? 2 : 1;
  if (end >= rest_.size()) throw ReadError(line_->position_of(quote), "this quote is not closed");
  const std::string_view text = trimmed(take(end));
  take(1);
  return {take_key_mark() ? Token::Kind::key : Token::Kind::quoted, text};
}

Token Tokenizer::take_bare() {
  const std::string_view text = take(rest_.find_first_of(" \t,;|`:=\"'[]{}()"));
  if (std::ranges::all_of(text, is_digit)) return {Token::Kind::number, text};
  return {take_key_mark() ? Token::Kind::key : Token::Kind::bare, text};
}

std::optional<Token> Tokenizer::next() {
  while (true) {
    take(rest_.find_first_not_of(" \t,;|`:="));
    if (rest_.empty() || rest_.starts_with("//") || rest_.starts_with("# ")) return std::nullopt;
    if (is_one_of(rest_[0], "[{(")) return Token{Token::Kind::open, take(1)};
    if (is_one_of(rest_[0], "]})")) return Token{Token::Kind::close, take(1)};
    if (is_one_of(rest_[0], "\"'")) return take_quoted();
    const Token token = take_bare();
    const bool names_a_call = !rest_.empty() && is_one_of(rest_[0], "[{(");
    if (token.kind != Token::Kind::bare || !(names_a_call || token.text == "new")) return token;
  }
}

std::string unwrapped(std::string_view text) {
  std::string result(text);
  const std::string_view lead = text.substr(0, text.find_first_of("[{"));
  const std::size_t last_quote = text.find('"', text.rfind(']'));
  if (trimmed(lead).ends_with('"') && std::ranges::count(lead, '"') % 2 == 1 &&
      last_quote != npos) {
    result[lead.rfind('"')] = result[last_quote] = ' ';
    result = replace_all(result, "\"\"", "\" ");
  }
  return replace_all(replace_all(result, "\\[", " ["), "\\]", " ]");
}

}  // namespace shisen::notation
