#include "base/colour.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>

namespace shisen {
namespace {

bool wants_colour() {
  const auto setting = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  return isatty(STDOUT_FILENO) != 0 && setting("NO_COLOR").empty() && setting("TERM") != "dumb";
}

}  // namespace

std::string coloured(std::string_view text, Colour colour) {
  static const bool enabled = wants_colour();
  return enabled ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text)
                 : std::string(text);
}

}  // namespace shisen
