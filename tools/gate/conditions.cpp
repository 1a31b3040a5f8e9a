#include "tools/gate/conditions.hpp"

#include <fmt/chrono.h>

#include "base/build_info.hpp"

namespace shisen {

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

}  // namespace shisen
