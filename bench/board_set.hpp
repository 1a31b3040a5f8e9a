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

/// One combination of the values of ranges.
struct SetPoint {
  Size size;
  int pairs = 0;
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
  std::optional<SetPoint> point;  ///< Only for a set of ranges.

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

/// Which boards to time on.
struct SetChoice {
  Strings names;                          ///< With none, the sets of the judge's size.
  std::optional<std::string> board_file;  ///< Instead of the sets.
  std::uint64_t seed = default_bench_seed;
};

Strings all_set_names();
std::vector<BoardSet> make_sets(const SetChoice& choice, const Rules& rules);

/// A set for each combination of these values. Each list is rising.
struct SetRanges {
  std::vector<int> rows{judge_side};
  std::vector<int> cols;   ///< If empty, each point has as many as it has rows.
  std::vector<int> pairs;  ///< If empty, each point has as many as the named sets would.
  std::string family = "solvable";
  double wall_share = 0;
};

struct RangeSets {
  std::vector<BoardSet> sets;  ///< By rows, then columns, then pairs. There is at least one.
  Strings skipped;             ///< Each point of which the family has no board, with the reason.
};

RangeSets make_range_sets(const SetRanges& ranges, const Rules& rules, std::uint64_t seed);

}  // namespace shisen
