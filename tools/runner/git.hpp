// Asks git about commits and files.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "tools/runner/build.hpp"

namespace shisen {

/// The state of the repository that some code came from.
struct Revision {
  std::string commit;
  std::string subject;
  bool dirty = false;       ///< Tracked files differ from the commit, or untracked ones were used.
  std::uint64_t depth = 0;  ///< How many commits lead up to it, by first parents. 0 if unknown.
  std::string url;          ///< Of its page on the host of `origin`. Empty if there is none.
  std::string parent;       ///< The first. Empty if there is none, or it is unknown.
  /// If it was recorded from the past of a branch, the depth of that branch.
  std::uint64_t branch_depth = 0;

  std::string short_name() const { return commit.substr(0, 7); }
};

/// What follows one of these characters in a web address may be a secret, such as a token.
inline constexpr std::string_view query_marks = "?#;";

/// Runs git in a folder.
ProgramOutput git(const fs::path& folder, Strings words, Strings environment = {});
/// What git printed, trimmed. Throws SetupError if it failed.
std::string output_of(const ProgramOutput& result);

/// The top folder of the working tree.
fs::path top_of(const fs::path& folder);
/// The full paths of the files that git tracks there and in the submodules.
std::set<fs::path> tracked_files(const fs::path& top);

/// The state of the repository that a file is in. `used` has the real paths of all that the file
/// used. Throws SetupError if it is in no repository that has a commit, or git cannot read that.
Revision revision_of(const fs::path& file, const std::set<fs::path>& used);

/// The line of first parents that the commit lies on: that of the main branch if it can be, then
/// that of HEAD, and otherwise its own. Empty if git cannot tell.
Strings line_through(const fs::path& folder, const std::string& commit);

/// A commit of the current repository. Throws SetupError.
Revision find_revision(const std::string& name);

/// Two revisions, written A..B.
struct RevisionRange {
  std::string from;
  std::string to;

  /// As in git, an end that is left out is HEAD. Nothing if the text is no range.
  static std::optional<RevisionRange> parse(std::string_view text);
  /// The commits after `from`, up to `to`, the oldest first. A merged branch counts as its merge.
  /// Throws SetupError if there are none.
  std::vector<Revision> commits() const;
};

/// The name under which all revisions of a file are known: the PATH of git:REV:PATH. It stays as it
/// is if two of the names that were measured together would become one.
std::string lasting_name(const std::string& name, const std::set<std::string>& together);

}  // namespace shisen
