// Finds the files to check in a folder.
#pragma once

#include "crosscheck/check/source_role.hpp"

namespace shisen {

struct SkippedFile {
  std::string file;
  std::string why;
  /// It is in another language, or stands for a subfolder that has no source file.
  bool may_be_handed_in = false;
};

struct SolutionFile {
  std::string name;
  SourceRole source;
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
