// Loads the solutions that are to be timed.
#pragma once

#include <functional>
#include <string>

#include "board/rules.hpp"
#include "tools/gate/conditions.hpp"
#include "tools/runner/git.hpp"
#include "tools/runner/solution_name.hpp"
#include "tools/runner/submission.hpp"

namespace shisen {

/// A built-in solver of some build of shisen, in a process of its own.
struct SolverOfBuild {
  Submission submission;
  Environment environment;  ///< Says how that shisen was built.
};

/// Builds the solution as it was in a commit. Throws Error if it cannot.
using LoadRevision = std::function<Submission(const Revision&)>;

/// The command line supplies the two functions, since it knows the options. All throw Error.
struct Loader {
  Rules rules;
  /// Loads any solution. A built-in solver then runs in this process.
  std::function<Submission(const SolutionName& name)> solution;
  std::function<SolverOfBuild(const fs::path& build, const std::string& solver)> solver_of_build;

  /// A solver of this build, in a process of its own.
  Submission own_solver(const std::string& solver) const;
  /// Any solution that can be timed, in a process of its own.
  Submission in_own_process(const std::string& name) const;
  /// Loads a file as it was in any commit.
  LoadRevision revisions_of(const std::string& path) const;
};

/// Its short hash and its subject.
std::string name_commit(const Revision& revision);

/// A commit of a range that cannot be timed.
struct SkippedCommit {
  Revision revision;
  std::string reason;

  /// On one line: the commit, the start of the reason, and the compiler's first error.
  std::string describe() const;
};

}  // namespace shisen
