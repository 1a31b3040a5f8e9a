// Cuts pasted code into names, numbers, texts and signs, and searches among them.
#pragma once

#include <span>

#include "board/notation/draft.hpp"

namespace shisen::notation {

/// Whether the word is one of several that spaces part.
bool is_among(std::string_view word, std::string_view words);

struct Lexeme {
  std::string_view text;  ///< A name includes its dots, and a text its quotes.
  const Line* line = nullptr;

  bool is(std::string_view words) const { return is_among(text, words); }
  bool is_text() const { return is_one_of(text[0], "\"'"); }
  bool is_number() const { return is_digit(text[0]); }
  bool is_name() const { return is_lower(text[0]) || is_upper(text[0]) || text[0] == '_'; }
  int nesting() const { return int(is_one_of(text[0], "([{")) - int(is_one_of(text[0], ")]}")); }
  /// The "b" and the "add" of "b.add" or "b->add".
  std::string_view owner() const { return text.substr(0, text.find_last_of(".-")); }
  std::string_view member() const { return text.substr(text.find_last_of(".>") + 1); }
  std::string_view unquoted() const { return is_text() ? text.substr(1, text.size() - 2) : text; }
  Position position() const { return line->position_of(text); }
  ReadError error(std::string_view cause) const {
    return {position(), fmt::format("{} {}", in_quotes(unquoted()), cause)};
  }
};

using Code = std::span<const Lexeme>;

/// Drops comments, but leaves a "/*" that is not closed.
std::vector<Lexeme> lexemes_of(const Line& line);

/// The code from the first lexeme whose member is one of the words; empty if there is none.
Code from(Code code, std::string_view words);
inline bool has(Code code, std::string_view words) { return !from(code, words).empty(); }
/// The code up to the first of the words outside brackets.
Code before(Code code, std::string_view words);
/// What the first lexeme, a bracket, encloses.
inline Code inside(Code code) { return before(code.subspan(1), ") ] }"); }
/// The parts between the commas outside brackets.
std::vector<Code> items_of(Code code);

}  // namespace shisen::notation
