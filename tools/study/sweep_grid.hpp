// The points of a sweep: every combination of some values for each parameter.
#pragma once

#include "generators/stream.hpp"

namespace shisen {

struct SweepGrid {
  StreamSpec base;  ///< The family, the seed, and each rule whose list below is empty.
  std::vector<int> rows{10};
  std::vector<int> cols;   ///< If empty, each point has as many as it has rows.
  std::vector<int> pairs;  ///< If empty, each point has one of each kind, or as many as fit.
  std::vector<double> wall_shares{0};
  std::vector<int> walls;  ///< If empty, the shares decide.
  std::vector<int> bends;
  std::vector<int> rings;  ///< 0 for no ring, and 1 for a ring.
  std::vector<int> copies;
  std::vector<int> kinds;
  bool finds_kinds = false;  ///< A point whose pairs need more than the judge's letters gets them.

  /// Throws Error if there are too many. Walls that do not fit give a share of over 1.
  std::vector<StreamSpec> points() const;
  /// The parameters that have several values, by their keys in a sweep's rows.
  Strings axes() const;
};

/// The keys of a sweep's row that say which boards it is about.
Strings sweep_parameters();

}  // namespace shisen
