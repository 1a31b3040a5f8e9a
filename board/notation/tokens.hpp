// Cuts JSON, Python, C++, Java and Kotlin into tokens, and searches among them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "board/notation/line_reader.hpp"

namespace shisen::notation {

inline constexpr std::size_t max_bracket_depth = 16;

struct Token {
  enum class Kind : std::uint8_t { name, number, string, open, close, sign, unclosed_quote };

  Kind kind = Kind::sign;
  std::string_view text;  ///< A name includes its dots. A string is without its quotes.
  const Line* line = nullptr;

  bool is_name() const { return kind == Kind::name; }
  bool is_string() const { return kind == Kind::string; }
  /// Never true of a string.
  bool is(std::string_view choices) const { return !is_string() && is_among(text, choices); }
  /// Whether `next` follows with no space between them.
  bool touches(const Token& next) const { return text.end() == next.text.begin(); }
  /// The "b" of "b.add" or "b->add". Empty if the name has only one part.
  std::string_view owner() const;
  /// The "add" of "b.add" or "b->add", or all of a name that has only one part.
  std::string_view member() const { return text.substr(text.find_last_of(".>") + 1); }
  Position position() const { return line->position_of(text); }
};

/// Drops comments. A string of several lines gives one token for each line.
class Tokenizer {
 public:
  /// The line must outlive its tokens.
  void start(const Line& line);
  /// Nothing at the end of the line.
  std::optional<Token> next();
  /// Extends the last token to the next space, separator, quote or bracket, as a row such as C*A
  /// needs when it has no quotes.
  std::string_view take_rest_of_word(const Token& last);

  std::string_view rest_of_line() const { return rest_; }
  /// Where a comment or a string began that goes on in the next line.
  std::optional<Position> unclosed() const;

 private:
  std::string_view take(std::size_t length);
  Token take(Token::Kind kind, std::size_t length) { return {kind, take(length), line_}; }
  bool is_at_line_comment() const;
  bool open_multiline();
  std::string_view take_multiline();
  Token take_string();
  Token take_token();

  const Line* line_ = nullptr;
  std::string_view rest_;
  std::string closer_;  ///< What ends the comment or string of several lines that is open.
  Position opened_at_;
};

/// The brackets that are open. Throws ReadError at one that is too deep, or that closes none.
class Brackets {
 public:
  /// Any token may be given. An unclosed quote is refused too.
  void follow(const Token& token);
  bool any_open() const { return !open_.empty(); }
  /// Throws ReadError if one is open.
  void require_closed() const;

 private:
  struct Open {
    char closer = 0;
    Position position;
  };
  std::vector<Open> open_;
};

using Tokens = std::span<const Token>;

/// The tokens up to the first of the choices that stands outside brackets.
Tokens before(Tokens tokens, std::string_view choices);
/// Whether one of the choices stands outside brackets.
inline bool has(Tokens tokens, std::string_view choices) {
  return before(tokens, choices).size() < tokens.size();
}
/// What the first token, a bracket, encloses.
inline Tokens inside(Tokens tokens) { return before(tokens.subspan(1), ") ] }"); }
/// What follows the bracket that closes the first token.
Tokens after_brackets(Tokens tokens);
/// The parts between the commas that stand outside brackets. None is empty.
std::vector<Tokens> items_of(Tokens tokens);
inline bool starts_with(Tokens tokens, std::string_view choices) {
  return !tokens.empty() && tokens.front().is(choices);
}
/// Whether the token is one of those that `part` spans.
inline bool is_within(const Token& token, Tokens part) {
  return &token >= part.data() && &token < part.data() + part.size();
}

}  // namespace shisen::notation
