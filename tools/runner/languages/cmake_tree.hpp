// One build of a user's CMake project, with workers/project.cmake inside it.
#pragma once

#include "tools/runner/build.hpp"

namespace shisen::cpp {

/// How a build differs from the project's own.
struct ProjectRecipe {
  std::string build_type;  ///< If empty, the project's own choice, or else Release.
  Strings flags;           ///< For every call of the compiler, after the project's and the user's.
  Strings library_flags;   ///< For the project's libraries alone.
  Strings sources;         ///< Of the program that calls `solution`.
  Strings link_flags;
};

/// It writes only into its folder. What fails throws CompileError, with the tools' own message.
class CMakeTree {
 public:
  /// Configures the project.
  CMakeTree(const BuildJob& job, ProjectRecipe recipe, fs::path folder);

  const std::string& build_type() const { return facts_.build_type; }
  /// Builds the library alone, and returns a source file that declares its `solution`.
  std::string declare_solution() const;
  /// Leaves `worker` in the folder. Returns what the tools printed.
  std::string build_worker() const { return build("shisen_worker"); }

  /// The compiler of the library, and the flags that the project gives it.
  Toolchain toolchain() const;
  /// The files that CMake, the compiler and the worker's other rules have read. Some are the
  /// system's.
  std::set<fs::path> files_read(std::string_view link_trace) const;
  /// The libraries and programs that the project's targets make.
  std::set<fs::path> artifacts() const;
  /// For a file that is not the user's: whether it is also none of shisen's or CMake's own.
  bool is_written_by_the_project(const fs::path& file) const;
  /// The user's file of which this one is a copy. Any other path stays as it is.
  fs::path original_of(const fs::path& file) const;
  /// Without the names of scratch folders, which differ on each run.
  std::string with_users_paths(const std::string& text) const;

 private:
  /// What project.cmake has found.
  struct Facts {
    std::string build_type;
    std::string library;    ///< Empty if there is no such library, or it is not clear which.
    std::string libraries;  ///< All of the project's own, with commas between them.
    std::string compiler;
    std::string compiler_argument;  ///< The second word, if the first is such as ccache.
    std::string nm;
  };

  const std::string& library() const { return facts_.library; }
  fs::path build_folder() const { return folder_ / "build"; }
  fs::path mirror_root() const { return folder_ / "mirror"; }

  ProgramOutput run(Strings words) const;
  ProgramOutput configure(const std::string& build_type);
  std::string build(const std::string& target) const;
  void require_chosen_compiler() const;

  const BuildJob& job_;
  ProjectRecipe recipe_;
  fs::path folder_;
  fs::path source_folder_;  ///< In the mirror.
  Facts facts_;             ///< Empty if CMake has failed.
};

}  // namespace shisen::cpp
