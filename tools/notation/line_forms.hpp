// What a single line can be. The reader decides what it means among its neighbours.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "tools/notation/raw_board.hpp"

namespace shisen::notation {

constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }

/// The parts of a text between spaces, tabs, commas, semicolons, bars and quotes.
std::vector<std::string_view> fields_of(std::string_view text);

/// The line up to a `#` comment behind its content.
std::string_view without_comment(std::string_view text);

/// Nothing but separators, as a spreadsheet saves an empty row.
bool is_blank(std::string_view text);
bool is_comment(std::string_view text);
/// A code fence, an underline, or the rule under a table's header.
bool is_decoration(std::string_view text);
/// Words that no mistyped row would resemble: a title or a table's header.
bool is_prose(std::string_view text);
/// Whether a word of it, or a part between colons, brackets or Korean words, looks like a board, as
/// in "Case 1: AB/AB". A colon at the end says that all of it is a title.
bool holds_a_board(std::string_view title);
/// One capitalised word, which could be a title or a row in mixed case.
bool is_lone_word(std::string_view text);
/// Whether it has a bracket that begins a list of rows, and is no part of a title.
bool opens_array(std::string_view text);
/// Whether it is a row or a whole board, allowing for one mistyped cell.
bool could_be_rows(std::string_view text);

/// How many cells the text would hold if it were a row with stray characters in it.
std::optional<int> width_as_row(std::string_view text);

/// The numbers of a size line such as "3 4", "3x4" or "m=3, n=4"; none for any other line.
std::vector<std::string_view> size_numbers(std::string_view text);

/// A row whose cells stand side by side or are parted by separators. Throws ReadError.
RawRow parse_row(const Line& line, std::string_view text);

/// The rows of a whole board on one line, joined by '/' or commas; none for a single row.
std::vector<std::string_view> joined_rows(std::string_view text);

/// How many empty spreadsheet cells stand before the first filled one.
int leading_empty_fields(std::string_view text);

}  // namespace shisen::notation
