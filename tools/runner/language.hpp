// The languages of people's solutions. Each has its files in languages/, and a line in
// language.cpp.
#pragma once

#include "tools/runner/build.hpp"
#include "tools/runner/submission.hpp"

namespace shisen {

/// How to run a file that has a `main`, as two shell commands.
struct Script {
  std::string build;  ///< Empty if it needs none.
  std::string run;
};

struct Language {
  std::string_view name;
  std::string_view extensions;  ///< With spaces between them, the usual one first.
  std::unique_ptr<Build> (*build)(const BuildJob&) = nullptr;  ///< Throws SetupError.
  Quote quote = nullptr;
  /// A file that does nothing. If that fails to start too, the tools are at fault. Without
  /// one, any failure to start is an error, and no finding.
  std::string_view empty_solution;
  bool has_strategies = false;  ///< Whether it obeys BuildOptions::is_strategy.
  /// For a file that compiles, but has no solution. Nothing unless it reads standard input.
  std::optional<Script> (*as_script)(const BuildJob&) = nullptr;
};

/// The first is that of the built-in solvers.
std::span<const Language* const> languages();

/// By its extension. Null if there is none.
const Language* language_of(const fs::path& file);

/// C++ that is no single source file. Neither is among `languages()`.
extern const Language cmake_project, built_library;

/// The language of a source file, or one of those two. Null if shisen cannot run the file.
const Language* builder_of(const fs::path& file);

/// For a file that has no language: what it is, and what to do.
SetupError refusal_of(const fs::path& file);

/// "a .cpp, .java or .py file".
std::string known_source_files();

}  // namespace shisen
