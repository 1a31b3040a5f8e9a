// The census: how many boards of a size are solvable, without visiting them. docs/algorithms.md has
// the method. It shares no code with the enumeration or the oracles.
#pragma once

#include <cstdint>
#include <vector>

#include "base/progress.hpp"
#include "board/rules.hpp"

namespace shisen {

/// Up to this size, every count fits in 64 bits, and the tables in 4 GiB.
inline constexpr int max_census_cells = 25;

/// A layout is a board without the names of its letters. With k pairs, it stands for k! rankings,
/// which are all solvable or all not.
struct LayoutCount {
  int pairs = 0;
  std::uint64_t layouts = 0;
  std::uint64_t solvable = 0;
};

/// Throws Error unless greedy play is exact under the rules, and the size is within reach.
void require_census(Size size, const Rules& rules);

/// For each number of pairs, from 1. Cost: 3 to the power of the cells. Throws as above.
std::vector<LayoutCount> take_census(Size size, const Rules& rules, int jobs,
                                     Progress& progress = no_progress);

}  // namespace shisen
