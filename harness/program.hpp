// From the name of a solution to something that answers boards.
#pragma once

#include "harness/built_in.hpp"
#include "harness/git.hpp"

namespace shisen {

/// A solution that runs in a process of its own, built and ready to start.
struct Program {
  const Language* language = languages()[0];
  Built built;
  std::optional<BuildJob> job;       ///< Only if it has a source file.
  std::optional<Revision> revision;  ///< Only if it was taken from git.
  std::shared_ptr<ScratchFolder> scratch;
  std::set<fs::path> used_at_start;  ///< The files that its fingerprint covers.
  Words notes;                       ///< What a reader should know about how it was built.
};

Submission submission_of(std::string name, std::string identity, Program program);

/// The same solution, started in another way.
Submission with_build(const Submission& submission, Built built);

/// The same program, with more in its environment.
Submission with_environment(const Submission& submission, const Words& more);

/// The same source file, built afresh with other options. Throws SetupError.
Program rebuilt(const Program& program, const BuildOptions& options);

/// Whether the name has the form of a source file, git:REV:PATH or cmd:COMMAND.
bool names_a_program(std::string_view name);

/// A program, or a built-in solver or fault. Throws Error, which names the solution and the cause.
Submission load_submission(const std::string& name, const BuildOptions& options, const Rules& rules,
                           const OracleOptions& oracle);

}  // namespace shisen
