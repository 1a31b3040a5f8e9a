#include "cli/terminal.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "base/text.hpp"

namespace shisen::cli {
namespace {

bool written = false;

[[noreturn]] void fail_to_write() {
  throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

bool wants_colour() {
  const auto setting = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  return isatty(STDOUT_FILENO) != 0 && setting("NO_COLOR").empty() && setting("TERM") != "dumb";
}

}  // namespace

void write_out(std::string_view text) {
  written = true;
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_write();
}

void flush_out() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail_to_write();
}

bool has_written_out() { return written; }

void warn(std::string_view message) {
  // Keeps the two streams in order on a terminal. A failure here is reported by flush_out.
  static_cast<void>(std::fflush(stdout));
  static_cast<void>(std::fputs(("shisen: " + printable_lines(message) + "\n").c_str(), stderr));
}

std::string coloured(std::string_view text, Colour colour) {
  static const bool enabled = wants_colour();
  return enabled ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text)
                 : std::string(text);
}

std::string shell_word(std::string_view text) {
  const auto is_safe = [](char c) {
    return is_upper(c) || is_lower(c) || is_digit(c) || is_one_of(c, "-_./:=@+,");
  };
  if (!text.empty() && std::ranges::all_of(text, is_safe)) return std::string(text);
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? "'\\''" : std::string(1, c);
  return word + "'";
}

std::string format_seconds(double seconds) {
  struct Unit {
    double size;
    double used_below;
    std::string_view name;
  };
  constexpr std::array units{Unit{1e-9, 1e-6, "ns"},     Unit{1e-6, 1e-3, "µs"},
                             Unit{1e-3, 1, "ms"},        Unit{1, 120, "s"},
                             Unit{60, 7200, "min"},      Unit{3600, 172800, "h"},
                             Unit{86400, 6.3e7, "days"}, Unit{31557600, 0, "years"}};
  const Unit& unit = *std::find_if(units.begin(), units.end() - 1,
                                   [&](const Unit& each) { return seconds < each.used_below; });
  const double value = seconds / unit.size;
  return fmt::format("{:.{}f} {}", value, (value < 100 ? 1 : 0) + (value < 10 ? 1 : 0), unit.name);
}

std::string format_share(std::uint64_t part, std::uint64_t whole) {
  return fmt::format("{:.1f}%", whole == 0 ? 0 : 100 * double(part) / double(whole));
}

}  // namespace shisen::cli
