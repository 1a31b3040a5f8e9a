// What the files of the C++ language share.
#pragma once

#include <future>

#include "tools/runner/languages/common.hpp"

namespace shisen::cpp {

inline constexpr std::string_view judges_standard = "-std=gnu++20";

/// How the solution's file is compiled.
struct Dialect {
  Strings compiler;
  std::string standard;  ///< The flag.
  fs::path prelude;      ///< A file with the headers that it forgot. Empty if there are none.
  std::string opening;   ///< Its first includes, if they may be precompiled.

  /// For any file but the solution's.
  Dialect without_prelude() const { return {compiler, standard}; }
  Dialect with_compiler(Strings other) const {
    return {std::move(other), standard, prelude, opening};
  }
  bool operator==(const Dialect&) const = default;
};

class CppBuild final : public Build {
 public:
  explicit CppBuild(BuildJob job);

  std::vector<fs::path> other_sources() const override;
  std::vector<fs::path> identity_sources() const override;
  std::string added_lines() const override {
    return dialect_.prelude.empty() ? "" : read_file(dialect_.prelude);
  }
  Toolchain toolchain() const override;
  // In cpp_review.cpp.
  std::vector<Warning> review() const override;
  bool has(DebugKind /*kind*/) const override { return true; }
  // In cpp_debug.cpp.
  DebugBuild debug(DebugKind kind, const fs::path& folder) const override;
  Strings keep(std::span<const ReplayedCall> calls, const fs::path& folder) const override;
  Program draft(std::string_view text, bool with_checks) const override;

 private:
  void build_with(const Strings& compiler);
  // In cpp_debug.cpp.
  void start_debug_builds(const Dialect& guess);

  Dialect dialect_;
  std::vector<Warning> dialect_warnings_;
  Dialect guess_;  ///< Of the builds that were started early. They serve only if it was right.
  std::map<DebugKind, std::shared_future<DebugBuild>> early_;
};

/// The `worker` in the job's folder, within the limits of its options.
Program worker_program(const BuildJob& job);

/// The words of a rule for make, as a compiler writes it with -MD.
Strings files_in_rule(const std::string& rule);
/// What a linker with --trace says that it read. Other lines come through as they are.
Strings files_in_trace(std::string_view link_trace);

std::string quote(const Board& board);

// built_library.cpp

Warning not_sanitized(const std::string& libraries);

// cpp_cache.cpp

/// The standard headers that a file includes before it does anything else, as lines of C++.
std::string opening_includes(std::string_view source);
bool can_precompile(const BuildOptions& options, const Strings& compiler);
/// The flags that give Clang the dialect's opening, precompiled with the same flags. None if that
/// cannot be had. It writes only into the folder.
Strings precompiled_headers(const BuildJob& job, const Dialect& dialect, const Strings& flags,
                            const fs::path& folder);
/// Compiles one of the worker's own files into the folder. Throws CompileError.
fs::path own_object(const BuildJob& job, const Strings& compiler, Strings flags,
                    const fs::path& name, const fs::path& folder);

// cpp_debug.cpp

Strings checked_flags(DebugKind kind);
/// For the `worker` in the folder, which was built for that kind of check.
DebugBuild checked_worker(DebugKind kind, const BuildJob& job, const fs::path& folder);
/// Leaves replay.cpp in the folder, which includes the source and makes the calls.
void write_replay(const fs::path& source, std::span<const ReplayedCall> calls,
                  const fs::path& folder);

// cpp_compilers.cpp

struct Clang {
  Strings command;
  int version = 0;

  /// An older one rejects some code that the judge takes.
  bool is_as_new_as_the_judges() const { return version >= 17; }
};

/// Those on the PATH, the newest first.
const std::vector<Clang>& installed_clangs();

/// Null if the compiler is none of those.
const Clang* find_clang(const Strings& compiler);

/// The system's own, which is GCC nearly everywhere.
inline Strings usual_compiler() { return {"c++"}; }

/// The compilers that may build the solution, the best first.
std::vector<Strings> compilers_for(const BuildOptions& options);

/// The compiler for a debug build of what `compiler` built. A Clang may lack sanitizer libraries.
Strings debug_compiler(const BuildOptions& options, const Strings& compiler);

ProgramOutput compile(const BuildJob& job, const Dialect& dialect, const Strings& flags,
                      const Strings& inputs);

/// Writes the worker's sources into the job's folder, and a copy of the solution's bytes. Every
/// build compiles that copy, so that all are of one version, even if the file is saved meanwhile.
void write_sources(const BuildJob& job, std::string_view bytes);
fs::path copy_of_source(const BuildJob& job);

/// Makes solution.o in the folder, from that copy and the adapter. The `own_flags` are those that
/// mean nothing to the standard headers.
ProgramOutput compile_with_adapter(const BuildJob& job, const Dialect& dialect,
                                   const Strings& flags, Strings own_flags, const fs::path& folder);
/// Makes `worker` in the folder, from its solution.o, the parts and the user's other sources.
ProgramOutput link_worker(const BuildJob& job, const Dialect& dialect, const Strings& flags,
                          const Strings& parts, const fs::path& folder);

/// Those of an explicit request for sanitizers, and of the debug build.
Strings sanitizer_flags();

/// The first line of a compiler's messages that is an error, with the solution's name in it.
std::string first_error(const BuildJob& job, const std::string& messages);

/// The name that a message opens with, as in 'queue' or ‘std::array<int, 4>’, without its scope.
std::string first_quoted_name(std::string_view message);

// cpp_dialect.cpp

struct Compiled {
  Dialect dialect;
  std::vector<Warning> warnings;  ///< Where the dialect is not the judge's.
};

/// The one that is tried first, and that nearly every file takes.
Dialect likeliest_dialect(const BuildJob& job, const Strings& compiler, std::string_view source);

/// Makes solution.o. Throws CompileError, or NoSolution.
Compiled compile_solution(const BuildJob& job, const Dialect& likeliest, const Strings& flags);

// cpp_symbols.cpp

/// A source file that declares `solution` as these objects or libraries define it. Throws
/// NoSolution.
std::string declaration_from(const Strings& files, const std::string& nm = "nm");

/// What addr2line knows of each address: the innermost function and line that are the user's own.
/// `scratch` is the folder of the build, whose files are not. Amounts are left at 0.
std::map<std::string, Cost> locate_in_source(const fs::path& program, const Strings& addresses,
                                             const fs::path& scratch);

/// `worker` is the executable whose addresses the program prints.
DebugBuild with_symbols(Program program, const fs::path& worker, const fs::path& scratch);

}  // namespace shisen::cpp
