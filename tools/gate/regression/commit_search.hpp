// What both kinds of `bisect` share: the commits of a range, and how it is halved.
#pragma once

#include <map>
#include <set>

#include "base/progress.hpp"
#include "tools/gate/loader.hpp"

namespace shisen {

struct CommitSearch {
  std::optional<Revision> culprit;  ///< Set only if its parent confirms it.
  /// If the search ended without one: the commits that it had narrowed the change to.
  std::vector<Revision> candidates;
  std::vector<SkippedCommit> skipped;
  std::optional<Toolchain> toolchain;  ///< Of the last commit.
};

/// From the good commit to the bad one. If those are on two branches, from where the two split.
std::vector<Revision> commits_to_search(const RevisionRange& range, Progress& progress);

/// Builds each commit when it is first asked for, and only once.
class CommitBuilds {
 public:
  CommitBuilds(std::span<const Revision> commits, LoadRevision load, Progress& progress)
      : commits_(commits), load_(std::move(load)), progress_(progress) {}

  /// Throws Error if it cannot be built.
  const Submission& at(std::size_t index);
  /// One that cannot be built is added to those skipped.
  bool is_usable(std::size_t index);
  const std::vector<SkippedCommit>& skipped() const { return skipped_; }

 private:
  std::span<const Revision> commits_;
  LoadRevision load_;
  Progress& progress_;
  std::set<std::size_t> tried_;
  std::map<std::size_t, Submission> built_;
  std::vector<SkippedCommit> skipped_;
};

/// Two places in a list of commits.
struct Narrowed {
  std::size_t good = 0;
  std::size_t bad = 0;
};

/// Narrows the range until only unusable commits lie inside it. `is_bad` gets only usable ones.
Narrowed halve(Narrowed range, CommitBuilds& builds,
               const std::function<bool(std::size_t)>& is_bad);

}  // namespace shisen
