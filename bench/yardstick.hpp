// Fixed work that is timed in turns with a solution, to tell the machine's changes from the code's.
#pragma once

#include "bench/board_set.hpp"

namespace shisen {

/// The name under which `shisen worker` runs it.
inline constexpr std::string_view yardstick_name = "yardstick";

/// Solves a legal board, in the plain way that most solutions do.
std::string solve_as_yardstick(const Rows& rows);

const BoardSet& yardstick_boards();

/// Its version, and how it was compiled. Ratios are compared only if this is the same.
std::string yardstick_id();

/// A solution's times in one recording, and the yardstick's beside each.
struct PairedTimes {
  std::span<const double> solution;
  std::span<const double> yardstick;
};

/// How strongly a solution feels a change in the machine's speed: its time goes as the yardstick's
/// to this power. A solver that waits for memory feels a busy core less. It is fitted within each
/// recording, where the code is the same, and is 1 as far as the machine stood still.
struct Sensitivity {
  double fitted = 1;
  /// Noise in the yardstick's own times makes the fit too low. It could truly be as high as this.
  double highest = 1;
};

Sensitivity sensitivity_of(std::span<const PairedTimes> recordings);

/// What each time would have been, had the yardstick beside it taken `usual`.
std::vector<double> at_usual_speed(const PairedTimes& times, double sensitivity, double usual);

}  // namespace shisen
