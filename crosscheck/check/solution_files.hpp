// Finds the files to check in a folder.
#pragma once

#include "base/files.hpp"
#include "base/text.hpp"

namespace shisen {

struct SkippedFile {
  std::string file;
  std::string why;
};

struct SolutionFile {
  std::string name;
  /// Two guesses from its tokens. Every file is built all the same.
  bool seems_a_solution = true;
  bool seems_to_have_main = false;
  /// Whether it was found in a folder inside the one that was named, as a student's would be.
  bool is_in_subfolder = false;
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
