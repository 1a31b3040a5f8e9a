// A copy of a project's folder, in which its build may write as it likes.
#pragma once

#include "tools/runner/build.hpp"

namespace shisen {

/// Whether it is a hidden file or folder, or a folder that CMake builds in.
bool is_hidden_or_built(const fs::path& path);

/// Copies the folder of the job's source to its whole path under `root`, and returns that path.
/// Large files, hidden folders and build folders are only linked, and so is what lies round the
/// project, so that ../common is found.
fs::path make_mirror(const BuildJob& job, const fs::path& root);

}  // namespace shisen
