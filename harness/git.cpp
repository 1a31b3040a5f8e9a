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

// From https://user:token@host/path.git, ssh://git@host:22/path or git@host:path.
std::string web_address(std::string_view remote) {
  const std::size_t scheme = remote.find("://");
  const bool is_web = remote.starts_with("https://") || remote.starts_with("http://");
  if (!is_web && !remote.starts_with("ssh://") && (scheme != npos || !contains(remote, "@")))
    return {};
  std::string_view rest = remote.substr(scheme == npos ? 0 : scheme + 3);
  const std::size_t host_end = rest.find(scheme == npos ? ':' : '/');
  if (host_end == npos || contains(rest.substr(host_end), "@")) return {};
  std::string_view host = rest.substr(0, host_end);
  host.remove_prefix(host.rfind('@') + 1);  // What is before it may be a secret.
  std::string_view path = rest.substr(host_end + 1);
  if (path.ends_with('/')) path.remove_suffix(1);
  if (path.ends_with(".git")) path.remove_suffix(4);
  return fmt::format("{}://{}/{}", is_web ? remote.substr(0, scheme) : "https",
                     is_web ? host : split(host, ':')[0], path);
}

// The commits that `git log` lists for these words, the oldest first.
std::vector<Revision> log_of(const fs::path& folder, const Words& which) {
  Words words{"log", "--first-parent", "--reverse", "--no-show-signature", "--format=%H %s"};
  words.insert(words.end(), which.begin(), which.end());
  words.emplace_back("--");
  const std::string lines = output_of(git(folder, words));
  if (lines.empty()) return {};
  const std::string site =
      web_address(trimmed(git(folder, {"config", "remote.origin.url"}).output));
  std::vector<Revision> found;
  for (const std::string_view line : split(lines, '\n')) {
    const std::string commit(split(line, ' ')[0]);
    found.push_back({.commit = commit,
                     .subject = std::string(trimmed(line.substr(commit.size()))),
                     .url = site.empty() ? "" : fmt::format("{}/commit/{}", site, commit)});
  }
  // A shallow clone does not know how many commits there are.
  if (output_of(git(folder, {"rev-parse", "--is-shallow-repository"})) != "false") return found;
  const std::string ancestry =
      output_of(git(folder, {"rev-list", "--first-parent", found[0].commit, "--"}));
  std::uint64_t depth = std::ranges::count(ancestry, '\n') + 1;
  for (Revision& revision : found) revision.depth = depth++;
  return found;
}

}  // namespace

Revision revision_of(const fs::path& file) {
  require_tool("git", "git");
  const fs::path folder = fs::absolute(file).parent_path();
  Revision revision = log_of(folder, {"-1"}).at(0);
  revision.dirty =
      !output_of(git(folder, {"status", "--porcelain", "--untracked-files=no"})).empty() ||
      output_of(git(folder, {"ls-files", "--", file.filename()})).empty();
  return revision;
}

Revision find_revision(const std::string& name) {
  require_tool("git", "git");
  output_of(git(".", {"rev-parse", "--git-dir"}));
  if (RevisionRange::parse(name)) {
    throw SetupError(name + " is a range of commits, which only bench and bisect take");
  }
  const ProgramOutput found =
      git(".", {"rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}"});
  if (!found.exit_status.is_success() || found.output.starts_with('^'))
    throw SetupError("no such git revision: " + name);
  return log_of(".", {"-1", output_of(found)}).at(0);
}

std::optional<RevisionRange> RevisionRange::parse(std::string_view text) {
  const std::size_t dots = text.find("..");
  if (dots == npos) return std::nullopt;
  if (contains(text, "...")) throw SetupError("a range of commits has two dots, as in A..B");
  const auto or_head = [](std::string_view end) { return std::string(end.empty() ? "HEAD" : end); };
  return RevisionRange{or_head(text.substr(0, dots)), or_head(text.substr(dots + 2))};
}

std::vector<Revision> RevisionRange::commits() const {
  const std::string first = find_revision(from).commit;
  const std::string last = find_revision(to).commit;
  std::vector<Revision> found = log_of(".", {first + ".." + last});
  if (found.empty())
    throw SetupError(
        fmt::format("there is no commit in {}..{}; the older one comes first", from, to));
  return found;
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
    : name_(revision), tree_(scratch.path() / "tree"), revision_(find_revision(revision)) {
  top_ = output_of(git(".", {"rev-parse", "--show-toplevel"}));
  const Words own_index{"GIT_INDEX_FILE=" + (scratch.path() / "index").string()};
  output_of(git(top_, {"read-tree", revision_.commit}, own_index));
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
