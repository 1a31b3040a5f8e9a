#include "cli/options/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.hpp"

namespace shisen::cli {

std::optional<std::string> read_output_path(const Arguments& arguments, std::string_view option) {
  std::optional<std::string> path = arguments.text(option);
  if (!path) return std::nullopt;
  require_writable(*path);
  std::vector<std::string> others = arguments.operands();
  for (const std::string_view other :
       {"boards", "source", "record", "out", "html", "csv", "github-benchmark"}) {
    if (other != option) std::ranges::copy(arguments.texts(other), std::back_inserter(others));
  }
  for (const std::string& other : others) {
    std::error_code absent;
    if (other == *path || fs::equivalent(*path, other, absent)) {
      throw UsageError(
          fmt::format("--{} would write over {}, which this command also uses", option, other));
    }
  }
  return path;
}

}  // namespace shisen::cli
