// The other programs that shisen needs, such as compilers and Valgrind.
#pragma once

#include "tools/runner/process/program.hpp"

namespace shisen {

/// Has the program that SHISEN_INSTALLER names install a Debian package. Only `./run` sets that
/// variable, so an installed shisen installs nothing. Each package is asked for once.
void ask_to_install(const std::string& package);

/// Asks for the program's package if the program is missing. Throws `missing_tool` if it still is.
void require_tool(const std::string& program, const std::string& package);

/// Says what is missing and where to get it.
SetupError missing_tool(const std::string& program, const std::string& package);

}  // namespace shisen
