// The named, versioned sets of boards that solutions are timed on.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "board/answer.hpp"
#include "board/board.hpp"
#include "generators/stream.hpp"

namespace shisen {

/// Boards of one family, with one size and one number of pairs.
struct SetPoint {
  Size size;
  int pairs = 0;
  std::string family;  ///< With its version.
  double wall_share = 0;
};

/// Boards to time solvers on, with the oracle's answers. There are many, since one board solved
/// over and over trains the branch predictor.
struct BoardSet {
  std::string name;
  std::vector<Board> boards;
  std::vector<Answer> answers;
  Rules rules;
  /// Similar boards, none of which is in the set, so that remembering answers gains nothing.
  std::shared_ptr<const BoardSet> warm_up;
  std::string family;             ///< Empty for the boards of a file.
  std::optional<SetPoint> point;  ///< Only for the set of a point.

  /// Changes with any cell of any board.
  std::string hash() const;
  double mean_cells() const;
};

/// Throws Error if the oracle cannot decide a board.
BoardSet make_set(std::string name, std::vector<Board> boards, const Rules& rules);

struct SetRecipe {
  std::string_view name;
  /// People store baselines, so once released, any change to the boards makes a new version.
  int version = 1;
  std::string_view summary;
  std::string_view family;
  int side = judge_side;
  double wall_share = 0;
  std::size_t count = 256;
  bool impossible_only = false;

  std::string id() const { return std::string(name) + "@" + std::to_string(version); }
};

inline constexpr std::uint64_t default_bench_seed = 1836;

std::span<const SetRecipe> set_recipes();

/// By name, or by name and version. Throws Error if there is none.
const SetRecipe& find_recipe(std::string_view name);

BoardSet make_set(const SetRecipe& recipe, const Rules& rules = judge_rules,
                  std::uint64_t seed = default_bench_seed);

/// Throws Error if the family has no such boards.
BoardSet make_set(const SetPoint& point, const Rules& rules = judge_rules,
                  std::uint64_t seed = default_bench_seed);

/// As many as a named set of that size has.
int usual_pairs(Size size, const Rules& rules);

}  // namespace shisen
