// Which files of a folder are solutions.
#pragma once

#include "base/files.hpp"
#include "base/text.hpp"

namespace shisen {

struct SkippedFile {
  std::string file;
  std::string why;
};

struct SolutionFiles {
  Words solutions;
  std::vector<SkippedFile> skipped;
};

/// Adds everything under the folder to one of the two lists, in order of name. Throws Error if it
/// has no solution, and std::system_error if a part of it cannot be read.
void add_folder(const fs::path& folder, SolutionFiles& files);

}  // namespace shisen
