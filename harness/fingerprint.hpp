// Hashes of the files that a solution depends on, so that stored progress notices a change in one.
#pragma once

#include "base/files.hpp"
#include "harness/submission.hpp"

namespace shisen {

/// Adds a file, or the code in a folder, under its own name and not its path. Any other path, and
/// one that cannot be read, adds nothing.
void add_code(Fingerprint& fingerprint, const fs::path& path);

/// Adds the programs and the code that a shell command names, and those that its scripts name.
void add_named_code(Fingerprint& fingerprint, std::string_view command);

/// Adds the modules that a Python file imports from its own folder or the roots, and theirs.
void add_imports(Fingerprint& fingerprint, const fs::path& file,
                 const std::vector<fs::path>& roots = {});

}  // namespace shisen
