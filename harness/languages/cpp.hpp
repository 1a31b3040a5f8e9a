// What the files of the C++ language share.
#pragma once

#include "harness/language.hpp"

namespace shisen::cpp {

inline constexpr std::string_view judges_standard = "-std=gnu++20";

// cpp_compilers.cpp

struct Clang {
  Words command;
  int version = 0;

  /// An older one rejects some code that the judge takes.
  bool is_as_new_as_the_judges() const { return version >= 17; }
};

/// Those on the PATH, the newest first.
const std::vector<Clang>& installed_clangs();
/// Null if the compiler is none of those.
const Clang* find_clang(const Words& compiler);
/// The system's own, which is GCC nearly everywhere.
inline Words usual_compiler() { return {"c++"}; }
/// The compilers that may build the solution, the best first.
std::vector<Words> compilers_for(const BuildOptions& options);
/// The same for a build with sanitizers, whose libraries a Clang may lack.
std::vector<Words> sanitizing_compilers_for(const BuildOptions& options);

/// `recipe` is that of Built: the standard, and any headers that were added.
ProgramOutput compile(const BuildJob& job, const Words& compiler, const Words& recipe,
                      const Words& flags, const Words& inputs);
/// Those of an explicit request for sanitizers, and of the debug build.
Words sanitizer_flags();
/// The first line of a compiler's messages that is an error, with the solution's name in it.
std::string first_error(const BuildJob& job, const std::string& messages);

// cpp_headers.cpp

using Headers = std::set<std::string_view>;

/// The standard headers that declare the names which a compiler's errors quote.
Headers headers_named_in(std::string_view messages);
/// All that solutions commonly forget.
Headers common_headers();

// cpp_dialect.cpp

/// Makes solution.o with the compiler of `built`, whose recipe and warnings it sets.
void compile_solution(const BuildJob& job, const Words& flags, Built& built);

// cpp_debug.cpp

/// What addr2line knows of each address: the innermost function and line that are the user's own.
/// `scratch` is the folder of the build, whose files are not. Amounts are left at 0.
std::map<std::string, Cost> locate_in_source(const fs::path& program, const Words& addresses,
                                             const fs::path& scratch);
DebugBuild build_debug(const BuildJob& job, const Built& built, const DebugOptions& options,
                       const fs::path& folder);
Words keep(const BuildJob& job, const Built& built, std::span<const TestCase> calls,
           const fs::path& folder);

// cpp_review.cpp

std::vector<Warning> review(const BuildJob& job, const Built& built);

// cpp_locals.cpp

/// The source with a call of shisen_fill behind each local variable that is declared without a
/// value, on the same line. Those variables are added to `found`.
std::string with_filled_locals(const fs::path& file, std::vector<Variable>& found);

}  // namespace shisen::cpp
