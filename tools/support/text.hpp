// What the tools need of text, beyond base/text.hpp.
#pragma once

#include "base/error.hpp"
#include "base/text.hpp"

namespace shisen {

/// Of UTF-8.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Whether any character matches. It does not stop early, which lets the compiler use vectors.
template <typename Predicate>
bool holds_any(std::string_view text, Predicate matches) {
  std::uint8_t found = 0;
  for (const char c : text) found |= static_cast<std::uint8_t>(matches(c));
  return found != 0;
}

/// Whether the word is one of the choices, which have spaces between them.
bool is_among(std::string_view word, std::string_view choices);

/// As one word of a shell command.
std::string shell_word(std::string_view text);
/// "; did you mean X?" if a known word is close to the one typed, and otherwise nothing.
std::string suggestion(std::string_view typed, const Strings& known);

/// Runs `work`, and puts the name of a file or a solution before the message of any Error.
template <typename Work>
auto naming_errors(const std::string& name, const Work& work) {
  try {
    return work();
  } catch (Error& error) {
    error.prepend(name + ": ");
    throw;
  }
}

}  // namespace shisen
