// The named, versioned sets of boards that solutions are timed on.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/answer.hpp"
#include "board/board.hpp"
#include "generators/stream.hpp"

namespace shisen {

/// Boards to time solvers on, with the oracle's answers. There are many, since one board solved
/// over and over trains the branch predictor.
struct BoardSet {
  std::string name;
  std::vector<Board> boards;
  std::vector<Answer> answers;
  Rules rules;
  /// Like boards, none of which is in the set: a solution that remembers answers gains nothing.
  std::shared_ptr<const BoardSet> warm_up;

  /// Changes with any cell of any board.
  std::string hash() const;
  double mean_cells() const;
};

/// Throws std::invalid_argument if the oracle cannot decide a board.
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

/// By name, or by name and version. Throws std::invalid_argument if there is none.
const SetRecipe& find_recipe(std::string_view name);

BoardSet make_set(const SetRecipe& recipe, const Rules& rules = judge_rules,
                  std::uint64_t seed = default_bench_seed);

}  // namespace shisen
