// Finds the files to check in a folder.
#pragma once

#include "base/files.hpp"
#include "base/text.hpp"

namespace shisen {

struct SkippedFile {
  std::string file;
  std::string why;
  bool is_in_another_language = false;
};

/// What a source file seems to be, by its tokens.
enum class Role : std::uint8_t {
  solution,
  caller,   ///< It uses a `solution` of another file, as a test or a main does.
  attempt,  ///< It could be what someone handed in: a script, a misnamed function, an empty file.
  helper,
  header,  ///< It has a solution, which only a file that includes it can bring to a check.
};

struct SolutionFile {
  std::string name;
  Role role = Role::solution;
  /// The subfolder of the named folder in which it was found, which is usually one student's.
  /// Empty for a file that lies in no subfolder.
  std::string student;
};

struct SolutionFiles {
  std::vector<SolutionFile> sources;
  std::vector<SkippedFile> skipped;

  Strings names() const;
};

/// The names, with each folder replaced by the files under it, in order of name. Throws Error if a
/// folder has no solution, and std::system_error if a part of it cannot be read.
SolutionFiles find_solutions(const Strings& names);

}  // namespace shisen
