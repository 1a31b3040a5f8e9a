#include "base/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>

#include "base/text.hpp"

namespace shisen {
namespace {

// Of one group, in cores.
double quota_of(const std::string& group, bool is_version_2) {
  double quota = 0;
  double period = 0;
  if (is_version_2) {
    std::ifstream(group + "/cpu.max") >> quota >> period;
  } else {
    std::ifstream(group + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(group + "/cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? quota / period : HUGE_VAL;
}

// A limit on any group above the process's own holds too.
double cgroup_quota(const std::string& root) {
  double cores = HUGE_VAL;
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const auto parts = split(line, ':');
    if (parts.size() < 3) continue;
    const bool is_version_2 = parts[1].empty();
    if (!is_version_2 && std::ranges::count(split(parts[1], ','), "cpu") == 0) continue;
    std::string group = root + (is_version_2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu");
    for (const std::string_view step : split(parts[2], '/')) {
      cores = std::min(cores, quota_of(group.append("/").append(step), is_version_2));
    }
  }
  return cores;
}

}  // namespace

int available_cores() {
  cpu_set_t granted;
  return sched_getaffinity(0, sizeof granted, &granted) == 0 ? CPU_COUNT(&granted) : 1;
}

int allotted_cores(const std::string& root) {
  int cores = static_cast<int>(std::min<double>(available_cores(), std::ceil(cgroup_quota(root))));
  // Slurm binds no cores unless it is set up to.
  for (const char* name : {"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"}) {
    const char* allotment = std::getenv(name);
    if (allotment != nullptr && leading_number(allotment) >= 1) {
      cores = std::min(cores, leading_number(allotment));
    }
  }
  return cores;
}

}  // namespace shisen
