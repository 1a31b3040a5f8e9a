#include "base/text.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>

namespace shisen {
namespace {

bool steers_a_terminal(char32_t c) {
  const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  const bool reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return control || reorders;
}

std::string escaped(std::string_view text, std::string_view kept) {
  std::string result;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t c = take_character(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    if (is_one_of(bytes[0], kept) || (c != invalid_character && !steers_a_terminal(c))) {
      result += bytes;
    } else if (c == '\n') {
      result += "\\n";
    } else {
      for (const char byte : bytes) result += fmt::format("\\x{:02x}", std::uint8_t(byte));
    }
  }
  return result;
}

}  // namespace

std::string upper_cased(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
  return result;
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_one_of(text.front(), " \t\r\n")) text.remove_prefix(1);
  while (!text.empty() && is_one_of(text.back(), " \t\r\n")) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string with_commas(std::string digits) {
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
  return digits;
}

std::string with_commas(std::uint64_t number) { return with_commas(std::to_string(number)); }

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

char32_t take_character(std::string_view& text) {
  const std::string_view bytes = text;
  text.remove_prefix(1);
  const auto lead = static_cast<std::uint8_t>(bytes[0]);
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return lead;
  if (length == 1 || length > 4 || length > bytes.size()) return invalid_character;

  char32_t c = lead & (0x7FU >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return invalid_character;
    c = c << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> min_of_length{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = c >= 0xD800 && c <= 0xDFFF;
  if (c < min_of_length[length] || c > 0x10FFFF || surrogate) return invalid_character;
  text.remove_prefix(length - 1);
  return c;
}

std::string printable(std::string_view text) { return escaped(text, ""); }

std::string printable_lines(std::string_view text) { return escaped(text, "\n\t"); }

std::string in_quotes(std::string_view text, std::size_t limit) {
  return fmt::format("\"{}\"{}", printable(text.substr(0, limit)),
                     text.size() > limit ? "..." : "");
}

}  // namespace shisen
