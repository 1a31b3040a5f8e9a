#include "harness/git.hpp"

#include <fmt/format.h>

#include <algorithm>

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

CheckedOut check_out(const std::string& revision, const fs::path& file,
                     const ScratchFolder& scratch) {
  require_tool("git", "git");
  const fs::path top = output_of(git(".", {"rev-parse", "--show-toplevel"}));
  const std::optional<Revision> found = look_up(top, revision);
  if (!found) throw SetupError(fmt::format("git knows no revision {}", revision));

  const fs::path tree = scratch.path() / "tree";
  const Words own_index{"GIT_INDEX_FILE=" + (scratch.path() / "index").string()};
  output_of(git(top, {"read-tree", found->commit}, own_index));
  output_of(git(top, {"checkout-index", "--all", "--prefix=" + tree.string() + "/"}, own_index));

  // From the current folder, as a user means it, and failing that from the top, as git does.
  for (const fs::path& inside : {fs::weakly_canonical(fs::absolute(file)).lexically_relative(top),
                                 file.lexically_normal()}) {
    const bool stays_inside = inside.is_relative() && !inside.empty() && *inside.begin() != "..";
    if (stays_inside && fs::is_regular_file(tree / inside)) return {tree / inside, *found};
  }
  throw SetupError(fmt::format("there is no {} in {}", file.string(), revision));
}

}  // namespace shisen
