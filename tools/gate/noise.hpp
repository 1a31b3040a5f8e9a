// The one model of a machine's noise, for times that were recorded at different moments.
//
// A record's cost is its time divided by the yardstick's, in the samples that met no slow spell.
// A solution may feel a change of the machine not at all, or twice as much as the yardstick does.
// So the ratio of two costs may be off by as much as the yardstick moved between them.
#pragma once

#include <vector>

namespace shisen {

/// Seconds per board, from one run of `bench`.
struct Timings {
  std::vector<double> samples;    ///< One for each process.
  std::vector<double> yardstick;  ///< Beside each sample. Empty if there was none.

  bool has_yardstick() const { return yardstick.size() == samples.size(); }
  /// Without the samples that have a slow yardstick, which are at most half of them.
  Timings without_slow_spells() const;
  /// Each sample, as if the yardstick beside it had taken so many seconds.
  std::vector<double> scaled_to(double yardstick_seconds) const;
};

}  // namespace shisen
