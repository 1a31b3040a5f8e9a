// The tokens that ArrayParser works on.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "board/notation/line_reader.hpp"

namespace shisen::notation {

struct Token {
  enum class Kind : std::uint8_t { open, close, quoted, bare, number, key };

  Kind kind;
  std::string_view text;  ///< A part of the line, without any quotes.
};

/// Cuts a line of JSON, Python, C++, Java or Kotlin into tokens. Separators and comments are
/// dropped, and so is a name before a bracket; a name before ':' or '=' is a key.
class Tokenizer {
 public:
  explicit Tokenizer(const Line& line) : line_(&line), rest_(line.text) {}

  /// Throws ReadError at a quote that is not closed.
  std::optional<Token> next();

 private:
  std::string_view take(std::size_t length);
  Token take_quoted();
  Token take_bare();
  bool take_key_mark();

  const Line* line_;
  std::string_view rest_;
};

/// Undoes what a CSV file or Markdown adds round an array, keeping every character in its column.
std::string unwrapped(std::string_view text);

}  // namespace shisen::notation
