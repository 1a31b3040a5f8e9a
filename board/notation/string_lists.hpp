// Finds the bracketed lists of strings in a statement, and tells which of them are boards.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "board/notation/line_forms.hpp"
#include "board/notation/tokens.hpp"
#include "board/rules.hpp"

namespace shisen::notation {

/// Strings that code puts together. They may be the rows of a board, or anything else.
struct StringList {
  enum class Purpose : std::uint8_t { unknown, board, other };

  std::vector<PossibleRow> rows;
  Purpose purpose = Purpose::unknown;  ///< If it is unknown, the strings themselves decide.
  std::optional<StatedSize> stated;
  /// Why the rows as written may not be the whole board. It matters only if they are a board.
  std::optional<ReadError> objection;

  void add(PossibleRow row);
  void add(const Token& string) { add(possible_row(*string.line, string.text)); }
  /// Keeps the first objection: the token in quotes, and then the cause.
  void object(const Token& token, std::string_view cause);
  /// From a name such as `board` or `expected`.
  void take_purpose_from(std::string_view name);

  /// Whether each string is one character, so that the list may as well be one row.
  bool is_of_cells() const;
  /// The board, or nothing for another kind of list. Throws the objection, or the error of a row.
  std::optional<Draft> to_board(const Rules& rules) const;
};

struct FoundList : StringList {
  Tokens tokens;           ///< From its opening bracket to its closing one.
  bool is_nested = false;  ///< In another list, such as one of boards or of test cases.
};

struct FoundStrings {
  std::vector<FoundList> lists;
  std::vector<Token> loose;  ///< Those that are in no list.
};

FoundStrings find_strings(Tokens statement, const Rules& rules);

/// Whether it is a row and hardly anything else, as C*A is.
bool is_unmistakable_row(std::string_view text);
/// Whether it is a word such as `vector`, `new`, `ArrayList` or `listOf`.
bool is_container_word(const Token& token);

}  // namespace shisen::notation
