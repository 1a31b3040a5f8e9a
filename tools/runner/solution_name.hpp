// Which solution is meant. This is the only place that knows the forms of a name.
#pragma once

#include <cstdint>
#include <string>

namespace shisen {

struct SolutionName {
  enum class Kind : std::uint8_t {
    built_in,  ///< Any other name. Whether there is such a solver is not known yet.
    file,      ///< PATH of a source file, a CMakeLists.txt or a built library.
    revision,  ///< git:REV:PATH
    command,   ///< cmd:COMMAND
  };

  std::string text;  ///< As the user gave it.
  Kind kind = Kind::built_in;
  std::string revision;  ///< REV, which may be a range.
  std::string path;      ///< Empty if git:REV has none.
  std::string command;

  static SolutionName parse(std::string text);
  static SolutionName in_revision(const std::string& revision, const std::string& path);

  bool is_built_in() const { return kind == Kind::built_in; }
  bool is_revision() const { return kind == Kind::revision; }
  bool is_command() const { return kind == Kind::command; }
};

inline bool names_a_program(const std::string& text) {
  return !SolutionName::parse(text).is_built_in();
}

}  // namespace shisen
