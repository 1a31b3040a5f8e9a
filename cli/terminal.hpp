#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

// All output goes through here. Text from a user or a solution must be made printable() first.
namespace shisen::cli {

/// To standard output. Both throw if it cannot be written, so that no full disk or closed pipe
/// passes for success.
void write_out(std::string_view text);
void flush_out();
bool has_written_out();

template <typename... Values>
void print(fmt::format_string<Values...> format, Values&&... values) {
  write_out(fmt::format(format, std::forward<Values>(values)...));
}

/// A diagnostic on standard error, made printable.
void warn(std::string_view message);

enum class Colour : std::uint8_t { bold = 1, red = 31, green = 32, yellow = 33, cyan = 36 };

/// Coloured only if standard output is a terminal and NO_COLOR is not set.
std::string coloured(std::string_view text, Colour colour);

/// As one word of a shell command.
std::string shell_word(std::string_view text);

/// "850 ns", "1.25 µs", "3.20 s", "4.5 h".
std::string format_seconds(double seconds);
/// "12.5%".
std::string format_share(std::uint64_t part, std::uint64_t whole);

}  // namespace shisen::cli
