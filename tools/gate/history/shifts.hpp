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
  /// Of a step: a record beside it is near the middle, so it may be one record off.
  bool is_blurred = false;

  bool is_drift() const { return last > first; }
  /// Whether the machine could explain half of it.
  bool may_be_the_machine() const {
    return std::abs(std::log(machine_change)) >= std::abs(std::log(ratio)) / 2;
  }
};

/// The changes of more than `threshold` that neither noise nor the machine can explain (see
/// bench/noise.hpp). Cost: the records squared.
std::vector<Shift> find_shifts(std::span<const Reading> series, double threshold);

}  // namespace shisen
