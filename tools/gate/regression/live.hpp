// Compares two solutions by running both, here and now.
#pragma once

#include "base/clock.hpp"
#include "base/progress.hpp"
#include "tools/gate/passes.hpp"
#include "tools/gate/regression/comparison.hpp"

namespace shisen {

/// Two submissions that each run in a process of their own.
struct ComparedPair {
  std::string label;  ///< Goes before the name of each set. May be empty.
  Submission old_side;
  Submission new_side;
};

struct LiveOptions {
  double threshold = default_threshold;
  /// No round starts after this, once there are enough for a first verdict.
  double seconds = 35;
  bool counts_instructions = false;  ///< Counts are exact, so one round is enough.
  Change (*classify)(const Interval& ratio, double threshold) = classify_change;
};

/// The sequential test. `play_round` gets the number of the round, from 1, and adds one old and one
/// new sample to each row that is undecided, or gives it a reason. The watch runs since the
/// comparison began.
void sample_until_decided(std::vector<Comparison>& rows, const std::function<void(int)>& play_round,
                          const LiveOptions& options, const Stopwatch& watch, Progress& progress);

/// Puts the failure of OLD or of NEW in the place of the rows.
void blame_side(Comparisons& result, const WrongWhileTimed& wrong,
                std::span<const ComparedPair> pairs);

/// Verifies both sides, then samples in rounds until every set has a verdict or a bound is reached.
/// Each round is a fresh process for each side. If either side is wrong, there are no rows.
Comparisons compare_live(std::span<const ComparedPair> pairs, std::span<const BoardSet> sets,
                         const LiveOptions& options, Progress& progress);

}  // namespace shisen
