#include "tools/runner/mirror.hpp"

#include "tools/runner/checkout.hpp"

namespace shisen {
namespace {

constexpr std::uintmax_t max_copied_bytes = 4 << 20;

// None if the folder cannot be read.
std::set<fs::path> entries_of(const fs::path& folder) {
  std::error_code unreadable;
  std::set<fs::path> entries(fs::directory_iterator(folder, unreadable), {});
  entries.erase(folder / ".git");
  return entries;
}

bool copy_if_small(const fs::path& file, const fs::path& copy) {
  std::error_code unreadable;
  return fs::file_size(file, unreadable) <= max_copied_bytes &&
         fs::copy_file(file, copy, unreadable);
}

// The folders of a revision that git does not track are links, which `enters_links` is for.
void mirror_entries(const fs::path& folder, const fs::path& root, bool enters_links) {
  fs::create_directories(root / folder.relative_path());
  for (const fs::path& entry : entries_of(folder)) {
    const fs::path copy = root / entry.relative_path();
    std::error_code unreadable;
    const bool is_link = fs::is_symlink(entry, unreadable);
    if (is_link && fs::read_symlink(entry).is_relative()) {
      fs::copy_symlink(entry, copy);
    } else if (fs::is_directory(entry, unreadable) && (enters_links || !is_link) &&
               !is_hidden_or_built(entry) && !is_inside(root, entry)) {
      mirror_entries(entry, root, enters_links && !is_link);
    } else if (!copy_if_small(entry, copy)) {
      fs::create_symlink(entry, copy);
    }
  }
}

// A .git of its own, like that of a second working tree, so that `git describe` works. It has the
// commits but no index, so `git submodule update` finds nothing to do.
void add_history(const BuildJob& job, const fs::path& project, const fs::path& root) {
  if (!find_program("git")) return;
  const std::string commit = job.checkout ? job.checkout->revision().commit : "HEAD";
  const ProgramOutput asked =
      git(job.checkout ? "." : project,
          {"rev-parse", "--path-format=absolute", "--show-toplevel", "--git-common-dir", commit});
  const auto answers = split(trimmed(asked.output), '\n');
  if (!asked.exit_status.is_success() || answers.size() != 3) return;
  const fs::path top = job.checkout ? job.folder() / "tree" : fs::path(answers[0]);
  const fs::path git_folder = root / top.relative_path() / ".git";
  fs::create_directories(git_folder);
  create_file(git_folder / "commondir", answers[1]);
  create_file(git_folder / "HEAD", answers[2]);
}

}  // namespace

bool is_hidden_or_built(const fs::path& path) {
  std::error_code unreadable;
  return path.filename().string().starts_with('.') ||
         fs::exists(path / "CMakeCache.txt", unreadable);
}

fs::path make_mirror(const BuildJob& job, const fs::path& root) {
  const fs::path project = fs::canonical(fs::absolute(job.source).parent_path());
  mirror_entries(project, root, job.checkout != nullptr);
  add_history(job, project, root);
  for (fs::path inner = project; inner.has_relative_path(); inner = inner.parent_path()) {
    for (const fs::path& entry : entries_of(inner.parent_path())) {
      if (entry != inner) fs::create_symlink(entry, root / entry.relative_path());
    }
  }
  return root / project.relative_path();
}

}  // namespace shisen
