// Colour on a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace shisen {

enum class Colour : std::uint8_t { bold = 1, red = 31, green = 32, yellow = 33 };

/// Coloured only if standard output is a terminal and NO_COLOR is not set.
std::string coloured(std::string_view text, Colour colour);

}  // namespace shisen
