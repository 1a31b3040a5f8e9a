// Finds a solution's commit, and its files as they were in one.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "harness/language.hpp"

namespace shisen {

/// The state of the repository that some code came from.
struct Revision {
  std::string commit;
  std::string subject;
  bool dirty = false;       ///< Tracked files differ from the commit, or the file is not in it.
  std::uint64_t depth = 0;  ///< How many commits lead up to it, by first parents. 0 if unknown.
  std::string url;          ///< Of its page on the host of `origin`. Empty if there is none.

  std::string short_name() const { return commit.substr(0, 7); }
};

/// Throws SetupError if the file is in no repository that has a commit, or git cannot read that.
Revision revision_of(const fs::path& file);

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

/// A revision of the current repository, written into a scratch folder, so that a file finds its
/// neighbours as they were. The repository is left untouched.
class Checkout {
 public:
  /// Throws SetupError.
  Checkout(const std::string& revision, const ScratchFolder& scratch);

  const Revision& revision() const { return revision_; }
  /// Throws SetupError if the revision has no such file.
  fs::path find(const fs::path& file) const;
  /// With the revision's own sources, headers and libraries, in place of today's. A source that was
  /// added to git later is left out.
  BuildOptions translate(BuildOptions options) const;

 private:
  std::optional<fs::path> counterpart(const fs::path& path) const;
  void link_untracked_files(const fs::path& inside) const;
  std::string translate_path(const std::string& path) const;
  std::string translate_flag(const std::string& flag) const;

  std::string name_;
  fs::path top_;
  fs::path tree_;
  Revision revision_;
};

}  // namespace shisen
