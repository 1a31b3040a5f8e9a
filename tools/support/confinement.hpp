// Has the kernel keep a process from changing files outside one folder (Landlock).
#pragma once

#include "tools/support/files.hpp"

namespace shisen {

/// Whether this kernel can forbid writing, truncating and removing.
bool can_confine();

/// The rules under which only that folder and /dev/null can be written. Throws std::system_error.
Descriptor confinement_to(const fs::path& folder);

/// Puts this thread, and all that it starts, under the rules for good. Makes only system calls.
bool enter_confinement(const Descriptor& rules);

}  // namespace shisen
