#include "tools/runner/language.hpp"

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

const Language* builder_of(const fs::path& file) {
  if (file.filename() == "CMakeLists.txt") return &cmake_project;
  // A shared library may end with its version, as libmine.so.1.2 does.
  const std::string name = file.filename();
  const bool is_built = is_among(file.extension().string(), built_library.extensions) ||
                        name.substr(0, name.find_last_not_of(".0123456789") + 2).ends_with(".so.");
  return is_built ? &built_library : language_of(file);
}

SetupError refusal_of(const fs::path& file) {
  const std::string extension = file.extension();
  if (is_among(upper_cased(extension), ".ZIP .7Z .RAR .TAR .GZ .TGZ .ALZ .EGG")) {
    return SetupError{tr("it is an archive: unpack it first")};
  }
  if (builder_of(file) != nullptr) return SetupError{tr("it is checked only if you name it")};
  if (language_of(file.stem()) != nullptr) {
    return SetupError{
        tr("its name ends with {}: rename it to {}", extension, file.stem().string())};
  }
  return SetupError{
      tr("this kind of file is not supported: shisen builds {}", known_source_files()),
      Topic::language};
}

std::string known_source_files() {
  const auto usual = [](auto* language) { return split(language->extensions, ' ')[0]; };
  const auto all = languages();
  return tr("a {} or {} file", join(all.first(all.size() - 1), ", ", usual), usual(all.back()));
}

}  // namespace shisen
