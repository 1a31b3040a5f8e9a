// What a statement in pasted code does, as far as its shape tells.
#pragma once

#include "board/notation/lexemes.hpp"

namespace shisen::notation {

/// Whether it imports, or opens a class or a function.
bool is_header(Code code);
/// Whether there is a text in the code, or a list without quotes.
bool holds_rows(Code code);
/// The first call of `solution`, up to its closing bracket; empty if there is none.
Code call_in(Code code);
/// The code from a call that adds to a list, unless what it adds is a whole board.
Code addition_in(Code code);
/// Whether it begins as `b[0] = "AA"` or `b += "AA"` does.
bool sets_row(Code code);
/// The left side of an assignment or a declaration, up to the name; empty for other statements.
Code target_of(Code code);
/// What an assertion compares `result`, a part of it, with; empty if nothing. Throws ReadError.
Code expected_in(Code code, Code result);
/// Whether a line is code, not a title, rows or a bare array. Less proof is needed among code.
bool is_code(const Line& line, bool among_code);

}  // namespace shisen::notation
