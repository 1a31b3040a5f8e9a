// The options that say what is timed, and on which boards.
#pragma once

#include "tools/cli/options/solutions.hpp"
#include "tools/gate/loader.hpp"
#include "tools/gate/regression/live.hpp"
#include "tools/gate/set_choice.hpp"

namespace shisen::cli {

/// `default_sets` says which sets the command takes if none are named.
void add_sets(OptionTable& table, SetChoice& sets, const std::string& default_sets);
/// The option is in percent, and the field a share such as 0.05.
void add_threshold(OptionTable& table, double& threshold);
void add_live_options(OptionTable& table, LiveOptions& options);

Loader loader_for(const SolutionArguments& arguments);

}  // namespace shisen::cli
