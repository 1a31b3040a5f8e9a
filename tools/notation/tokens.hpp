// Cuts JSON, Python, C++, Java and Kotlin into tokens.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "tools/notation/raw_board.hpp"
#include "tools/support/text.hpp"

namespace shisen::notation {

struct Token {
  enum class Kind : std::uint8_t { name, number, string, open, close, sign, unclosed_quote };

  Kind kind = Kind::sign;
  std::string_view text;             ///< A name includes its dots. A string is without its quotes.
  std::shared_ptr<const Line> line;  ///< A copy, since a list may go on over many lines.

  bool is_string() const { return kind == Kind::string; }
  /// Whether it is one of the choices, which have spaces between them. A string never is.
  bool is(std::string_view choices) const { return !is_string() && is_among(text, choices); }
  Position position() const { return line->position_of(text); }
  Excerpt excerpt() const { return line->excerpt(text); }
};

using Tokens = std::span<const Token>;

/// Both throw ReadError. The list of cells must not be empty.
RawBoard board_of_rows(Tokens rows);
RawRow row_of_cells(Tokens cells);

/// Drops comments.
class Tokenizer {
 public:
  void start(const Line& line);
  /// Nothing at the end of the line.
  std::optional<Token> next();
  /// Extends the last token to the next space, separator, quote or bracket, as a row such as C*A
  /// needs when it has no quotes.
  Token take_rest_of_word(Token last);

  std::string_view rest_of_line() const { return rest_; }
  bool is_in_comment() const { return comment_.has_value(); }
  /// Throws ReadError if it is in one.
  void require_closed_comment() const;

 private:
  std::string_view take(std::size_t length);
  Token take(Token::Kind kind, std::size_t length) { return {kind, take(length), line_}; }
  bool is_at_line_comment() const;
  Token take_string();
  Token take_token();

  std::shared_ptr<const Line> line_;
  std::string_view rest_;
  std::optional<Position> comment_;  ///< Where a /* comment began that has not ended.
};

/// The brackets that are open. Throws ReadError at one that is too deep, or that closes none.
class Brackets {
 public:
  /// Any token may be given. An unclosed quote is refused too.
  void follow(const Token& token);
  bool any_open() const { return !open_.empty(); }
  /// The character that would close the innermost, or 0.
  char closer() const { return open_.empty() ? '\0' : open_.back().closer; }
  /// Throws ReadError if one is open.
  void require_closed() const;

 private:
  struct Open {
    char closer = 0;
    Position position;
  };
  std::vector<Open> open_;
};

}  // namespace shisen::notation
