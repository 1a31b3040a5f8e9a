#include "tools/runner/mirror.hpp"

namespace shisen {
namespace {

// None if the folder cannot be read.
std::set<fs::path> readable_entries(const fs::path& folder) {
  std::error_code unreadable;
  return {fs::directory_iterator(folder, unreadable), {}};
}

void mirror_entries(const fs::path& folder, const fs::path& root, bool enters_links) {
  fs::create_directories(root / folder.relative_path());
  for (const fs::path& entry : readable_entries(folder)) {
    std::error_code unreadable;
    const bool is_link = fs::is_symlink(entry, unreadable);
    if (fs::is_directory(entry, unreadable) && (enters_links || !is_link) &&
        !is_hidden_or_built(entry) && !is_inside(root, entry)) {
      mirror_entries(entry, root, enters_links && !is_link);
    } else {
      fs::create_symlink(entry, root / entry.relative_path());
    }
  }
}

}  // namespace

bool is_hidden_or_built(const fs::path& path) {
  std::error_code unreadable;
  return path.filename().string().starts_with('.') ||
         fs::exists(path / "CMakeCache.txt", unreadable);
}

fs::path make_mirror(const fs::path& project, const fs::path& root, bool enters_links) {
  mirror_entries(project, root, enters_links);
  for (fs::path inner = project; inner.has_relative_path(); inner = inner.parent_path()) {
    for (const fs::path& entry : readable_entries(inner.parent_path())) {
      if (entry != inner) fs::create_symlink(entry, root / entry.relative_path());
    }
  }
  return root / project.relative_path();
}

}  // namespace shisen
