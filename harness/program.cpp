#include "harness/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace shisen {
namespace {

constexpr double sanitizer_slowdown = 5;
constexpr double java_warm_up_seconds = 0.5;

struct Language {
  std::string_view extension;
  Notation notation;
  Built (*build)(const BuildJob&);
};

const Language* language_of(const fs::path& file) {
  static constexpr std::array all{
      Language{".CPP", Notation::cpp, build_cpp}, Language{".CC", Notation::cpp, build_cpp},
      Language{".CXX", Notation::cpp, build_cpp}, Language{".JAVA", Notation::java, build_java},
      Language{".PY", Notation::python, build_python}};
  const auto* found =
      std::ranges::find(all, upper_cased(file.extension().string()), &Language::extension);
  return found == all.end() ? nullptr : found;
}

void locate_source(Program& program) {
  program.source = program.name;
  if (!program.name.starts_with("git:")) return;
  const std::size_t colon = program.name.find(':', 4);
  if (colon == std::string::npos) throw SetupError("expected git:REV:PATH");
  auto [path, revision] = check_out(program.name.substr(4, colon - 4),
                                    program.name.substr(colon + 1), *program.scratch);
  program.source = std::move(path);
  program.revision = std::move(revision);
}

std::string identity_of(const Program& program, const Built& built, const BuildOptions& options) {
  std::uint64_t hash = hash_text(read_file(program.source));
  for (const fs::path& file : built.other_sources) hash = hash_text(read_file(file), hash);
  for (const std::string& file : options.sources) hash = hash_text(read_file(file), hash);
  for (const std::string& flag : options.cxxflags) hash = hash_text(flag + " ", hash);
  return fmt::format("{:016x}{}", hash, options.sanitize ? "-sanitized" : "");
}

void build_source(Program& program, BuildOptions options) {
  locate_source(program);
  const Language* language = language_of(program.source);
  if (language == nullptr) throw SetupError("expected a .cpp, .java or .py file");
  if (!fs::is_regular_file(program.source)) throw SetupError("there is no such file");
  for (const std::string& source : options.sources) {
    if (!fs::is_regular_file(source)) throw SetupError("--source: there is no file " + source);
  }
  // Solutions in several languages can share a command line.
  std::erase_if(options.sources, [&](const std::string& source) {
    return language_of(source) != nullptr && language_of(source)->notation != language->notation;
  });
  options.sanitize = options.sanitize && language->notation == Notation::cpp;
  if (options.sanitize) program.limits.call_seconds *= sanitizer_slowdown;

  const Built built =
      language->build({{program.name, program.source}, options, program.limits, *program.scratch});
  program.language = language->notation;
  program.identity = identity_of(program, built, options);
  program.limits.runtime_mib = built.runtime_mib;
  program.launch = built.launch;
  program.launch.folder = program.scratch->path();
}

// Brings out a missing function or module now, as an error that names the solution.
void try_to_start(const Program& program) {
  const Board smallest = Board::from_slashes("AA");
  submission_of(program).start({.time_scale = 0.05})->answer({&smallest, 1}, [](const Reply&) {
    return true;
  });
}

}  // namespace

bool names_a_program(std::string_view name) {
  return name.starts_with("cmd:") || name.starts_with("git:") || language_of(name) != nullptr;
}

Program prepare_program(const std::string& name, const BuildOptions& options, Limits limits) {
  Program program{.name = name, .limits = limits, .scratch = std::make_shared<ScratchFolder>()};
  try {
    if (name.starts_with("cmd:")) {
      if (trimmed(name.substr(4)).empty()) throw SetupError("the command is empty");
      program.identity = name;
      program.language = Notation::plain;
      program.is_command = true;
      program.launch.words = {"/bin/sh", "-c", name.substr(4)};
    } else {
      build_source(program, options);
    }
    program.launch.environment.push_back("TMPDIR=" + program.scratch->path().string());
    if (program.language != Notation::cpp) try_to_start(program);
  } catch (const SetupError& error) {
    throw SetupError(name + ": " + error.what());
  }
  return program;
}

Submission submission_of(const Program& program) {
  const auto start = [program](const SessionOptions& options) {
    return (program.is_command ? start_command : start_worker)(program.launch, program.limits,
                                                               options);
  };
  return {.name = program.name,
          .identity = program.identity,
          .start = start,
          .language = program.language,
          .is_built_in = false,
          .warm_up_seconds = program.language == Notation::java ? java_warm_up_seconds : 0};
}

}  // namespace shisen
