// UTF-16, and how wide a text is on a terminal.
#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

namespace shisen {

/// Takes the whole characters off the front of UTF-16 bytes, and returns them as UTF-8. One that is
/// damaged becomes U+FFFD.
std::string take_utf16(std::string& bytes, std::endian order);

/// In columns of a terminal: Hangul takes two, and a combining mark none.
std::size_t display_width(std::string_view text);

}  // namespace shisen
