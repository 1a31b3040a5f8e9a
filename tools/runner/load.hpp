// From the name of a solution to something that answers boards.
#pragma once

#include "tools/runner/built_in.hpp"
#include "tools/runner/language.hpp"
#include "tools/runner/solution_name.hpp"

namespace shisen {

/// Throws Error, which names the solution and the cause.
Submission load_submission(const SolutionName& name, const BuildOptions& options,
                           const Rules& rules, const OracleOptions& oracle);

/// The same source file, built afresh with other options. Throws SetupError.
Submission rebuilt(const Submission& submission, const BuildOptions& options);

/// The same solution with other bytes in its source file, built in a new folder. Throws SetupError.
Submission with_text(const Submission& submission, std::string_view text);

}  // namespace shisen
