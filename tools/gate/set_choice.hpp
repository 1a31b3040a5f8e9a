// The sets that a command times on: named ones, a file, or one for each point of some ranges.
#pragma once

#include "bench/board_set.hpp"

namespace shisen {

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
