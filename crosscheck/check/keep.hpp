// Leaves a program that replays a failure, to step through in a debugger.
#pragma once

#include "crosscheck/diagnosis/failure.hpp"
#include "harness/language.hpp"

namespace shisen {

/// Throws Error unless the folder is new, empty, or was filled by `keep_failure`.
void require_keep_folder(const fs::path& folder);

/// Returns the command that starts the debugger. Empty if the solution has no source file, and so
/// only the calls were written.
Words keep_failure(const Submission& submission, const Failure& failure, const fs::path& folder);

}  // namespace shisen
