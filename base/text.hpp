// Small tools for text: splitting, formatting, and making a user's text safe to show.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/translate.hpp"

namespace shisen {

using Strings = std::vector<std::string>;

inline constexpr auto npos = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// How many characters must be added, removed or changed to make one of the other.
std::size_t edit_distance(std::string_view from, std::string_view to);

std::string upper_cased(std::string_view text);
/// Without the spaces, tabs and line ends round it.
std::string_view trimmed(std::string_view text);
/// Empty parts are kept.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The items, or what `text_of` gives for each, with the separator between them.
template <typename Items, typename TextOf = std::identity>
std::string join(const Items& items, std::string_view separator, TextOf text_of = {}) {
  std::string text;
  for (const auto& item : items) text.append(separator).append(std::invoke(text_of, item));
  return text.erase(0, separator.size());
}

/// Adds the items at the end of the list.
template <typename Item>
void append(std::vector<Item>& list, const std::vector<Item>& items) {
  list.insert(list.end(), items.begin(), items.end());
}

/// With every `from` changed into `to`.
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// The number that the text starts with, or 0.
int leading_number(std::string_view text);

/// 1234567 as "1,234,567".
std::string with_commas(std::string digits);
std::string with_commas(std::uint64_t number);
/// "1 board", "2,000 boards".
std::string counted(std::uint64_t number, std::string_view noun);

/// The unit that suits a time: its size in seconds, and its name.
std::pair<double, std::string_view> unit_of_time(double seconds);
/// "850 ns", "1.25 µs", "3.20 s", "4.5 h".
std::string format_seconds(double seconds);
/// "12.5%".
std::string format_share(std::uint64_t part, std::uint64_t whole);

inline constexpr char32_t invalid_character = 0xFFFFFFFF;

/// Takes one UTF-8 character off the front of a text that is not empty. A byte that starts none is
/// taken alone and gives `invalid_character`.
char32_t take_character(std::string_view& text);

/// Text that is safe on one line of a terminal: control characters, marks that reorder text and
/// bytes that are not UTF-8 are written as escapes.
std::string printable(std::string_view text);
/// The same, keeping line ends and tabs.
std::string printable_lines(std::string_view text);
/// Printable, in double quotes, and cut after `limit` bytes.
std::string in_quotes(std::string_view text, std::size_t limit = 60);

}  // namespace shisen
