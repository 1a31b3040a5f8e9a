// Finds the changes in a series of measurements.
#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace shisen {

/// One record of a series.
struct Reading {
  double cost = 1;
  double error = 0;    ///< The standard error of the cost's logarithm. 0 for an exact count.
  double machine = 1;  ///< The yardstick's time, if the cost was divided by one.
};

/// A step, or a drift over several records.
struct Shift {
  std::size_t first = 0;      ///< The first record that has left the old level.
  std::size_t last = 0;       ///< The first at the new level. For a step, the same.
  double ratio = 1;           ///< The new level over the old.
  double machine_change = 1;  ///< The same for the yardstick's time.
  /// A record beside the step is nearly halfway between the levels, so it may be one record off.
  bool is_blurred = false;

  bool is_drift() const { return last > first; }
  /// Whether the yardstick's time changed at least half as much.
  bool may_be_the_machine() const {
    return std::abs(std::log(machine_change)) >= std::abs(std::log(ratio)) / 2;
  }
};

/// The changes of more than `threshold` that neither noise nor the machine can explain (see
/// tools/gate/noise.hpp). It takes time quadratic in the number of records.
std::vector<Shift> find_shifts(std::span<const Reading> series, double threshold);

}  // namespace shisen
