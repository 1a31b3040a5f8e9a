// The files of a repository as they were in one commit.
#pragma once

#include "tools/runner/git.hpp"

namespace shisen {

/// A revision of the current repository, with its submodules, written into a scratch folder. What
/// git does not track is linked in as it is today. The repository is left untouched.
class Checkout {
 public:
  /// With `only_ignored`, of the untracked files only those that git ignores are linked. Throws
  /// SetupError.
  Checkout(const std::string& revision, const ScratchFolder& scratch, bool only_ignored);

  const Revision& revision() const { return revision_; }
  /// One for each submodule that had to be left empty.
  const Strings& notes() const { return notes_; }
  /// Throws SetupError if the revision has no such file.
  fs::path find(const fs::path& file) const;
  /// With the revision's own sources, headers and libraries, in place of today's. A source that was
  /// added to git later is left out.
  BuildOptions translate(BuildOptions options) const;
  /// Those of the files that a solution `used` which are today's. Throws SetupError if git tracks
  /// one of them, since the revision's own should then have been used.
  Strings untracked_among(const std::set<fs::path>& used) const;

 private:
  void write_commit(const fs::path& git_folder, const std::string& commit, const fs::path& place);
  void write_submodule(const fs::path& parents_git_folder, const std::string& commit,
                       const fs::path& parent, const fs::path& path);
  void link_untracked_files(const fs::path& place);
  std::optional<fs::path> counterpart(const fs::path& path) const;
  std::string translate_path(const std::string& path) const;
  std::string translate_paths(std::string_view paths) const;
  std::string translate_flag(const std::string& flag) const;

  std::string name_;
  bool only_ignored_;
  Revision revision_;
  fs::path top_;
  fs::path tree_;
  std::set<fs::path> tracked_;  ///< Today.
  std::set<fs::path> links_;
  Strings notes_;
};

}  // namespace shisen
