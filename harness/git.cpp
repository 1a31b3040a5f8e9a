#include "harness/git.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace shisen {
namespace {

ProgramOutput git(const fs::path& folder, Words words, Words environment = {}) {
  words.insert(words.begin(), {"git", "--no-optional-locks", "--literal-pathspecs", "-C", folder});
  return run_program({words, std::move(environment)});
}

std::string output_of(const ProgramOutput& result) {
  if (!result.exit_status.is_success()) {
    throw SetupError(fmt::format("git: {}", trimmed(result.errors)));
  }
  return std::string(trimmed(result.output));
}

std::optional<Revision> look_up(const fs::path& folder, const std::string& revision) {
  const ProgramOutput found = git(folder, {"log", "-1", "--no-show-signature", "--format=%H %s",
                                           "--end-of-options", revision + "^{commit}", "--"});
  if (!found.exit_status.is_success() || found.output.empty()) return std::nullopt;
  const std::size_t gap = found.output.find(' ');
  return Revision{.commit = found.output.substr(0, gap),
                  .subject = std::string(trimmed(found.output.substr(gap)))};
}

}  // namespace

std::optional<Revision> revision_of(const fs::path& file) {
  const fs::path folder = fs::absolute(file).parent_path();
  std::optional<Revision> revision = find_program("git") ? look_up(folder, "HEAD") : std::nullopt;
  if (!revision) return std::nullopt;
  revision->dirty =
      !output_of(git(folder, {"status", "--porcelain", "--untracked-files=no"})).empty() ||
      output_of(git(folder, {"ls-files", "--", file.filename()})).empty();
  return revision;
}

std::string lasting_name(const std::string& name, const std::set<std::string>& together) {
  const auto path_of = [](const std::string& each) {
    return each.starts_with("git:") ? each.substr(each.find(':', 4) + 1) : each;
  };
  if (path_of(name) == name || std::ranges::count(together, path_of(name), path_of) > 1) {
    return name;
  }
  return path_of(name);
}

Checkout::Checkout(const std::string& revision, const ScratchFolder& scratch)
    : name_(revision), tree_(scratch.path() / "tree") {
  require_tool("git", "git");
  top_ = output_of(git(".", {"rev-parse", "--show-toplevel"}));
  const std::optional<Revision> found = look_up(top_, revision);
  if (!found) throw SetupError(fmt::format("git knows no revision {}", revision));
  revision_ = *found;
  const Words own_index{"GIT_INDEX_FILE=" + (scratch.path() / "index").string()};
  output_of(git(top_, {"read-tree", found->commit}, own_index));
  output_of(git(top_, {"checkout-index", "--all", "--prefix=" + tree_.string() + "/"}, own_index));
}

// Nothing if the path is outside the repository.
std::optional<fs::path> Checkout::counterpart(const fs::path& path) const {
  // The last step is kept as it is: a link in the repository is a link in the revision too.
  const fs::path whole = fs::absolute(path).lexically_normal();
  std::error_code unreadable;
  const fs::path inside = (fs::weakly_canonical(whole.parent_path(), unreadable) / whole.filename())
                              .lexically_relative(top_);
  if (inside.empty() || *inside.begin() == "..") return std::nullopt;
  return tree_ / inside;
}

// From the current folder, as a user means it, and failing that from the top, as git does.
fs::path Checkout::find(const fs::path& file) const {
  for (const fs::path& meant : {file, top_ / file}) {
    if (auto found = counterpart(meant); found && fs::is_regular_file(*found)) return *found;
  }
  throw SetupError(fmt::format("there is no {} in {}", file.string(), name_));
}

// Generated headers and built libraries often lie in a folder that git holds.
void Checkout::link_untracked_files(const fs::path& inside) const {
  const std::string names =
      git(top_, {"ls-files", "--others", "--directory", "-z", "--", inside}).output;
  for (std::string_view name : split(names, '\0')) {
    if (name.ends_with('/')) name.remove_suffix(1);
    const fs::path link = tree_ / name;
    std::error_code taken;
    // A link in the revision may lead out of the scratch folder.
    if (name.empty() || fs::weakly_canonical(link, taken) != fs::canonical(tree_) / name) continue;
    fs::create_directories(link.parent_path(), taken);
    fs::create_symlink(top_ / name, link, taken);
  }
}

// What git holds neither then nor now, such as a built library or a submodule, is today's.
std::string Checkout::translate_path(const std::string& path) const {
  const auto found = path.empty() ? std::nullopt : counterpart(path);
  if (!found) return path;
  const fs::path held = found->filename() == "*" ? found->parent_path() : *found;
  const fs::path inside = held.lexically_relative(tree_);
  std::error_code absent;
  const bool is_submodule = fs::is_directory(held, absent) && fs::is_empty(held);
  if (is_submodule ||
      (!fs::exists(held, absent) && git(top_, {"ls-files", "--", inside}).output.empty())) {
    return path;
  }
  link_untracked_files(inside);
  return *found;
}

std::string Checkout::translate_flag(const std::string& flag) const {
  for (const std::string prefix :
       {"-I", "-L", "-isystem", "-iquote", "-idirafter", "-include", "@"}) {
    if (flag.starts_with(prefix)) return prefix + translate_path(flag.substr(prefix.size()));
  }
  return flag.starts_with('-') ? flag : translate_path(flag);
}

BuildOptions Checkout::translate(BuildOptions options) const {
  for (std::string& source : options.sources) source = translate_path(source);
  std::erase_if(options.sources, [&](const std::string& source) {
    return source.starts_with(tree_.string()) && !fs::exists(source);
  });
  for (std::string& flag : options.cxxflags) flag = translate_flag(flag);
  for (std::string& flag : std::span(options.cxx).subspan(1)) flag = translate_flag(flag);
  options.classpath = join(split(options.classpath, ':'), ":", [&](std::string_view entry) {
    return translate_path(std::string(entry));
  });
  return options;
}

}  // namespace shisen
