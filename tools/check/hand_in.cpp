#include "tools/check/hand_in.hpp"

#include "tools/runner/built_in.hpp"
#include "tools/runner/language.hpp"

namespace shisen {
namespace {

bool is_hidden(const fs::path& path) {
  const std::string name = path.filename();
  return name.starts_with('.') || is_among(name, "__pycache__ __MACOSX");
}

std::set<fs::path> entries_of(const fs::path& folder) {
  return {fs::directory_iterator(folder), {}};
}

// Why the search does not enter a folder. Empty if it does.
std::string reason_to_pass_over(const fs::path& folder, const HandIn& hand_in) {
  if (fs::is_symlink(folder) && folder != hand_in.name) return tr("it is a link to a folder");
  if (fs::is_empty(folder)) return tr("it is an empty folder");
  const bool is_made_by_a_tool =
      folder.filename() == "CMakeFiles" || fs::exists(folder / "pyvenv.cfg");
  return is_made_by_a_tool ? tr("a tool made it") : "";
}

void add_files(const fs::path& path, HandIn& hand_in) {
  const auto skip = [&](const std::string& why) {
    hand_in.others.push_back({path, why, hand_in.name});
  };
  try {
    if (is_hidden(path)) return skip(tr("it is hidden"));
    if (language_of(path) != nullptr && fs::is_regular_file(path) &&
        contains(read_start(path, 120), "Written by `shisen export`")) {
      return skip(tr("a tool made it"));
    }
    if (!fs::is_directory(path)) {
      return language_of(path) == nullptr ? skip(refusal_of(path).what())
                                          : hand_in.sources.push_back(path);
    }
    if (const std::string why = reason_to_pass_over(path, hand_in); !why.empty()) return skip(why);
    for (const fs::path& entry : entries_of(path)) add_files(entry, hand_in);
  } catch (const std::system_error& error) {
    skip(tr("it cannot be read: {}", error.code().message()));
  }
}

void add_class(const fs::path& folder, const Strings& own_files, HandIns& found) {
  const std::size_t before = found.all.size();
  for (const fs::path& entry : entries_of(folder)) {
    const auto is_it = [&](const std::string& file) {
      std::error_code absent;
      return fs::equivalent(file, entry, absent);
    };
    if (std::ranges::any_of(own_files, is_it)) continue;
    if (is_hidden(entry)) {
      found.hidden.push_back({entry, tr("it is hidden")});
    } else {
      add_files(entry, found.all.emplace_back(HandIn{entry, folder}));
    }
  }
  if (found.all.size() > before) return;
  throw Error(tr("the folder {} does not hold {}", folder.string(), known_source_files()));
}

}  // namespace

HandIns find_hand_ins(const Strings& names, const Strings& own_files) {
  HandIns found;
  for (const std::string& name : names) {
    std::error_code absent;
    if (fs::is_directory(name, absent) && !find_built_in(name)) {
      add_class(name, own_files, found);
    } else {
      found.all.push_back({.name = name, .sources = {name}});
    }
  }
  return found;
}

}  // namespace shisen
