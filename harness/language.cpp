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

std::string_view unsupported_language_of(const fs::path& file) {
  static const std::map<std::string, std::string_view> names{
      {".C", "C"},         {".CS", "C#"},       {".GO", "Go"},        {".JS", "JavaScript"},
      {".KT", "Kotlin"},   {".KTS", "Kotlin"},  {".RB", "Ruby"},      {".RS", "Rust"},
      {".SCALA", "Scala"}, {".SWIFT", "Swift"}, {".TS", "TypeScript"}};
  const auto found = names.find(upper_cased(file.extension().string()));
  return found == names.end() ? "" : found->second;
}

std::string known_source_files() {
  std::string list =
      join(languages(), ", ", [](auto* language) { return split(language->extensions, ' ')[0]; });
  return "a " + list.replace(list.rfind(','), 1, " or") + " file";
}

}  // namespace shisen
