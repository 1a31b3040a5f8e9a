// What a BoardReader makes of a text, in a form that is easy to compare.
#pragma once

#include <sstream>
#include <string>

#include "tools/notation/reader.hpp"
#include "tools/notation/writer.hpp"

namespace shisen {

/// Each board with "=ANSWER" if it carries one, then "! message" if there was an error.
inline std::string read_all(std::istream& input, const Rules& rules = judge_rules) {
  BoardReader reader(input, "f", rules);
  std::string result;
  try {
    while (const auto entry = reader.next()) {
      result += (result.empty() ? "" : " ") + as_slashes(entry->board);
      if (entry->answer) result += "=" + *entry->answer;
    }
  } catch (const ReadError& error) {
    result += std::string("! ") + error.what();
  }
  return result;
}

inline std::string read_all(const std::string& text, const Rules& rules = judge_rules) {
  std::istringstream input(text);
  return read_all(input, rules);
}

}  // namespace shisen
