// `bisect`: finds the first commit at which a solution is slower.
#pragma once

#include "tools/gate/regression/commit_search.hpp"
#include "tools/gate/regression/live.hpp"

namespace shisen {

/// One comparison of the search.
struct BisectStep {
  Revision before;
  Revision after;
  Comparison row;
};

struct Bisection : CommitSearch {
  Change change = Change::too_noisy;  ///< Of the last commit, against the first.
  std::vector<BisectStep> steps;      ///< The first is of the two ends.
  /// The last commit is slower only because the first is on another branch, which got faster.
  bool is_across_fork = false;

  /// Whether the ends surely differ by more than the culprit and the threshold together.
  bool leaves_unexplained(double threshold) const {
    return steps.front().row.ratio.low / steps.back().row.ratio.high > 1 + threshold;
  }
  Verdict verdict() const {
    const bool is_ruled_out = change == Change::same || change == Change::faster;
    return Verdict(
        {.examined = steps.size(), .failed = culprit ? 1U : 0U, .complete = is_ruled_out});
  }
};

/// `commits` run from the good one to the bad one. Throws Error if either of those is unusable.
Bisection bisect(std::span<const Revision> commits, const LoadRevision& load,
                 std::span<const BoardSet> sets, const LiveOptions& options, Progress& progress);

/// Bisects a range of the current repository. If the good commit is on another branch than the bad
/// one, the search starts where the two split.
Bisection run_bisect(const RevisionRange& range, const LoadRevision& load,
                     std::span<const BoardSet> sets, const LiveOptions& options,
                     Progress& progress);

}  // namespace shisen
