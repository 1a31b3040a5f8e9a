#include "tools/runner/languages/cmake_tree.hpp"

#include <sstream>

#include "tools/runner/installed.hpp"
#include "tools/runner/languages/cpp.hpp"
#include "tools/runner/mirror.hpp"
#include "tools/runner/worker_sources.hpp"
#include "tools/support/confinement.hpp"
#include "tools/support/json.hpp"

namespace shisen::cpp {
namespace {

constexpr std::string_view file_api = ".cmake/api/v1";

// CMake's descriptions of the project or of its targets, from its file API.
std::vector<Json> replies(const fs::path& build_folder, std::string_view kind) {
  std::vector<Json> found;
  for (const fs::path& file : files_in(build_folder / file_api / "reply", ".json")) {
    if (file.filename().string().starts_with(kind)) found.push_back(Json::parse(read_file(file)));
  }
  return found;
}

Json description_of(const std::string& target, const fs::path& build_folder) {
  for (Json& reply : replies(build_folder, "target-")) {
    if (reply["name"] == target) return reply;
  }
  throw SetupError("CMake wrote no description of " + target);
}

Strings artifacts_of(Json target, const fs::path& build_folder) {
  Strings files;
  for (const Json& each : target["artifacts"])
    files.push_back(build_folder / text_in(each, "path"));
  return files;
}

// Without Ninja's progress, the command that follows each "FAILED:", and the linker's trace.
std::string errors_in(std::string_view ninja_output, const fs::path& build_folder) {
  std::string errors;
  bool has_failed = false;
  bool is_command = false;
  for (const std::string_view line : split(ninja_output, '\n')) {
    const bool follows_a_failure = std::exchange(is_command, line.starts_with("FAILED: "));
    has_failed = has_failed || is_command;
    const bool is_ninjas = is_command || line.starts_with('[') || line.starts_with("ninja: ");
    std::error_code absent;
    const bool is_traced = fs::is_regular_file(build_folder / line, absent);
    if (has_failed && !follows_a_failure && !is_ninjas && !is_traced)
      errors += fmt::format("{}\n", line);
  }
  return errors;
}

SetupError no_library(const std::string& target, const std::string& libraries) {
  if (libraries.empty())
    return SetupError{"it compiles no library; put `solution` into one, with add_library"};
  const std::string problem =
      target.empty() ? "several libraries" : "no library " + in_quotes(target) + ", only";
  return SetupError{fmt::format("it has {}: {}", problem, libraries), Topic::target};
}

}  // namespace

CMakeTree::CMakeTree(const BuildJob& job, ProjectRecipe recipe, fs::path folder)
    : job_(job), recipe_(std::move(recipe)), folder_(std::move(folder)) {
  require_tool("cmake", "cmake");
  require_tool("ninja", "ninja-build");
  source_folder_ = make_mirror(job, mirror_root());
  create_file(folder_ / "project.cmake", workers::project_cmake);
  Strings flags = job.options.cxxflags;
  append(flags, recipe_.flags);
  flags.push_back(fmt::format("-ffile-prefix-map={}/=/", mirror_root().string()));
  write_script(folder_ / "launcher",
               fmt::format("#!/bin/sh\nexec \"$@\" {}\n", join(flags, " ", shell_word)));

  // A project sets its own default only if it is given no build type.
  ProgramOutput result = configure(recipe_.build_type);
  if (recipe_.build_type.empty() && build_type().empty()) {
    result = configure("Release");
  }
  if (!result.exit_status.is_success()) throw compile_error(job_, with_users_paths(result.errors));
  if (library().empty()) throw no_library(job.options.target, facts_.libraries);
  require_chosen_compiler();
}

void CMakeTree::require_chosen_compiler() const {
  if (job_.options.cxx.empty()) return;
  std::error_code absent;
  const fs::path chosen = find_program(job_.options.cxx[0]).value_or("");
  if (fs::equivalent(chosen, find_program(facts_.compiler).value_or(""), absent)) return;
  throw SetupError(fmt::format("it sets its own compiler, {}, so {} cannot be used",
                               facts_.compiler, job_.options.cxx[0]));
}

// The kernel keeps the build from writing through a link or an absolute path.
ProgramOutput CMakeTree::run(Strings words) const {
  Launch launch{std::move(words), job_.options.search_paths};
  if (can_confine()) launch.confined_to = folder_;
  append(launch.environment, {"TMPDIR=" + folder_.string(), "LC_ALL=C.UTF-8", "CCACHE_DISABLE=1"});
  if (!job_.options.cxx.empty()) launch.environment.push_back("CXX=" + join(job_.options.cxx, " "));
  return run_program(launch);
}

ProgramOutput CMakeTree::configure(const std::string& build_type) {
  fs::remove(build_folder() / "CMakeCache.txt");
  fs::create_directories(build_folder() / file_api / "query");
  for (const char* query : {"codemodel-v2", "cmakeFiles-v1"}) {
    replace_file(build_folder() / file_api / "query" / query, "");
  }
  const auto is_debug_flag = [](const std::string& flag) { return flag.starts_with("-g"); };
  const bool with_symbols = std::ranges::any_of(recipe_.flags, is_debug_flag) ||
                            std::ranges::any_of(job_.options.cxxflags, is_debug_flag);
  const std::map<std::string, std::string> settings{
      {"TARGET", job_.options.target},
      {"SOURCES", join(recipe_.sources, ";")},
      {"LIBRARY_FLAGS", join(recipe_.library_flags, ";")},
      {"LINK_FLAGS", join(recipe_.link_flags, ";")},
      {"WITH_SYMBOLS", with_symbols ? "ON" : "OFF"},
      {"LAUNCHER", folder_ / "launcher"},
      {"FOLDER", folder_},
      {"PREFIX", fs::read_symlink("/proc/self/exe").parent_path().parent_path()}};

  Strings words{"cmake", "-Wno-dev", "--no-warn-unused-cli", "-DBUILD_TESTING=OFF"};
  if (!build_type.empty()) words.push_back("-DCMAKE_BUILD_TYPE=" + build_type);
  append(words, job_.options.cmake_args);
  append(words, {"-S", source_folder_, "-B", build_folder(), "-G", "Ninja",
                 "-DCMAKE_PROJECT_INCLUDE=" + (folder_ / "project.cmake").string()});
  for (const auto& [name, value] : settings) {
    words.push_back(fmt::format("-DSHISEN_WORKER_{}={}", name, value));
  }
  ProgramOutput result = run(words);
  facts_ = {};
  if (!result.exit_status.is_success()) return result;
  std::istringstream lines(read_file(build_folder() / "shisen-facts"));
  auto& [type, library, libraries, compiler, argument, nm] = facts_;
  for (std::string* fact : {&type, &library, &libraries, &compiler, &argument, &nm})
    std::getline(lines, *fact);
  return result;
}

std::string CMakeTree::build(const std::string& target) const {
  const ProgramOutput result = run({"ninja", "-C", build_folder(), target});
  if (result.exit_status.is_success()) return result.output;
  throw compile_error(job_,
                      with_users_paths(errors_in(result.output, build_folder()) + result.errors));
}

// A revision's files are named as they were in git.
std::string CMakeTree::with_users_paths(const std::string& text) const {
  std::string shown = replace_all(text, mirror_root().string(), "");
  shown = replace_all(shown, (job_.folder() / "tree/").string(), "");
  return replace_all(shown, folder_.string() + "/", "");
}

fs::path CMakeTree::original_of(const fs::path& file) const {
  if (!is_inside(file, mirror_root())) return file;
  return fs::weakly_canonical("/" / file.lexically_relative(mirror_root()));
}

bool CMakeTree::is_written_by_the_project(const fs::path& file) const {
  return is_inside(file, mirror_root()) ||
         (is_inside(file, build_folder()) && !contains(file.string(), "/CMakeFiles/"));
}

std::set<fs::path> CMakeTree::artifacts() const {
  std::set<fs::path> files;
  for (const Json& target : replies(build_folder(), "target-")) {
    for (const std::string& file : artifacts_of(target, build_folder())) {
      files.insert(fs::weakly_canonical(file));
    }
  }
  return files;
}

std::string CMakeTree::declare_solution() const {
  build(library());
  const Strings files = artifacts_of(description_of(library(), build_folder()), build_folder());
  return naming_errors("the library " + library(),
                       [&] { return declaration_from(files, facts_.nm); });
}

Toolchain CMakeTree::toolchain() const {
  Strings flags;
  const auto add = [&](const std::string& flag) {
    if (std::ranges::count(flags, flag) == 0) flags.push_back(flag);
  };
  Json target = description_of(library(), build_folder());
  for (Json& group : target["compileGroups"]) {
    for (const Json& each : group["compileCommandFragments"]) {
      add(std::string(trimmed(text_in(each, "fragment"))));
    }
    for (const Json& each : group["defines"]) add("-D" + text_in(each, "define"));
  }
  append(flags, job_.options.cxxflags);
  append(flags, recipe_.flags);
  Strings question{facts_.compiler};
  if (const auto word = trimmed(facts_.compiler_argument); !word.empty())
    question.emplace_back(word);
  question.emplace_back("--version");
  return {first_line_from(question), with_users_paths(join(flags, " "))};
}

std::set<fs::path> CMakeTree::files_read(std::string_view link_trace) const {
  std::set<fs::path> files;
  const Json project = replies(build_folder(), "cmakeFiles-").at(0);
  for (const Json& each : array_in(project, "inputs")) {
    if (!each.contains("isCMake")) files.insert(source_folder_ / text_in(each, "path"));
  }
  const auto ask_ninja = [&](const std::string& tool, const Strings& targets) {
    Strings words{"ninja", "-C", build_folder(), "-t", tool};
    append(words, targets);
    return run(words).output;
  };
  // The first has a header on each line, and the second has the files of all rules in quotes.
  const std::string named = ask_ninja("deps", {}) + join(files_in_trace(link_trace), "\n") +
                            replace_all(ask_ninja("graph", {"shisen_worker"}), "\"", "\n");
  for (const std::string_view name : split(named, '\n'))
    files.insert(build_folder() / trimmed(name));
  return files;
}

}  // namespace shisen::cpp
