// How many threads are worth starting.
#pragma once

#include <string>

namespace shisen {

/// The cores that this process may run on.
int available_cores();

/// Fewer than those, if a cgroup's quota or Slurm allots fewer. Tests give another `root`.
int allotted_cores(const std::string& root = "");

}  // namespace shisen
