// `study census`: exactly how many boards of each size are solvable, by their number of pairs?
#pragma once

#include <span>

#include "bruteforce/census.hpp"
#include "crosscheck/verdict.hpp"
#include "tools/support/json.hpp"

namespace shisen {

/// The layouts of one size with one number of pairs.
struct CensusRow {
  Size size;
  LayoutCount count;

  double solvable_share() const { return double(count.solvable) / double(count.layouts); }
};

Json json_of(const CensusRow& row);

struct CensusResult {
  std::vector<CensusRow> rows;
  Evidence evidence;
};

/// Throws Error before any work, if a size is out of reach or none has room for a pair. After an
/// interruption, it has the sizes that were finished.
CensusResult run_census(std::span<const Size> sizes, const Rules& rules, int jobs,
                        Progress& progress);

}  // namespace shisen
