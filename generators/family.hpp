// What a family of random boards is, and the registry of them.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/answer.hpp"
#include "board/board.hpp"
#include "generators/board_plan.hpp"

namespace shisen {

/// Says whether a board is solvable, for the families that need to know. Called from any thread.
using OutcomeFunction = std::function<Outcome(const Board&, const Rules&)>;

/// One try at building a board. It may come to nothing; the stream then draws another plan.
struct Attempt {
  const BoardPlan& plan;
  Random& random;
  const OutcomeFunction& outcome_of;
  Board& board;  ///< Where the result goes.

  /// A board that was dealt to be solvable with fixed tiles may not be so under gravity.
  bool is_still_solvable() const {
    return !plan.rules.gravity || outcome_of(board, plan.rules) == Outcome::cleared;
  }
};

/// A family of a mix. It is named with its version, so that a newer one changes no mix.
struct MixPart {
  std::string family;
  int weight = 0;
};

/// Builds boards itself, or else is a mix, and draws each from one of its parts.
struct Family {
  std::string_view name;
  /// People publish seeds, so once released, any change to the boards makes a new version.
  int version = 1;
  std::string_view summary;
  SupportedRules rules;
  bool (*build)(const Attempt&) = nullptr;
  /// Fills in options that the user left open, toward what the family is about. May be null.
  void (*bias)(BoardOptions&, const Rules&, Random&) = nullptr;
  std::string_view needs;  ///< Said when no attempt succeeds.
  std::vector<MixPart> parts;

  /// As in "chain@1".
  std::string id() const { return fmt::format("{}@{}", name, version); }
};

/// Every version of every family.
std::span<const Family> families();

/// By name and version, or by name alone for the latest. Throws Error if there is none.
const Family& find_family(std::string_view name, std::span<const Family> among = families());

}  // namespace shisen
