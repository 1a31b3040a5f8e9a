#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "crosscheck/contestant.hpp"

namespace shisen::cli {

Options solution_options();

/// A solution's name and the options that build and limit it, as words of a shell command.
std::string spell_solution(const std::string& name, const Arguments& arguments);

/// The contestants that the names stand for. With no names, every exact solver for the rules.
std::vector<Contestant> read_solutions(const std::vector<std::string>& names,
                                       const Arguments& arguments);

}  // namespace shisen::cli
