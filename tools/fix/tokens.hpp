// Cuts a solution into tokens that know their place in its bytes. It need not be exact: the
// compiler and the oracle judge every edit that is made from them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "tools/support/text.hpp"

namespace shisen::fixing {

enum class Syntax : std::uint8_t { cpp, java, python };

/// Nothing for a language that the search does not know.
std::optional<Syntax> syntax_of(std::string_view language);

struct Token {
  enum class Kind : std::uint8_t { name, keyword, number, quoted, sign };

  Kind kind = Kind::sign;
  std::string_view text;
  std::size_t begin = 0;  ///< In bytes.
  int line = 0;
  bool starts_line = false;
  std::size_t partner = 0;    ///< Of a bracket: the other one.
  std::size_t enclosing = 0;  ///< The innermost open bracket round it, or 0.
  bool is_in_angles = false;  ///< Part of the arguments of a template, with their < and >.

  std::size_t end() const { return begin + text.size(); }
  /// The choices have spaces between them.
  bool is(std::string_view choices) const { return is_among(text, choices); }
  bool is_name() const { return kind == Kind::name; }
};

/// The tokens of a text, which must outlive them. They are numbered from 1, and any other number
/// gives an empty token. Comments are left out, and so are directives but for a macro's numbers.
class Tokens {
 public:
  Tokens(std::string_view text, Syntax syntax);

  const Token& operator[](std::size_t at) const { return all_[at < all_.size() ? at : 0]; }
  /// One more than the number of the last.
  std::size_t end() const { return all_.size(); }
  /// The next token that is not inside this one, if this one opens a bracket.
  std::size_t after(std::size_t at) const { return std::max(at, (*this)[at].partner) + 1; }
  /// The first of the choices outside brackets; or else the bracket that closes round `from`.
  std::size_t find(std::size_t from, std::string_view choices) const;
  /// With the spaces and comments between them.
  std::string_view text(std::size_t first, std::size_t last) const;

 private:
  void match_brackets();
  void mark_angles(std::size_t open);

  std::string_view text_;
  std::vector<Token> all_{1};
};

}  // namespace shisen::fixing
