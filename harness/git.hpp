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
  bool dirty = false;  ///< Tracked files differ from the commit, or the file is not in it.
};

/// Nothing if the file is in no repository that has a commit.
std::optional<Revision> revision_of(const fs::path& file);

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
