// The machine and the build that a time was measured with.
#pragma once

#include <string>

namespace shisen {

/// What a time depends on, besides the code and the boards.
struct Environment {
  std::string host;
  std::string cpu;
  int cores = 0;
  std::string compiler;
  std::string build_type;
  std::string flags;
  std::string backend;

  /// Times from different machines cannot be compared. The host's name is left out, since CI
  /// services give the same hardware a new name for each job.
  std::string machine() const { return cpu + ", " + std::to_string(cores) + " cores"; }
  std::string build() const {
    return build_type + " build by " + compiler + " (" + flags + "), " + backend;
  }
};

Environment this_environment();

}  // namespace shisen
