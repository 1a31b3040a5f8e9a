// Shares and means with their intervals, as every study gives them.
#pragma once

#include <algorithm>
#include <cstdint>

#include "tools/support/statistics.hpp"

namespace shisen {

/// Every interval of a study is one of 95%.
inline constexpr double study_alpha = 0.05;

/// A share has two bounds, since an undecided board may count either way. Its interval goes from
/// `least.low` to `most.high`.
struct Share {
  Interval least;
  Interval most;
};

inline Share share_of(std::uint64_t hits, std::uint64_t undecided, std::uint64_t trials) {
  return {share_interval(hits, trials, study_alpha),
          share_interval(hits + undecided, trials, study_alpha)};
}

/// Of at least one board. A few boards often have the same depth by chance, so the interval is as
/// wide as if one of them were a round off. After one board, any depth may be the mean.
inline Interval mean_depth(Moments depths, int pairs) {
  depths.squares += 1;
  const auto [estimate, low, high] = depths.mean(study_alpha);
  return {estimate, std::fmax(low, 1), std::fmin(high, pairs)};
}

}  // namespace shisen
