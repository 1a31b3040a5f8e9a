#include "tools/support/text.hpp"

#include <algorithm>

namespace shisen {

bool is_among(std::string_view word, std::string_view choices) {
  if (word.empty()) return false;
  for (auto at = choices.find(word); at != npos; at = choices.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    const bool starts_choice = at == 0 || choices[at - 1] == ' ';
    const bool ends_choice = end == choices.size() || choices[end] == ' ';
    if (starts_choice && ends_choice) return true;
  }
  return false;
}

std::string shell_word(std::string_view text) {
  const auto is_safe = [](char c) {
    return is_upper(c) || is_lower(c) || is_digit(c) || is_one_of(c, "-_./:=@+,");
  };
  if (!text.empty() && std::ranges::all_of(text, is_safe)) return std::string(text);
  return "'" + replace_all(std::string(text), "'", "'\\''") + "'";
}

std::string suggestion(std::string_view typed, const Strings& known) {
  // Of two equally near words, the one with the same letters is likelier.
  const auto distance = [&](const std::string& word) {
    return std::pair(edit_distance(typed.substr(0, 64), word),
                     !std::ranges::is_permutation(typed, word));
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest == known.end() || distance(*nearest).first > 2) return {};
  return fmt::format("; did you mean {}?", *nearest);
}

}  // namespace shisen
