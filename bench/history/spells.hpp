// Takes the slow spells of a shared machine out of the records of one trend.
#pragma once

#include <span>
#include <vector>

#include "bench/history/history.hpp"

namespace shisen {

/// The samples of a record that have a quick yardstick: at least half of them.
struct CalmSamples {
  std::vector<double> costs;      ///< Each time over the yardstick's, at one speed of the machine.
  std::vector<double> yardstick;  ///< Its seconds, beside each of those.
};

struct CalmSeries {
  std::vector<CalmSamples> records;
  /// Whether the costs allow for how much this solution was seen to feel a spell.
  bool is_sensitivity_known = false;
};

/// One record for each result, which must have a yardstick.
CalmSeries without_spells(std::span<const RecordedResult* const> results);

}  // namespace shisen
