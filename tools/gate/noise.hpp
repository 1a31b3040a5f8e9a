// The one model of a machine's noise, for times that were recorded at different moments.
//
// A record's cost is its time divided by the yardstick's. Samples that were taken while the machine
// was busy are left out. When the machine's speed changes, a solution's time may change not at all,
// or twice as much as the yardstick's. So the ratio of two costs may be wrong by as much as the
// yardstick's time changed between them.
#pragma once

#include <vector>

namespace shisen {

/// Seconds per board, from one run of `bench`.
struct Timings {
  std::vector<double> samples;    ///< One for each process.
  std::vector<double> yardstick;  ///< Beside each sample. Empty if there was none.

  bool has_yardstick() const { return yardstick.size() == samples.size(); }
  /// Without the samples beside which the yardstick was slow. At least half of them are kept.
  Timings without_busy_samples() const;
  /// Each sample, as if the yardstick beside it had taken so many seconds.
  std::vector<double> scaled_to(double yardstick_seconds) const;
};

}  // namespace shisen
