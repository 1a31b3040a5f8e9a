// Finds the expected answer among the named values beside a board: the columns of a table, or the
// keys of a JSON object.
#pragma once

#include <span>

#include "tools/notation/raw_board.hpp"

namespace shisen::notation {

struct NamedValue {
  std::string name;  ///< As `plain_name` gives it.
  std::string text;
  Position position;
};

/// In capitals, and without the marks between its words.
std::string plain_name(std::string_view name);

/// Whether whatever stands under this name is the expected answer.
bool names_the_answer(std::string_view name);

/// Sets the board's answer. Throws ReadError at two different ones, and at what looks like an
/// answer under a name that is not known.
void take_answer(RawBoard& board, std::span<const NamedValue> values);

/// Whether a line of words gives an answer, as "Expected: ABCD" does.
bool states_an_answer(std::string_view typed);

}  // namespace shisen::notation
