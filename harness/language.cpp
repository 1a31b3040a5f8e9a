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

bool is_misnamed(const fs::path& file) { return language_of(file.stem()) != nullptr; }

bool is_archive(const fs::path& file) {
  return is_among(upper_cased(file.extension().string()), ".ZIP .7Z .RAR .TAR .GZ .TGZ .ALZ .EGG");
}

std::string why_not_built(const fs::path& file) {
  if (is_archive(file)) return tr("it is an archive: unpack it first");
  if (is_misnamed(file)) {
    return tr("its name ends with {}: rename it to {}", file.extension().string(),
              file.stem().string());
  }
  const std::string_view language = unsupported_language_of(file);
  return tr("{} is not supported: shisen builds {}",
            language.empty() ? tr("this kind of file") : std::string(language),
            known_source_files());
}

std::string known_source_files() {
  const auto usual = [](auto* language) { return split(language->extensions, ' ')[0]; };
  const auto all = languages();
  return tr("a {} or {} file", join(all.first(all.size() - 1), ", ", usual), usual(all.back()));
}

}  // namespace shisen
