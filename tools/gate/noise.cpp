#include "tools/gate/noise.hpp"

#include <algorithm>

#include "tools/support/statistics.hpp"

namespace shisen {

Timings Timings::without_busy_samples() const {
  // A yardstick within this factor of the quickest is not slow.
  constexpr double usual_spread = 1.1;
  const double limit = std::max(usual_spread * std::ranges::min(yardstick), median(yardstick));
  Timings kept;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (yardstick[i] > limit) continue;
    kept.samples.push_back(samples[i]);
    kept.yardstick.push_back(yardstick[i]);
  }
  return kept;
}

std::vector<double> Timings::scaled_to(double yardstick_seconds) const {
  std::vector<double> scaled = samples;
  for (std::size_t i = 0; i < scaled.size(); ++i) scaled[i] *= yardstick_seconds / yardstick[i];
  return scaled;
}

}  // namespace shisen
