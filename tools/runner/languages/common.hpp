// What the languages share.
#pragma once

#include "tools/runner/language.hpp"

namespace shisen {

/// For Language::build.
template <typename AnyBuild>
std::unique_ptr<Build> build_as(const BuildJob& job) {
  return std::make_unique<AnyBuild>(job);
}

/// In java_profile.cpp.
std::vector<Cost> profile_java(const Build& build, std::span<const Board> boards);

/// The warning for a solution that needs more files than its own. None if it needs none.
std::vector<Warning> warn_of_other_files(const Build& build);

/// For a question to a tool about itself, which is asked only once in a run.
ProgramOutput remembered_output(const Launch& launch);
/// The first line of such an answer, on either stream.
std::string first_line_from(const Strings& command);

/// Whether the job's source has one of the texts, which have commas between them.
bool source_has_any(const BuildJob& job, std::string_view texts);

/// The job's file as a word of a shell command, which no program takes for an option.
std::string source_word(const BuildJob& job, std::string_view other_extension = {});

/// For a language whose debug worker names places by their line numbers in the job's file. It
/// prints a frame as the marker and that number. `list_variables` gives lines of "variable LINE
/// NAME KEY".
DebugBuild debug_by_lines(const BuildJob& job, Program program, const std::string& frame_marker,
                          const std::function<std::string()>& list_variables);

void write_script(const fs::path& path, std::string_view text);

/// A compiler's message, cut to a screenful or two.
CompileError compile_error(const BuildJob& job, std::string_view message,
                           Topic topic = Topic::none);

}  // namespace shisen
