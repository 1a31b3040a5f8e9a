// From the name of a solution to something that answers boards.
#pragma once

#include "harness/built_in.hpp"
#include "harness/language.hpp"
#include "harness/solution_name.hpp"

namespace shisen {

/// Throws Error, which names the solution and the cause.
Submission load_submission(const SolutionName& name, const BuildOptions& options,
                           const Rules& rules, const OracleOptions& oracle);

/// The same source file, built afresh with other options. Throws SetupError.
Submission rebuilt(const Submission& submission, const BuildOptions& options);

/// The same solution with other bytes in its source file, built in a new folder. Throws SetupError.
Submission with_text(const Submission& submission, std::string_view text);

}  // namespace shisen
