#include "bench/environment.hpp"

#include <sys/utsname.h>

#include <fstream>

#include "base/build_info.hpp"
#include "base/cores.hpp"
#include "base/text.hpp"
#include "solver/bitmask/bitmask.hpp"

namespace shisen {
namespace {

std::string cpu_field(std::string_view name) {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    const auto parts = split(line, ':');
    if (parts.size() == 2 && trimmed(parts[0]) == name) return std::string(trimmed(parts[1]));
  }
  return {};
}

// Virtual machines often give one name to several generations, which the numbers tell apart.
std::string cpu_name(std::string_view architecture) {
  const std::string name = cpu_field("model name");
  const std::string family = cpu_field("cpu family");
  if (name.empty()) return std::string(architecture) + " " + cpu_field("CPU part");
  return family.empty() ? name
                        : name + " (family " + family + ", model " + cpu_field("model") + ")";
}

}  // namespace

Environment this_environment() {
  utsname system{};
  uname(&system);
  return {.host = system.nodename,
          .cpu = cpu_name(system.machine),
          .cores = available_cores(),
          .compiler = std::string(build::compiler),
          .build_type = std::string(build::type),
          .flags = std::string(build::flags),
          .backend = bitmask::backends()[0].name};
}

}  // namespace shisen
