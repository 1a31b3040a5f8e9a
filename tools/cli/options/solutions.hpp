// The options that say how solutions are built, limited and cross-checked.
#pragma once

#include "tools/check/check.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/runner/load.hpp"

namespace shisen::cli {

/// Of a command that loads solutions.
struct SolutionArguments : Arguments {
  Rules rules;
  OracleOptions oracle;
  BuildOptions build;
};

/// Of a command that cross-checks them.
struct CrossCheckArguments : SolutionArguments {
  int jobs = 1;
  std::string failures_folder = "shisen-failures";
  bool saves_failures = true;

  RunSettings settings(std::uint64_t sample_seed) const;
};

Strings read_shell_words(std::string_view option, const std::string& text);
/// One program, whose path may have spaces, or several words such as "ccache g++".
Strings read_compiler(std::string_view option, const std::string& text);

void add_building(OptionTable& table, BuildOptions& build);
void add_plan(OptionTable& table, CheckOptions& options);
void add_oracle(OptionTable& table, OracleOptions& oracle);
/// --jobs, --json and all the shared groups.
void add_cross_checking(OptionTable& table, CrossCheckArguments& arguments);
/// Sets the field to the number of available cores.
void add_jobs(OptionTable& table, int& jobs);
void add_shard(OptionTable& table, Shard& shard);

/// Prints the notes on how it was built.
Submission load_solution(const SolutionName& name, const SolutionArguments& arguments);
Submission load_solution(const std::string& name, const SolutionArguments& arguments);
/// The operands; with none, every exact solver for the rules.
std::vector<Submission> load_solutions(const SolutionArguments& arguments);
void require_distinct(const Strings& names);
/// Some of the options that were given, each after a space, as words of a shell command.
std::string given_flags(const Arguments& arguments, bool (*is_wanted)(const Option&));
/// A solution's name and the options that build and limit it, as words of a shell command.
std::string solution_flags(const std::string& name, const Arguments& arguments);

}  // namespace shisen::cli
