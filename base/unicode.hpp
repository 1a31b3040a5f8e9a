// UTF-8, and how text shows on a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace shisen {

inline constexpr char32_t invalid_character = 0xFFFFFFFF;

/// Takes one UTF-8 character off the front of a text that is not empty. A byte that starts none is
/// taken alone and gives `invalid_character`.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);

/// In columns of a terminal: Hangul takes two, and a combining mark none.
std::size_t display_width(std::string_view text);

}  // namespace shisen
