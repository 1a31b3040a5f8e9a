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
  /// The yardstick's seconds that stand for the machine's state: the quickest if the costs are
  /// corrected for the spells inside a record, and otherwise the median.
  double machine = 0;
};

/// One for each result, which must have a yardstick.
std::vector<CalmSamples> without_spells(std::span<const RecordedResult* const> results);

}  // namespace shisen
