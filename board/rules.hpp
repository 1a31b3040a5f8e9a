// The rules of the game, and how each solver, family and search says which of them it can play by.
#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"
#include "board/cell.hpp"

namespace shisen {

/// Which pairs may leave the board. The defaults are the judge's rules. Code that writes rules out
/// unpacks all the fields, so that it stops compiling when one is added.
struct Rules {
  int bends = 1;             ///< The most bends that a path may have.
  bool ring = false;         ///< Whether a path may use a ring of empty cells round the board.
  int copies = 2;            ///< The most tiles that share a letter.
  int kinds = letter_count;  ///< How many letters there are: A to Z, and then a to z.
  bool gravity = false;      ///< Whether the tiles fall after each move.

  constexpr bool letter_case_matters() const { return kinds > letter_count; }
  constexpr bool operator==(const Rules&) const = default;
};

inline constexpr Rules judge_rules{};
/// The full game. A large board needs more kinds.
inline constexpr Rules classic_rules{.bends = 2, .ring = true, .copies = 4};

/// Stored files are compared by this text, so a new rule must add nothing while it has its default.
inline std::string describe(const Rules& rules) {
  const auto [bends, ring, copies, kinds, gravity] = rules;
  std::string text =
      fmt::format("{}, {} ring, {} copies", counted(bends, "bend"), ring ? "a" : "no", copies);
  if (kinds != judge_rules.kinds) text += ", " + counted(kinds, "kind");
  return gravity ? text + ", gravity" : text;
}

/// The rules that a solver, a family or a search supports. By default, only the judge's.
struct SupportedRules {
  int min_bends = 1;
  int max_bends = 1;
  bool ring = false;
  bool four_copies = false;
  int kinds = letter_count;  ///< The most kinds.
  bool gravity = false;

  /// Each supported rule is set back to the judge's, and nothing else may differ. So a rule that is
  /// added later is refused by everything that does not name it.
  constexpr bool include(Rules rules) const {
    if (rules.bends < min_bends || rules.bends > max_bends) return false;
    rules.bends = judge_rules.bends;
    if (ring) rules.ring = judge_rules.ring;
    if (four_copies && rules.copies == 4) rules.copies = judge_rules.copies;
    if (rules.kinds >= 1 && rules.kinds <= kinds) rules.kinds = judge_rules.kinds;
    if (gravity) rules.gravity = judge_rules.gravity;
    return rules == judge_rules;
  }

  void require(const Rules& rules, std::string_view who) const {
    if (!include(rules)) refuse(rules, who);
  }

  [[noreturn, gnu::cold, gnu::noinline]] static void refuse(const Rules& rules,
                                                            std::string_view who) {
    throw Error(fmt::format("{} does not support these rules ({})", who, describe(rules)),
                Topic::rules);
  }
};

// Many parts share these sets, so never add a rule to one: give the part a set of its own.
// A path with one bend or none cannot leave the board and come back, so a ring changes nothing.
inline constexpr SupportedRules one_bend{.ring = true};
inline constexpr SupportedRules up_to_one_bend{.min_bends = 0, .ring = true};
/// Rules under which a move never closes a route.
inline constexpr SupportedRules fixed_tiles{
    .min_bends = 0, .max_bends = 2, .ring = true, .four_copies = true, .kinds = max_kinds};
inline constexpr SupportedRules fixed_or_falling_tiles{.min_bends = 0,
                                                       .max_bends = 2,
                                                       .ring = true,
                                                       .four_copies = true,
                                                       .kinds = max_kinds,
                                                       .gravity = true};

/// With two tiles of a kind that stay in place, removing a pair never blocks another
/// (docs/algorithms.md).
constexpr bool greedy_is_exact(const Rules& rules) {
  return rules.copies == 2 && fixed_tiles.include(rules);
}

}  // namespace shisen
