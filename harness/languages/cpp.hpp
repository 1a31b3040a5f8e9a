// What the files of the C++ language share.
#pragma once

#include "harness/language.hpp"

namespace shisen::cpp {

/// Runs the compiler. `recipe` is that of Built: the standard, and any headers that were added.
ProgramOutput compile(const BuildJob& job, const Words& recipe, const Words& flags,
                      const Words& inputs);

/// Those of an explicit request for sanitizers, and of the debug build.
Words sanitizer_flags();

/// What addr2line knows of each address: the innermost function and line that are the user's own.
/// `scratch` is the folder of the build, whose files are not. Amounts are left at 0.
std::map<std::string, Cost> locate_in_source(const fs::path& program, const Words& addresses,
                                             const fs::path& scratch);

DebugBuild build_debug(const BuildJob& job, const Built& built, const fs::path& folder);
Words keep(const BuildJob& job, const Built& built, std::span<const TestCase> calls,
           const fs::path& folder);
std::vector<Warning> review(const BuildJob& job, const Built& built);

/// The source with a call of shisen_fill behind each local variable that is declared without a
/// value, on the same line. Those variables are added to `found`.
std::string with_filled_locals(const fs::path& file, std::vector<Variable>& found);

}  // namespace shisen::cpp
