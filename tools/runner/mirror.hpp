// A stand-in for a project's folder, in which its build may write as it likes.
#pragma once

#include "tools/support/files.hpp"

namespace shisen {

/// Whether it is a hidden file or folder, or a folder that CMake builds in.
bool is_hidden_or_built(const fs::path& path);

/// Makes the project's folders again under `root`, at their whole paths, with a link to each file.
/// What lies round the project is linked too, so that ../common is found. The folders of a revision
/// that git does not track are links already, which `enters_links` is for.
fs::path make_mirror(const fs::path& project, const fs::path& root, bool enters_links);

}  // namespace shisen
