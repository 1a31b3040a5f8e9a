// What the studies share: a table of results, and shares with their intervals.
#pragma once

#include "base/progress.hpp"
#include "crosscheck/verdict.hpp"
#include "tools/support/json.hpp"
#include "tools/support/statistics.hpp"

namespace shisen {

/// Every interval of a study is one of 95%.
inline constexpr double study_alpha = 0.05;

struct StudyTable {
  Json rows = Json::array();  ///< Flat objects with the same keys, which docs/json.md lists.
  Evidence evidence;
};

/// Adds a share with its 95% interval. Undecided boards widen the interval: they may be either.
inline void add_share(Json& row, std::uint64_t hits, std::uint64_t undecided,
                      std::uint64_t trials) {
  const Interval share = share_interval(hits, trials, study_alpha);
  row.update({{"share", share.estimate},
              {"share_low", share.low},
              {"share_high", share_interval(hits + undecided, trials, study_alpha).high}});
}

}  // namespace shisen
