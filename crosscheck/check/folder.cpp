#include "crosscheck/check/folder.hpp"

#include "harness/language.hpp"

namespace shisen {
namespace {

void add_entry(const fs::path& path, SolutionFiles& files);

void add_entries(const fs::path& folder, SolutionFiles& files) {
  for (const fs::path& path : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    add_entry(path, files);
  }
}

void add_entry(const fs::path& path, SolutionFiles& files) {
  const auto skip = [&](const std::string& why) { files.skipped.push_back({path, why}); };
  std::error_code broken_link;
  const bool is_folder = fs::is_directory(path, broken_link);
  if (path.filename().string().starts_with('.')) return skip(tr("it is hidden"));
  if (is_folder && fs::is_symlink(path)) return skip(tr("it is a link to a folder"));
  if (is_folder) return add_entries(path, files);
  if (path.filename() == "__init__.py") return skip(tr("it only marks a Python package"));
  if (language_of(path) == nullptr)
    return skip(tr("its name is not that of a C++, Java or Python solution"));
  files.solutions.push_back(path);
}

}  // namespace

void add_folder(const fs::path& folder, SolutionFiles& files) {
  const std::size_t before = files.solutions.size();
  add_entries(folder, files);
  if (files.solutions.size() > before) return;
  throw Error(fmt::format("the folder {} does not hold {}", folder.string(), known_source_files()));
}

}  // namespace shisen
