#include "base/cores.hpp"

#include <gtest/gtest.h>

#include "tools/support/files.hpp"

namespace shisen {
namespace {

// How many cores a machine with these files allots.
int cores_with(const std::vector<std::pair<fs::path, std::string>>& files) {
  unsetenv("SLURM_CPUS_ON_NODE");
  const ScratchFolder root;
  for (const auto& [name, text] : files) {
    fs::create_directories((root.path() / name).parent_path());
    root.add(name, text);
  }
  return allotted_cores(root.path());
}

TEST(Cores, AQuotaOnAnyGroupAboveLimitsThem) {
  unsetenv("SLURM_CPUS_PER_TASK");
  EXPECT_EQ(cores_with({}), available_cores());
  EXPECT_EQ(cores_with(
                {{"proc/self/cgroup", "0::/a/b\n"}, {"sys/fs/cgroup/a/b/cpu.max", "max 100000\n"}}),
            available_cores());
  EXPECT_EQ(cores_with(
                {{"proc/self/cgroup", "0::/a/b\n"}, {"sys/fs/cgroup/a/cpu.max", "50000 100000\n"}}),
            1);
  EXPECT_EQ(
      cores_with({{"proc/self/cgroup", "0::/\n"}, {"sys/fs/cgroup/cpu.max", "100000 100000\n"}}),
      1);
  for (const auto& [quota, cores] : {std::pair("-1", available_cores()), std::pair("100000", 1)}) {
    EXPECT_EQ(cores_with({{"proc/self/cgroup", "4:cpu,cpuacct:/a\n"},
                          {"sys/fs/cgroup/cpu/a/cpu.cfs_quota_us", quota},
                          {"sys/fs/cgroup/cpu/a/cpu.cfs_period_us", "100000"}}),
              cores);
  }
}

TEST(Cores, SlurmsAllotmentLimitsThem) {
  setenv("SLURM_CPUS_PER_TASK", "1", 1);
  EXPECT_EQ(cores_with({}), 1);
  setenv("SLURM_CPUS_PER_TASK", "junk", 1);
  EXPECT_EQ(cores_with({}), available_cores());
}

}  // namespace
}  // namespace shisen
