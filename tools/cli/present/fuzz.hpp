// The result of a cross-check, for `fuzz`, `exhaust` and `suite`.
#pragma once

#include "tools/cli/command.hpp"
#include "tools/jobs/fuzz.hpp"

namespace shisen::cli {

/// `boards` says in words what was checked, and `details` comes before the verdict. A failure that
/// has no command to replay it gets one, with the options that built the solution.
Report cross_check_report(ShardResult& result, const std::string& boards,
                          const std::string& details, const Arguments& arguments);

Report fuzz_report(ShardResult result, const FuzzOptions& options, const Arguments& arguments);

}  // namespace shisen::cli
