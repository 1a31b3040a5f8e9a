#pragma once

#include <functional>
#include <span>

#include "bench/passes.hpp"
#include "bench/regression/comparison.hpp"

namespace shisen {

/// Two submissions that each run in a process of their own.
struct ComparedPair {
  std::string label;  ///< Goes before the name of each set. May be empty.
  Submission old_side;
  Submission new_side;
};

struct LiveOptions {
  double threshold = 0.05;
  /// No round starts after this, once there are enough for a first verdict.
  double seconds = 35;
  std::function<void(int round, std::size_t undecided)> on_progress;
};

/// Verifies both sides, then samples in rounds until every set has a verdict or a bound is reached.
/// Each round is a fresh process for each side. Throws WrongWhileTimed.
Comparisons compare_live(std::span<const ComparedPair> pairs, std::span<const BoardSet> sets,
                         const LiveOptions& options);

/// Verifies both sides, and says how many boards of the set make a short pass for the slower.
PassSize common_pass_size(const ComparedPair& pair, const BoardSet& set);

void note_fewer_boards(Comparisons& comparisons, const std::string& name, std::size_t boards,
                       const BoardSet& set);

}  // namespace shisen
