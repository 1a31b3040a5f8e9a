#include "bench/environment.hpp"

#include <fmt/chrono.h>
#include <sys/utsname.h>

#include <fstream>

#include "base/build_info.hpp"
#include "base/text.hpp"
#include "base/usage.hpp"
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

Json json_of(const Environment& environment) {
  return {{"host", environment.host},
          {"cpu", environment.cpu},
          {"cores", environment.cores},
          {"compiler", environment.compiler},
          {"build_type", environment.build_type},
          {"flags", environment.flags},
          {"backend", environment.backend}};
}

Environment environment_from(const Json& json) {
  return {.host = text_in(json, "host"),
          .cpu = text_in(json, "cpu"),
          .cores = static_cast<int>(std::min<std::uint64_t>(count_in(json, "cores"), 1 << 20)),
          .compiler = text_in(json, "compiler"),
          .build_type = text_in(json, "build_type"),
          .flags = text_in(json, "flags"),
          .backend = text_in(json, "backend")};
}

Toolchain toolchain_of(const Submission& submission) {
  if (submission.has_source()) return submission.build->toolchain();
  return {std::string(build::compiler), std::string(build::flags)};
}

std::string utc_now() { return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))); }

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
