#include "base/text.hpp"

#include <boost/locale/utf.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>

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

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t replaced = diagonal + (c == to[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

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

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != npos; at = text.find(from)) {
    result.append(text, 0, at).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

int leading_number(std::string_view text) {
  int number = 0;
  std::from_chars(text.begin(), text.end(), number);
  return number;
}

std::string with_commas(std::string digits) {
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
  return digits;
}

std::string with_commas(std::uint64_t number) { return with_commas(std::to_string(number)); }

std::string counted(std::uint64_t number, std::string_view noun) {
  const std::string english = fmt::format("{{}} {}", noun);
  if (translated(english) != english) {
    return fmt::format(fmt::runtime(translated(english)), with_commas(number));
  }
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::pair<double, std::string_view> unit_of_time(double seconds) {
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
  return {unit.size, unit.name};
}

std::string format_seconds(double seconds) {
  const auto [size, name] = unit_of_time(seconds);
  const double value = seconds / size;
  return fmt::format("{:.{}f} {}", value, int{value < 100} + int{value < 10}, name);
}

std::string format_share(std::uint64_t part, std::uint64_t whole) {
  return fmt::format("{:.1f}%", whole == 0 ? 0 : 100 * double(part) / double(whole));
}

char32_t take_character(std::string_view& text) {
  namespace utf = boost::locale::utf;
  const char* next = text.data();
  const char32_t character = utf::utf_traits<char>::decode(next, text.data() + text.size());
  const bool is_valid = utf::is_valid_codepoint(character);
  text.remove_prefix(is_valid ? next - text.data() : 1);
  return is_valid ? character : invalid_character;
}

std::string printable(std::string_view text) { return escaped(text, ""); }

std::string printable_lines(std::string_view text) { return escaped(text, "\n\t"); }

std::string in_quotes(std::string_view text, std::size_t limit) {
  return fmt::format("\"{}\"{}", printable(text.substr(0, limit)),
                     text.size() > limit ? "..." : "");
}

}  // namespace shisen
