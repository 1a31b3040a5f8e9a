// UTF-8 and UTF-16, and how text shows on a terminal.
#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

namespace shisen {

inline constexpr char32_t invalid_character = 0xFFFFFFFF;

/// Takes one UTF-8 character off the front of a text that is not empty. A byte that starts none is
/// taken alone and gives `invalid_character`.
char32_t take_character(std::string_view& text);

/// Takes the whole characters off the front of UTF-16 bytes, and returns them as UTF-8. One that is
/// damaged becomes U+FFFD.
std::string take_utf16(std::string& bytes, std::endian order);

/// In columns of a terminal: Hangul takes two, and a combining mark none.
std::size_t display_width(std::string_view text);

}  // namespace shisen
