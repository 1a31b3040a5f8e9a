#pragma once

#include <string>

#include "harness/process/sessions.hpp"

// Turns a source file into a worker. Everything is built in a scratch folder. All throw SetupError.
namespace shisen {

struct BuildOptions {
  std::string cxx = "c++";
  Words cxxflags;
  Words sources;  ///< More files to compile with the solution.
  std::string classpath;
  bool sanitize = false;
};

struct SourceFile {
  std::string name;  ///< For messages.
  fs::path path;
};

struct BuildJob {
  SourceFile file;
  const BuildOptions& options;
  const Limits& limits;
  const ScratchFolder& scratch;
};

struct Built {
  Launch launch;
  std::vector<fs::path> other_sources;  ///< That went into it, as far as is known.
  std::uint64_t runtime_mib = 0;
};

Built build_cpp(const BuildJob& job);
Built build_java(const BuildJob& job);
Built build_python(const BuildJob& job);

/// Says what is missing, and where to get it.
void require_tool(const std::string& program, std::string_view package);

/// A compiler's message, cut to a screenful or two.
SetupError compile_error(const SourceFile& file, std::string_view message,
                         std::string_view hint = {});

/// The parent's watch on resident memory is the limit. This only stops a runaway between two looks.
constexpr std::uint64_t data_backstop(const Limits& limits) {
  return (4 * limits.memory_mib + 1024) << 20;
}

}  // namespace shisen
