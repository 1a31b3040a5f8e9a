// From the name of a solution to something that answers boards.
#pragma once

#include "harness/built_in.hpp"
#include "harness/checkout.hpp"

namespace shisen {

/// A solution that runs in a process of its own, built and ready to start.
struct Program {
  const Language* language = languages()[0];
  Built built;
  std::optional<BuildJob> job;               ///< Only if it has a source file.
  std::shared_ptr<const Checkout> checkout;  ///< Only if it was taken from git.
  std::shared_ptr<ScratchFolder> scratch;
  std::set<fs::path> used_at_start;  ///< The files that its fingerprint covers.
};

/// The files of today that a revision has used so far, which git does not track. Throws SetupError
/// if it has used one that git does track.
Words untracked_files_of(const Submission& submission);

Submission submission_of(std::string name, std::string identity, Program program);

/// The same solution, started in another way.
Submission with_build(const Submission& submission, Built built);

/// The same program, with more in its environment.
Submission with_environment(const Submission& submission, const Words& more);

/// The same program, with Language::interpreter_flag if there is one.
Submission interpreted(const Submission& submission);

/// The same source file, built afresh with other options. Throws SetupError.
Program rebuilt(const Program& program, const BuildOptions& options);

/// Whether the name has the form of a source file, git:REV:PATH or cmd:COMMAND.
bool names_a_program(std::string_view name);

/// A program, or a built-in solver or fault. Throws Error, which names the solution and the cause.
Submission load_submission(const std::string& name, const BuildOptions& options, const Rules& rules,
                           const OracleOptions& oracle);

}  // namespace shisen
