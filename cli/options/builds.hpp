#pragma once

#include <optional>

#include "bench/environment.hpp"
#include "cli/arguments.hpp"
#include "harness/program.hpp"

// Built-in solvers that run in processes of their own.
namespace shisen::cli {

fs::path this_program();

/// The program, if the path is a build of shisen or a folder that holds one.
std::optional<fs::path> find_build(const fs::path& path);

struct SolverProgram {
  Program program;
  Environment environment;
};

/// Throws SetupError if the build has no such solver for the rules.
SolverProgram solver_program(const fs::path& build, const std::string& solver,
                             const Arguments& arguments);

/// Any solution that can be timed, in a process of its own.
Program read_timed_program(const std::string& name, const Arguments& arguments);

}  // namespace shisen::cli
