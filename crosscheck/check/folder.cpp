#include "crosscheck/check/folder.hpp"

#include "harness/built_in.hpp"
#include "harness/fingerprint.hpp"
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

SolutionFiles find_solutions(const Strings& names) {
  SolutionFiles files;
  for (const std::string& name : names) {
    std::error_code absent;
    if (!fs::is_directory(name, absent) || find_built_in(name)) {
      files.solutions.push_back(name);
      continue;
    }
    const std::size_t before = files.solutions.size();
    add_entries(name, files);
    if (files.solutions.size() == before) {
      throw Error(fmt::format("the folder {} does not hold {}", name, known_source_files()));
    }
  }
  return files;
}

Verdict FolderResult::verdict() const {
  Evidence evidence{.examined = entries.size(), .complete = true, .interrupted = is_interrupted()};
  for (const CheckEntry& entry : entries) {
    if (entry.result) evidence.failed += entry.result->findings.failures.size();
    if (!entry.result || !entry.result->findings.verdict().is_pass()) evidence.complete = false;
  }
  return Verdict(evidence);
}

bool FolderResult::has_error() const {
  return std::ranges::any_of(entries, [](const CheckEntry& entry) { return !entry.result; });
}

FolderResult check_all(const SolutionFiles& files, const FolderCheck& steps) {
  FolderResult all{.skipped = files.skipped};
  std::map<fs::path, std::string> used_by;
  std::set<std::string> without_function;
  for (const std::string& name : files.solutions) {
    if (is_interrupted()) break;
    CheckEntry& entry = all.entries.emplace_back(CheckEntry{name});
    try {
      const Submission submission = steps.load(name);
      entry.result = steps.check(submission);
      if (!submission.has_source()) continue;
      for (const fs::path& file : files_used_by(*submission.build)) used_by.emplace(file, name);
    } catch (const NoSolution& error) {
      entry.error = steps.describe_error(error);
      without_function.insert(name);
    } catch (const std::exception& error) {
      entry.error = is_interrupted() ? "interrupted" : steps.describe_error(error);
    }
  }
  // A file without the function is no error if it is a part of another solution.
  std::erase_if(all.entries, [&](const CheckEntry& entry) {
    std::error_code absent;
    const auto user = used_by.find(fs::canonical(entry.solution, absent));
    if (!without_function.contains(entry.solution) || user == used_by.end()) return false;
    all.skipped.push_back({entry.solution, tr("it is a part of {}", user->second)});
    return true;
  });
  return all;
}

}  // namespace shisen
