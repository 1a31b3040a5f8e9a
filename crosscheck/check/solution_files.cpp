#include "crosscheck/check/solution_files.hpp"

#include "crosscheck/repair/outline.hpp"
#include "harness/built_in.hpp"
#include "harness/language.hpp"

namespace shisen {
namespace {

// In Java, the method may have another name.
bool is_a_solution(const repair::Outline& outline, const repair::Function& function) {
  const bool fits_in_java = outline.syntax == repair::Syntax::java &&
                            outline.tokens[function.name - 1].is("String") &&
                            outline.items_in(function.name + 1).size() == 3;
  return outline.tokens[function.name].is("solution") || fits_in_java;
}

SolutionFile looked_at(const fs::path& path, bool is_in_subfolder) {
  constexpr std::size_t max_bytes = 100'000;
  SolutionFile file{.name = path, .is_in_subfolder = is_in_subfolder};
  const std::optional<repair::Syntax> syntax = repair::syntax_of(language_of(path)->name);
  std::string text;
  try {
    if (!syntax || !fs::is_regular_file(path)) return file;
    text = read_start(path, max_bytes);
  } catch (const std::system_error&) {
    return file;  // Its build will say why it cannot be read.
  }
  const repair::Outline outline(text, *syntax);
  file.seems_a_solution = false;
  for (const repair::Function& function : outline.functions) {
    file.seems_a_solution |= is_a_solution(outline, function);
    file.seems_to_have_main |= outline.tokens[function.name].is("main");
  }
  return file;
}

// `depth` is 0 for what lies in the named folder itself.
void add_entries(const fs::path& folder, int depth, SolutionFiles& files) {
  for (const fs::path& path : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    const auto skip = [&](const std::string& why) { files.skipped.push_back({path, why}); };
    const std::string_view unsupported = unsupported_language_of(path);
    std::error_code broken_link;
    const bool is_folder = fs::is_directory(path, broken_link);
    if (path.filename().string().starts_with('.')) {
      skip(tr("it is hidden"));
    } else if (is_folder && fs::is_symlink(path)) {
      skip(tr("it is a link to a folder"));
    } else if (is_folder) {
      add_entries(path, depth + 1, files);
    } else if (path.filename() == "__init__.py") {
      skip(tr("it only marks a Python package"));
    } else if (!unsupported.empty()) {
      skip(tr("{} is not supported", unsupported));
    } else if (language_of(path) == nullptr) {
      skip(tr("its name is not that of a C++, Java or Python solution"));
    } else {
      files.sources.push_back(looked_at(path, depth > 0));
    }
  }
}

}  // namespace

Strings SolutionFiles::names() const {
  Strings all;
  std::ranges::transform(sources, std::back_inserter(all), &SolutionFile::name);
  return all;
}

SolutionFiles find_solutions(const Strings& names) {
  SolutionFiles files;
  for (const std::string& name : names) {
    std::error_code absent;
    if (!fs::is_directory(name, absent) || find_built_in(name)) {
      files.sources.push_back({name});
      continue;
    }
    const std::size_t before = files.sources.size();
    add_entries(name, 0, files);
    if (files.sources.size() == before) {
      throw Error(fmt::format("the folder {} does not hold {}", name, known_source_files()));
    }
  }
  return files;
}

}  // namespace shisen
