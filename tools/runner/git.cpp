#include "tools/runner/git.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/runner/installed.hpp"
#include "tools/runner/solution_name.hpp"
#include "tools/support/text.hpp"

namespace shisen {

ProgramOutput git(const fs::path& folder, Strings words, Strings environment) {
  words.insert(words.begin(), {"git", "--no-optional-locks", "--literal-pathspecs", "-C", folder});
  return run_program({words, std::move(environment)});
}

std::string output_of(const ProgramOutput& result) {
  if (!result.exit_status.is_success()) {
    throw SetupError(fmt::format("git: {}", trimmed(result.errors)));
  }
  return std::string(trimmed(result.output));
}

namespace {

// From https://user:token@host/path.git, ssh://git@host:22/path or git@host:path.
std::string web_address(std::string_view remote) {
  const std::size_t query = std::min(remote.find_first_of(query_marks), remote.size());
  if (contains(remote.substr(query), "@")) return {};  // The mark may be part of a password.
  remote = remote.substr(0, query);
  const std::size_t scheme = remote.find("://");
  const bool is_web = remote.starts_with("https://") || remote.starts_with("http://");
  const bool is_ssh = scheme == npos ? contains(remote, "@") : remote.starts_with("ssh://");
  if (!is_web && !is_ssh) return {};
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

// From the commit back to the first. Empty if git does not know them all, as in a shallow clone.
Strings first_parents(const fs::path& folder, const std::string& commit) {
  if (trimmed(git(folder, {"rev-parse", "--is-shallow-repository"}).output) != "false") return {};
  const ProgramOutput listed =
      git(folder, {"rev-list", "--first-parent", "--end-of-options", commit, "--"});
  if (!listed.exit_status.is_success()) return {};
  const auto lines = split(trimmed(listed.output), '\n');
  return {lines.begin(), lines.end()};
}

// The commits that `git log` lists for these words, the oldest first.
std::vector<Revision> log_of(const fs::path& folder, const Strings& which) {
  Strings words{"log", "--first-parent", "--reverse", "--no-show-signature",
                "--format=%H %P%x09%s"};
  words.insert(words.end(), which.begin(), which.end());
  words.emplace_back("--");
  const std::string lines = output_of(git(folder, words));
  if (lines.empty()) return {};
  const std::string site =
      web_address(trimmed(git(folder, {"config", "remote.origin.url"}).output));
  std::vector<Revision> found;
  for (const std::string_view line : split(lines, '\n')) {
    const std::string_view hashes = line.substr(0, line.find('\t'));
    const auto commit_and_parents = split(hashes, ' ');
    const std::string commit(commit_and_parents[0]);
    found.push_back(
        {.commit = commit,
         .subject = std::string(trimmed(line.substr(hashes.size()))),
         .url = site.empty() ? "" : fmt::format("{}/commit/{}", site, commit),
         .parent = std::string(commit_and_parents.size() > 1 ? commit_and_parents[1] : "")});
  }
  std::uint64_t depth = first_parents(folder, found[0].commit).size();
  if (depth == 0) return found;
  for (Revision& revision : found) revision.depth = depth++;
  return found;
}

}  // namespace

std::set<fs::path> tracked_files(const fs::path& top) {
  std::set<fs::path> files;
  const std::string names = output_of(git(top, {"ls-files", "--recurse-submodules", "-z"}));
  for (const std::string_view name : split(names, '\0')) files.insert(top / name);
  return files;
}

fs::path top_of(const fs::path& folder) {
  return output_of(git(folder, {"rev-parse", "--show-toplevel"}));
}

Revision revision_of(const fs::path& file, const std::set<fs::path>& used) {
  require_tool("git", "git");
  const fs::path top = top_of(fs::absolute(file).parent_path());
  const std::set<fs::path> tracked = tracked_files(top);
  const auto is_untracked = [&](const fs::path& each) {
    return is_inside(each, top) && !tracked.contains(each);
  };
  Revision revision = log_of(top, {"-1"}).at(0);
  revision.dirty =
      !output_of(git(top, {"status", "--porcelain", "--untracked-files=no"})).empty() ||
      std::ranges::any_of(used, is_untracked);
  return revision;
}

Strings line_through(const fs::path& folder, const std::string& commit) {
  if (!find_program("git")) return {};
  for (const char* branch :
       {"main", "master", "origin/HEAD", "origin/main", "origin/master", "HEAD"}) {
    Strings line = first_parents(folder, branch);
    if (std::ranges::count(line, commit) > 0) return line;
  }
  return first_parents(folder, commit);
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
    const SolutionName parsed = SolutionName::parse(each);
    return parsed.is_revision() ? parsed.path : each;
  };
  if (path_of(name) == name || std::ranges::count(together, path_of(name), path_of) > 1) {
    return name;
  }
  return path_of(name);
}

}  // namespace shisen
