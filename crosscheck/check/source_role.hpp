// Tells from its tokens what a source file in a folder of submissions is for.
#pragma once

#include <set>

#include "base/files.hpp"
#include "base/text.hpp"

namespace shisen {

enum class Role : std::uint8_t {
  solution,
  unnamed,  ///< It has a Java method that is like `solution`, but for its name.
  caller,   ///< It uses a `solution` of another file, as a test or a main does.
  attempt,  ///< It could be what someone handed in: a script, a misnamed function, an empty file.
  helper,
  exported,  ///< A test file that `export` wrote.
};

struct SourceRole {
  Role role = Role::solution;
  /// What it includes or imports, or in Java uses, as the stems of file names.
  std::set<std::string> references;

  bool is_solution() const { return role == Role::solution || role == Role::unnamed; }
  bool refers_to(const fs::path& file) const { return references.contains(file.stem()); }
};

/// The file must be in one of the languages. If it cannot be read, it counts as a solution, and its
/// build will say what is wrong.
SourceRole read_role(const fs::path& file);

}  // namespace shisen
