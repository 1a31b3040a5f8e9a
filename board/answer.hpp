// The answer to a board.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.hpp"

namespace shisen {

inline constexpr std::string_view impossible_text = "IMPOSSIBLE";

/// Such as IMPOSIBLE or Impossible.
inline bool is_impossible_misspelt(std::string_view text) {
  const bool is_short_enough = text.size() < 2 * impossible_text.size();
  return text != impossible_text && is_short_enough &&
         edit_distance(upper_cased(text), impossible_text) <= 3;
}

enum class Outcome : std::uint8_t { cleared, impossible, undecided };

constexpr std::string_view name_of(Outcome outcome) {
  if (outcome == Outcome::cleared) return "cleared";
  return outcome == Outcome::impossible ? "impossible" : "undecided";
}

/// What is known about a board. Not a string, since an order can spell any word.
struct Answer {
  Outcome outcome = Outcome::undecided;
  std::string order;  ///< One letter a move; empty unless the board is cleared.

  static Answer cleared(std::string letters) { return {Outcome::cleared, std::move(letters)}; }
  static Answer impossible() { return {Outcome::impossible, {}}; }
  static Answer undecided() { return {}; }

  bool is_cleared() const { return outcome == Outcome::cleared; }
  bool is_decided() const { return outcome != Outcome::undecided; }

  /// The answer as the judge spells it. The view lasts as long as the answer.
  std::string_view text() const {
    if (is_cleared()) return order;
    return is_decided() ? impossible_text : "undecided";
  }

  bool operator==(const Answer&) const = default;
};

inline std::string to_string(Answer answer) {
  return answer.is_cleared() ? std::move(answer.order) : std::string(answer.text());
}

/// An answer, and what it cost in a unit that is the same on every machine.
struct Solved {
  Answer answer;
  std::uint64_t path_checks = 0;  ///< How often the board was read to see if two tiles connect.
};

}  // namespace shisen
