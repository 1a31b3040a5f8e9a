// `bisect --wrong`: finds the first commit at which a solution is wrong.
#pragma once

#include "tools/check/check.hpp"
#include "tools/gate/regression/commit_search.hpp"

namespace shisen {

struct WrongStep {
  Revision commit;
  bool is_wrong = false;  ///< On the failure that the search followed at that time.
};

struct WrongBisection : CommitSearch {
  std::vector<WrongStep> steps;   ///< The first is of the last commit.
  std::vector<Failure> failures;  ///< One, of the earliest commit that was seen to fail, or none.
  std::string obstacle;  ///< Why it cannot tell, unless that is because of skipped commits.
  Strings notes;

  Verdict verdict() const {
    return Verdict({.examined = steps.size(),
                    .failed = culprit ? 1U : 0U,
                    .complete = failures.empty() && obstacle.empty()});
  }
};

/// Checks the last of the commits, and replays its smallest failure at the others. Throws Error if
/// the last one cannot be built.
WrongBisection bisect_wrong(std::span<const Revision> commits, const LoadRevision& load,
                            const CheckOptions& options, Progress& progress);

}  // namespace shisen
