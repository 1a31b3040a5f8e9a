// The rules of the game, and how each part of the suite says which of them it can play by.
#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"

namespace shisen {

/// Which pairs may leave the board. The defaults are the judge's rules. Code that writes rules out
/// unpacks all the fields, so that it stops compiling when one is added.
struct Rules {
  int bends = 1;      ///< The most bends that a path may have.
  bool ring = false;  ///< Whether a path may use a ring of empty cells round the board.
  int copies = 2;     ///< The most tiles that share a letter.

  constexpr bool operator==(const Rules&) const = default;
};

inline constexpr Rules judge_rules{};

inline std::string describe(const Rules& rules) {
  const auto [bends, ring, copies] = rules;
  return fmt::format("{}, {} ring, {} copies", counted(bends, "bend"), ring ? "a" : "no", copies);
}

/// The rules that a solver, a family or a search supports. By default, only the judge's.
struct SupportedRules {
  int min_bends = 1;
  int max_bends = 1;
  bool ring = false;
  bool four_copies = false;

  /// Each supported rule is set back to the judge's, and nothing else may differ. So a rule that is
  /// added later is refused by everything that does not name it.
  constexpr bool include(Rules rules) const {
    if (rules.bends < min_bends || rules.bends > max_bends) return false;
    rules.bends = judge_rules.bends;
    if (ring) rules.ring = judge_rules.ring;
    if (four_copies && rules.copies == 4) rules.copies = judge_rules.copies;
    return rules == judge_rules;
  }

  void require(const Rules& rules, std::string_view who) const {
    if (!include(rules)) refuse(rules, who);
  }

  [[noreturn, gnu::cold, gnu::noinline]] static void refuse(const Rules& rules,
                                                            std::string_view who) {
    throw Error(fmt::format("{} does not support these rules ({})", who, describe(rules)), "rules");
  }
};

// Many parts share these sets, so never add a rule to one: give the part a set of its own.
// A path with one bend or none cannot leave the board and come back, so a ring changes nothing.
inline constexpr SupportedRules one_bend{.ring = true};
inline constexpr SupportedRules up_to_one_bend{.min_bends = 0, .ring = true};
inline constexpr SupportedRules any_bends_and_copies{
    .min_bends = 0, .max_bends = 2, .ring = true, .four_copies = true};

/// With two tiles of a kind, removing a pair never blocks another (docs/algorithms.md).
constexpr bool greedy_is_exact(const Rules& rules) {
  return SupportedRules{.min_bends = 0, .max_bends = 2, .ring = true}.include(rules);
}

}  // namespace shisen
