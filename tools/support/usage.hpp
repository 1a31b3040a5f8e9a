// What processes use, as Linux tells it in /proc.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

#include "tools/support/files.hpp"

namespace shisen {

/// The children of all its threads.
std::vector<pid_t> children_of(pid_t parent);

/// A child of this process that leads a process group, with all its descendants and their orphans.
class ProcessTree {
 public:
  explicit ProcessTree(pid_t leader);

  /// The most that each has held in memory at once, added up.
  std::uint64_t peak_bytes() const;
  /// In steps of about 10 ms, with those that have ended.
  double cpu_seconds() const;
  /// Whether any thread runs, or waits only for a core or a disk.
  bool is_busy() const;

 private:
  std::vector<pid_t> members_;
};

}  // namespace shisen
