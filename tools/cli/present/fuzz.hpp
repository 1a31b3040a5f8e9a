// The result of a cross-check on random boards, for `fuzz` and `suite`.
#pragma once

#include "tools/cli/command.hpp"
#include "tools/jobs/fuzz.hpp"

namespace shisen::cli {

/// Each failure gets a command that replays it, with the options that built the solution.
Report fuzz_report(ShardResult result, const FuzzOptions& options, const Arguments& arguments);

}  // namespace shisen::cli
