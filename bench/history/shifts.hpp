// Finds the lasting changes in a series of measurements.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "crosscheck/jobs/schedule.hpp"

namespace shisen {

/// A lasting change in a series: a step, or a drift over several records.
struct Shift {
  std::size_t first = 0;  ///< The first record that has left the old level.
  std::size_t last = 0;   ///< The first at the new level. For a step, the same.
  double ratio = 1;       ///< The new level over the old.
  IndexRange old_level;   ///< The records that the old level is the mean of.
  IndexRange new_level;
  /// Of a step: a record beside it lies between the levels, so it may be one record off.
  bool is_blurred = false;

  bool is_drift() const { return last > first; }
};

/// The shifts of more than `threshold` in a series of records, each with its samples. It fits
/// levels by penalised least squares on the logarithms, and then a ramp wherever that explains
/// neighbouring steps better. A lone outlier is no shift. Cost: the records squared.
std::vector<Shift> find_shifts(std::span<const std::vector<double>> records, double threshold);

/// The same for counts that have no noise, where each change of more than `threshold` is a shift.
std::vector<Shift> find_exact_shifts(std::span<const double> counts, double threshold);

}  // namespace shisen
