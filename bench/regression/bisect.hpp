// `bisect`: finds the first commit at which a solution is slower.
#pragma once

#include "bench/regression/live.hpp"
#include "harness/git.hpp"

namespace shisen {

struct SkippedCommit {
  Revision revision;
  std::string reason;
};

/// One comparison of the search.
struct BisectStep {
  Revision before;
  Revision after;
  Comparison row;
};

struct Bisection {
  Change change = Change::too_noisy;  ///< Of the last commit, against the first.
  std::optional<Revision> culprit;    ///< Set only if the last step confirms it.
  /// If the search ended without one: the commits that it had narrowed the slowdown to.
  std::vector<Revision> candidates;
  std::vector<BisectStep> steps;  ///< The first is of the two ends.
  std::vector<SkippedCommit> skipped;
  /// The last commit is slower than the first only since that is on a branch that got faster.
  bool is_across_fork = false;

  Verdict verdict() const {
    const bool is_ruled_out = change == Change::same || change == Change::faster;
    return Verdict(
        {.examined = steps.size(), .failed = culprit ? 1U : 0U, .complete = is_ruled_out});
  }
};

/// Builds the solution as it was in a commit. Throws Error if it cannot.
using LoadRevision = std::function<Submission(const Revision&)>;

/// `commits` run from the good one to the bad one. Throws Error if either of those is unusable.
Bisection bisect(std::span<const Revision> commits, const LoadRevision& load,
                 std::span<const BoardSet> sets, const LiveOptions& options, Progress& progress);

}  // namespace shisen
