// What both kinds of `bisect` share: the commits of a range, and how it is halved.
#pragma once

#include "base/progress.hpp"
#include "tools/gate/loader.hpp"

namespace shisen {

/// Builds the solution as it was in a commit. Throws Error if it cannot.
using LoadRevision = std::function<Submission(const Revision&)>;

struct CommitSearch {
  std::optional<Revision> culprit;  ///< Set only if its parent confirms it.
  /// If the search ended without one: the commits that it had narrowed the change to.
  std::vector<Revision> candidates;
  std::vector<SkippedCommit> skipped;
  std::optional<Toolchain> toolchain;  ///< Of the last commit.
};

/// From the good commit to the bad one. If those are on two branches, from where the two split.
std::vector<Revision> commits_to_search(const RevisionRange& range, Progress& progress);

/// Two places in a list of commits.
struct Narrowed {
  std::size_t good = 0;
  std::size_t bad = 0;
};

using CommitTest = std::function<bool(std::size_t)>;

/// Narrows the range until only unusable commits lie inside it. `is_bad` gets only usable ones.
Narrowed halve(Narrowed range, const CommitTest& is_usable, const CommitTest& is_bad);

}  // namespace shisen
