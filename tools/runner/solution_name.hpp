// Which solution is meant. This is the only place that knows the forms of a name.
#pragma once

#include <string>
#include <string_view>

namespace shisen {

struct SolutionName {
  static constexpr std::string_view command_prefix = "cmd:";   ///< cmd:COMMAND
  static constexpr std::string_view revision_prefix = "git:";  ///< git:REV:PATH

  std::string text;      ///< As the user gave it.
  std::string revision;  ///< REV, which may be a range.
  std::string path;      ///< Of a source file, a CMakeLists.txt or a library. git:REV has none.
  std::string command;

  static SolutionName parse(std::string text);
  static SolutionName in_revision(const std::string& revision, const std::string& path);

  bool is_revision() const { return text.starts_with(revision_prefix); }
  bool is_command() const { return text.starts_with(command_prefix); }
  /// Any other name. Whether there is such a solver is not known yet.
  bool is_built_in() const { return !is_revision() && !is_command() && path.empty(); }
};

inline bool names_a_program(const std::string& text) {
  return !SolutionName::parse(text).is_built_in();
}

}  // namespace shisen
