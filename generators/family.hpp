#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "board/answer.hpp"
#include "board/board.hpp"
#include "generators/plan.hpp"

namespace shisen {

/// Says whether a board can be cleared, for the families that need to know. Called from any thread.
using Predicate = std::function<Outcome(const Board&, const Rules&)>;

/// One try at building a board. It may come to nothing; the stream then draws another plan.
struct Attempt {
  const Plan& plan;
  Random& random;
  const Predicate& outcome_of;
};

struct Family {
  std::string_view name;
  /// People publish seeds, so once released, any change to the boards makes a new version.
  int version = 1;
  std::string_view summary;
  std::optional<Board> (*build)(const Attempt&) = nullptr;
  /// Fills in options that the user left open, toward what the family is about. May be null.
  void (*bias)(BoardOptions&, const Rules&, Random&) = nullptr;
  std::string_view needs;  ///< Said when no attempt succeeds.
  int weight_in_mix = 0;

  /// As in "chain@1".
  std::string id() const { return std::string(name) + "@" + std::to_string(version); }
};

/// The first is the default, `mix`, which builds nothing itself and draws from the others.
std::span<const Family> families();

/// By name, or by name and version. Throws std::invalid_argument if there is none.
const Family& find_family(std::string_view name);

}  // namespace shisen
