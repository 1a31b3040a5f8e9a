#include "harness/language.hpp"

namespace shisen {

extern const Language cpp_language, java_language, python_language;

std::span<const Language* const> languages() {
  static constexpr std::array all{&cpp_language, &java_language, &python_language};
  return all;
}

const Language* language_of(const fs::path& file) {
  for (const Language* language : languages()) {
    for (const std::string_view extension : split(language->extensions, ' ')) {
      if (upper_cased(extension) == upper_cased(file.extension().string())) return language;
    }
  }
  return nullptr;
}

std::string known_source_files() {
  std::string list =
      join(languages(), ", ", [](auto* language) { return split(language->extensions, ' ')[0]; });
  return "a " + list.replace(list.rfind(','), 1, " or") + " file";
}

void require_tool(const std::string& program, std::string_view package) {
  if (find_program(program)) return;
  throw SetupError(fmt::format("{} is not installed, or not on the PATH (Debian's package: {})",
                               program, package));
}

CompileError compile_error(const BuildJob& job, std::string_view message, const char* topic) {
  constexpr std::size_t max_lines = 60;
  constexpr std::size_t max_width = 400;
  const std::string named =
      replace_all(std::string(message), job.source.string() + ":", job.name + ":");
  Words lines;
  for (const std::string_view line : split(trimmed(named), '\n')) {
    if (line.starts_with("In file included from <command-line>")) continue;
    lines.emplace_back(line.substr(line.starts_with("./") ? 2 : 0, max_width));
  }
  if (lines.size() > max_lines) {
    lines.resize(max_lines);
    lines.emplace_back("...");
  }
  return CompileError{join(lines, "\n"), topic};
}

}  // namespace shisen
