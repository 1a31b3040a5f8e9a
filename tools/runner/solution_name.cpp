#include "tools/runner/solution_name.hpp"

#include "tools/runner/language.hpp"

namespace shisen {

SolutionName SolutionName::parse(std::string text) {
  SolutionName name{std::move(text)};
  if (name.is_command()) {
    name.command = name.text.substr(command_prefix.size());
  } else if (name.is_revision()) {
    const std::string rest = name.text.substr(revision_prefix.size());
    const std::size_t colon = rest.find(':');
    name.revision = rest.substr(0, colon);
    name.path = colon == npos ? "" : rest.substr(colon + 1);
  } else if (builder_of(name.text) != nullptr) {
    name.path = name.text;
  }
  return name;
}

SolutionName SolutionName::in_revision(const std::string& revision, const std::string& path) {
  return parse(fmt::format("{}{}:{}", revision_prefix, revision, path));
}

}  // namespace shisen
