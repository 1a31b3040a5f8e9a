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

struct CheckedOut {
  fs::path path;
  Revision revision;
};

/// Writes a revision of the current repository into a scratch folder, so that the file finds its
/// neighbours as they were. The repository is left untouched. Throws SetupError.
CheckedOut check_out(const std::string& revision, const fs::path& file,
                     const ScratchFolder& scratch);

}  // namespace shisen
