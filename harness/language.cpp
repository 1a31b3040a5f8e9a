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

}  // namespace shisen
