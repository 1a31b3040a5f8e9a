#include "tools/runner/checkout.hpp"

#include <algorithm>

namespace shisen {
namespace {

// Where git may have the commits of a submodule: inside the folder of one of today's, or among the
// parent's modules, where it keeps them even after the submodule was removed.
Strings git_folders_of_submodules(const fs::path& top, const fs::path& parents_git_folder) {
  const std::string todays =
      git(top, {"submodule", "-q", "foreach", "--recursive", "git rev-parse --absolute-git-dir"})
          .output;
  Strings folders;
  for (const std::string_view line : split(trimmed(todays), '\n')) folders.emplace_back(line);
  std::error_code absent;
  for (fs::recursive_directory_iterator each(parents_git_folder / "modules", absent), end;
       each != end; ++each) {
    if (!fs::exists(each->path() / "HEAD")) continue;
    folders.push_back(each->path());
    each.disable_recursion_pending();
  }
  return folders;
}

}  // namespace

Checkout::Checkout(const std::string& revision, const ScratchFolder& scratch, bool only_ignored)
    : name_(revision),
      only_ignored_(only_ignored),
      revision_(find_revision(revision)),
      top_(top_of(".")),
      tree_(scratch.path() / "tree"),
      tracked_(tracked_files(top_)) {
  fs::create_directory(tree_);
  write_commit(top_ / output_of(git(top_, {"rev-parse", "--git-dir"})), revision_.commit, "");
}

// `place` is the path of the repository or submodule, from the top folder.
void Checkout::write_commit(const fs::path& git_folder, const std::string& commit,
                            const fs::path& place) {
  const fs::path folder = tree_ / place;
  const fs::path index = tree_.parent_path() / "index";
  const Strings environment{"GIT_DIR=" + git_folder.string(), "GIT_WORK_TREE=" + folder.string(),
                            "GIT_INDEX_FILE=" + index.string()};
  output_of(git(folder, {"read-tree", "--no-recurse-submodules", commit}, environment));
  output_of(git(folder, {"checkout-index", "--all"}, environment));
  // Each entry is "MODE HASH STAGE<TAB>PATH".
  const std::string entries = output_of(git(folder, {"ls-files", "--stage", "-z"}, environment));
  fs::remove(index);
  for (const std::string_view entry : split(entries, '\0')) {
    const bool is_submodule = entry.starts_with("160000 ");
    if (!is_submodule) continue;
    write_submodule(git_folder, std::string(split(entry, ' ')[1]), place,
                    entry.substr(entry.find('\t') + 1));
  }
  link_untracked_files(place);
}

void Checkout::write_submodule(const fs::path& parents_git_folder, const std::string& commit,
                               const fs::path& parent, const fs::path& path) {
  const auto write_from = [&](const std::string& candidate) {
    const Strings there{"GIT_DIR=" + candidate, "GIT_WORK_TREE=" + tree_.string()};
    if (!git(tree_, {"cat-file", "-e", commit}, there).exit_status.is_success()) return false;
    write_commit(output_of(git(tree_, {"rev-parse", "--absolute-git-dir"}, there)), commit,
                 parent / path);
    return true;
  };
  if (write_from(top_ / parent / path / ".git") ||
      std::ranges::any_of(git_folders_of_submodules(top_, parents_git_folder), write_from)) {
    return;
  }
  notes_.push_back(
      fmt::format("the submodule {} is left empty, since its commit {:.7} was not fetched",
                  (parent / path).string(), commit));
}

// Links in what git does not track, such as generated headers and built libraries.
void Checkout::link_untracked_files(const fs::path& place) {
  if (!fs::exists(top_ / place / ".git")) return;
  Strings words{"ls-files", "--others", "--directory", "-z"};
  if (only_ignored_) append(words, {"--ignored", "--exclude-standard"});
  const std::string names = git(top_ / place, words).output;
  for (std::string_view name : split(names, '\0')) {
    if (name.ends_with('/')) name.remove_suffix(1);
    const fs::path link = tree_ / place / name;
    std::error_code taken;
    // A link in the revision may lead out of the scratch folder.
    if (name.empty() || fs::weakly_canonical(link, taken) != link) continue;
    fs::create_directories(link.parent_path(), taken);
    fs::create_symlink(top_ / place / name, link, taken);
    if (!taken) links_.insert(link);
  }
}

// The same path in the revision's tree. Nothing if it is outside the repository.
std::optional<fs::path> Checkout::counterpart(const fs::path& path) const {
  // The last step is kept as it is: a link in the repository is a link in the revision too.
  const fs::path whole = fs::absolute(path).lexically_normal();
  std::error_code unreadable;
  const fs::path real = fs::weakly_canonical(whole.parent_path(), unreadable) / whole.filename();
  if (!is_inside(real, top_)) return std::nullopt;
  return tree_ / real.lexically_relative(top_);
}

// The path is tried from the current folder, and then from the top folder, as git takes it.
fs::path Checkout::find(const fs::path& file) const {
  for (const fs::path& meant : {file, top_ / file}) {
    const std::optional<fs::path> found = counterpart(meant);
    if (!found || !fs::is_regular_file(*found)) continue;
    const auto leads_there = [&](const fs::path& link) { return is_inside(*found, link); };
    if (std::ranges::none_of(links_, leads_there)) return *found;
  }
  throw SetupError(fmt::format("there is no {} in {}", file.string(), name_));
}

// A word that names no file, then or now, stays as it is.
std::string Checkout::translate_path(const std::string& path) const {
  const auto found = path.empty() ? std::nullopt : counterpart(path);
  std::error_code absent;
  const bool is_path =
      found && (found->filename() == "*" || fs::exists(*found, absent) || fs::exists(path, absent));
  return is_path ? found->string() : path;
}

std::string Checkout::translate_paths(std::string_view paths) const {
  return join(split(paths, ':'), ":",
              [&](std::string_view path) { return translate_path(std::string(path)); });
}

std::string Checkout::translate_flag(const std::string& flag) const {
  for (const std::string prefix :
       {"-I", "-L", "-isystem", "-iquote", "-idirafter", "-include", "-Wl,-rpath,", "@"}) {
    if (flag.starts_with(prefix)) return prefix + translate_path(flag.substr(prefix.size()));
  }
  return flag.starts_with('-') ? flag : translate_path(flag);
}

BuildOptions Checkout::translate(BuildOptions options) const {
  for (std::string& source : options.sources) source = translate_path(source);
  std::erase_if(options.sources, [&](const std::string& source) {
    return is_inside(source, tree_) && !fs::exists(source);
  });
  for (std::string& flag : options.cxxflags) flag = translate_flag(flag);
  for (std::size_t i = 1; i < options.cxx.size(); ++i)
    options.cxx[i] = translate_flag(options.cxx[i]);
  options.classpath = translate_paths(options.classpath);
  for (std::string& setting : options.search_paths) {
    const std::size_t value = setting.find('=') + 1;
    setting = setting.substr(0, value) + translate_paths(setting.substr(value));
  }
  return options;
}

Strings Checkout::untracked_among(const std::set<fs::path>& used) const {
  Strings untracked;
  for (const fs::path& file : used) {
    if (!is_inside(file, top_) || is_inside(file, tree_.parent_path())) continue;
    const std::string name = file.lexically_relative(top_);
    if (tracked_.contains(file)) {
      throw SetupError(fmt::format(
          "it would use today's {}, and not that of {}; name that file by a relative path", name,
          name_));
    }
    untracked.push_back(name);
  }
  return untracked;
}

}  // namespace shisen
