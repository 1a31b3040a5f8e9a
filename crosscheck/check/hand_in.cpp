#include "crosscheck/check/solution_files.hpp"

#include "harness/built_in.hpp"
#include "harness/language.hpp"

namespace shisen {
namespace {

bool is_made_by_a_tool(const fs::path& folder) {
  return folder.filename() == "CMakeFiles" || folder.filename() == "__pycache__" ||
         fs::exists(folder / "pyvenv.cfg");
}

// Why the search does not enter a folder. Empty if it does.
std::string reason_to_pass_over(const fs::path& folder) {
  if (fs::is_symlink(folder)) return tr("it is a link to a folder");
  if (fs::is_empty(folder)) return tr("it is an empty folder");
  return is_made_by_a_tool(folder) ? tr("a tool made it") : "";
}

void add_file(const fs::path& path, const std::string& student, SolutionFiles& files) {
  if (const std::string_view other = unsupported_language_of(path); !other.empty()) {
    files.skipped.push_back({path, tr("{} is not supported", other), student.empty()});
  } else if (path.filename() == "__init__.py") {
    files.skipped.push_back({path, tr("it only marks a Python package")});
  } else if (language_of(path) == nullptr) {
    files.skipped.push_back({path, tr("its name is not that of a C++, Java or Python solution")});
  } else if (SourceRole source = read_role(path); source.role == Role::exported) {
    files.skipped.push_back({path, tr("a tool made it")});
  } else {
    files.sources.push_back({path, std::move(source), student});
  }
}

void add_entries(const fs::path& folder, const std::string& student, SolutionFiles& files) {
  for (const fs::path& path : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    std::error_code broken_link;
    if (path.filename().string().starts_with('.')) {
      files.skipped.push_back({path, tr("it is hidden")});
    } else if (!fs::is_directory(path, broken_link)) {
      add_file(path, student, files);
    } else if (const std::string why = reason_to_pass_over(path); !why.empty()) {
      files.skipped.push_back({path, why, student.empty() && !is_made_by_a_tool(path)});
    } else {
      const std::size_t sources = files.sources.size();
      add_entries(path, student.empty() ? path.string() : student, files);
      if (student.empty() && files.sources.size() == sources)
        files.skipped.back().may_be_handed_in = true;
    }
  }
}

[[noreturn]] void refuse_folder(const std::string& name, const SolutionFiles& files) {
  const std::string message =
      fmt::format("the folder {} does not hold {}", name, known_source_files());
  for (const SkippedFile& skipped : files.skipped) {
    const std::string_view language = unsupported_language_of(skipped.file);
    if (!language.empty())
      throw Error(fmt::format("{}, and {} is not supported", message, language), Topic::language);
  }
  throw Error(message);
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
    add_entries(name, "", files);
    if (files.sources.size() == before) refuse_folder(name, files);
  }
  return files;
}

}  // namespace shisen
