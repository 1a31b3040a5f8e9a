// What shisen knows of a language. Each has one file in languages/, and a line in language.cpp.
#pragma once

#include <string>

#include "board/notation/writer.hpp"
#include "harness/process/sessions.hpp"

namespace shisen {

struct BuildOptions {
  Words cxx{"c++"};  ///< More than one word, as in "ccache g++".
  Words cxxflags;
  Words sources;  ///< More files to compile with the solution.
  std::string classpath;
  bool sanitize = false;
  Limits limits;
};

struct BuildJob {
  std::string name;  ///< Of the solution, for messages.
  fs::path source;
  BuildOptions options;
  const ScratchFolder& scratch;  ///< Everything is built in here.
};

struct Built {
  Launch launch;
  Limits limits;                        ///< Those of the job, and what its runtime needs on top.
  std::vector<fs::path> other_sources;  ///< That went into it, as far as is known.
  Fingerprint fingerprint;
};

struct Language {
  std::string_view name;
  std::string_view extensions;                ///< With spaces between them, the usual one first.
  Built (*build)(const BuildJob&) = nullptr;  ///< Throws SetupError.
  StartSession* start = start_worker;
  std::string (*quote)(const Board&) = nullptr;  ///< A call with the board, ready to paste.
  /// A file that does nothing. If that fails to build or start too, the tools are at fault.
  std::string_view empty_solution;
  double warm_up_seconds = 0;  ///< How long it runs before it is up to speed.
  bool is_native = false;      ///< Whether sanitizers and Valgrind apply.
};

/// The first is that of the built-in solvers.
std::span<const Language* const> languages();
/// By its extension. Null if there is none.
const Language* language_of(const fs::path& file);
/// "a .cpp, .java or .py file".
std::string known_source_files();

/// Says what is missing, and where to get it.
void require_tool(const std::string& program, std::string_view package);
class CompileError : public SetupError {
 public:
  using SetupError::SetupError;
};

/// A compiler's message, cut to a screenful or two.
CompileError compile_error(const BuildJob& job, std::string_view message, const char* topic = "");

/// The parent's watch on resident memory is the limit. This only stops a runaway between two looks.
constexpr std::uint64_t data_backstop(const Limits& limits) {
  return (4 * limits.memory_mib + 1024) << 20;
}

}  // namespace shisen
