#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "cli/present/findings.hpp"
#include "harness/program.hpp"

// The options that build and limit solutions, and keep their failures.
namespace shisen::cli {

Options solution_options();
Options saving_options();

Limits read_limits(const Arguments& arguments);

/// Builds a solution that is not built in.
Program read_program(const std::string& name, const Arguments& arguments);

Submission read_solution(const std::string& name, const Arguments& arguments);
/// With no names, every exact solver for the rules.
std::vector<Submission> read_solutions(const std::vector<std::string>& names,
                                       const Arguments& arguments);

/// A solution's name and the options that build and limit it, as words of a shell command.
std::string solution_flags(const std::string& name, const Arguments& arguments);

fs::path read_failures_folder(const Arguments& arguments);
/// Saves the failure unless told not to. If that fails it says so, and the finding stands.
ReportedFailure keep_failure(Failure failure, const Arguments& arguments);

}  // namespace shisen::cli
