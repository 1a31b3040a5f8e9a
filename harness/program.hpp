#pragma once

#include <memory>
#include <optional>
#include <string>

#include "harness/git.hpp"

namespace shisen {

/// Someone's solution, built and ready to start.
struct Program {
  std::string name;
  std::string identity;
  Notation language = Notation::cpp;
  bool is_command = false;
  Launch launch;
  Limits limits;
  fs::path source;                   ///< Empty for a command.
  std::optional<Revision> revision;  ///< Only if it was taken from git.
  std::shared_ptr<ScratchFolder> scratch;
};

/// Whether the name has the form of a source file, git:REV:PATH or cmd:COMMAND.
bool names_a_program(std::string_view name);

/// Throws SetupError, which names the solution and the cause.
Program prepare_program(const std::string& name, const BuildOptions& options, Limits limits);

/// The submission keeps the program's files alive.
Submission submission_of(const Program& program);

}  // namespace shisen
