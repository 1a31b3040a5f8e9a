// What each student handed in: an entry of the class's folder, with all its files.
#pragma once

#include "tools/support/files.hpp"
#include "tools/support/text.hpp"

namespace shisen {

struct SkippedFile {
  std::string file;
  std::string why;
  std::string submission;  ///< The name of its HandIn. Empty if it belongs to none.
  bool is_used = false;    ///< By a solution that was checked.
};

/// The manual calls it a submission. It may also be a solution that was named by itself.
struct HandIn {
  std::string name;
  fs::path class_folder;  ///< Empty if it was named by itself.
  Strings sources;
  std::vector<SkippedFile> others;

  /// Whether it is a file that lies among those of classmates.
  bool is_a_lone_file() const { return !class_folder.empty() && sources == Strings{name}; }
};

struct HandIns {
  std::vector<HandIn> all;
  std::vector<SkippedFile> hidden;  ///< Entries such as .git, which nobody handed in.
};

/// Each folder among the names gives its entries, in order of name, but for the `own_files` of the
/// command itself. Throws Error at a folder without any.
HandIns find_hand_ins(const Strings& names, const Strings& own_files);

}  // namespace shisen
