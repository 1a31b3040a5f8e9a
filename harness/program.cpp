#include "harness/program.hpp"

#include "base/hash.hpp"
#include "harness/faults/catalogue.hpp"

namespace shisen {
namespace {

const Language shell_command{.name = "cmd", .start = start_command, .quote = as_plain};

void locate_source(const std::string& name, Program& program) {
  program.source = name;
  if (!name.starts_with("git:")) return;
  const std::size_t colon = name.find(':', 4);
  if (colon == npos) throw SetupError("expected git:REV:PATH");
  auto [path, revision] =
      check_out(name.substr(4, colon - 4), name.substr(colon + 1), *program.scratch);
  program.source = std::move(path);
  program.revision = std::move(revision);
}

std::string identity_of(const BuildJob& job, const Built& built) {
  std::uint64_t hash = hash_text(read_file(job.source));
  for (const fs::path& file : built.other_sources) hash = hash_text(read_file(file), hash);
  for (const std::string& file : job.options.sources) hash = hash_text(read_file(file), hash);
  for (const std::string& flag : job.options.cxxflags) hash = hash_text(flag + " ", hash);
  return in_hex(hash) + (job.options.sanitize ? "-sanitized" : "");
}

// Returns the program's identity.
std::string build_source(const std::string& name, BuildOptions options, Program& program) {
  locate_source(name, program);
  program.language = language_of(program.source);
  if (program.language == nullptr) throw SetupError("expected " + known_source_files());
  if (!fs::is_regular_file(program.source)) throw SetupError("there is no such file");
  for (const std::string& source : options.sources) {
    if (!fs::is_regular_file(source)) throw SetupError("there is no file " + source, "sources");
  }
  // Solutions in several languages can share a command line.
  std::erase_if(options.sources, [&](const std::string& source) {
    return language_of(source) != nullptr && language_of(source) != program.language;
  });
  options.sanitize = options.sanitize && program.language->is_native;

  const BuildJob job{name, program.source, options, *program.scratch};
  const Built built = program.language->build(job);
  program.limits = built.limits;
  program.launch = built.launch;
  program.launch.folder = program.scratch->path();
  return identity_of(job, built);
}

Submission load_program(const std::string& name, const BuildOptions& options) {
  Program program{.limits = options.limits, .scratch = std::make_shared<ScratchFolder>()};
  std::string identity = name;
  if (name.starts_with("cmd:")) {
    if (trimmed(name.substr(4)).empty()) throw SetupError("the command is empty");
    program.language = &shell_command;
    program.launch.words = {"/bin/sh", "-c", name.substr(4)};
  } else {
    identity = build_source(name, options, program);
  }
  program.launch.environment.push_back("TMPDIR=" + program.scratch->path().string());
  Submission submission = submission_of(name, identity, program);
  if (program.language->is_native) return submission;

  // Brings out a missing function or module now, as an error that names the solution.
  const Board smallest = Board::from_slashes("AA");
  submission.start({.time_scale = 0.05})->answer({&smallest, 1}, [](const Reply&) { return true; });
  return submission;
}

}  // namespace

const Language& Submission::language() const {
  return *(program ? program->language : languages()[0]);
}

Submission submission_of(std::string name, std::string identity, Program program) {
  const auto shared = std::make_shared<const Program>(std::move(program));
  const auto start = [shared](const SessionOptions& options) {
    return shared->language->start(shared->launch, shared->limits, options);
  };
  return {
      .name = std::move(name), .identity = std::move(identity), .start = start, .program = shared};
}

bool names_a_program(std::string_view name) {
  return name.starts_with("cmd:") || name.starts_with("git:") || language_of(name) != nullptr;
}

Submission load_submission(const std::string& name, const BuildOptions& options, const Rules& rules,
                           const OracleOptions& oracle) {
  if (names_a_program(name)) {
    return naming_errors(name, [&] { return load_program(name, options); });
  }
  if (auto built_in = find_built_in(name, rules, oracle)) return std::move(*built_in);
  Words known{std::string(oracle_name)};
  for (const Solver& solver : solvers()) known.push_back(solver.name);
  for (const Fault& fault : faults()) known.emplace_back(fault.name);
  throw Error(fmt::format("{} is not {}, a built-in solver or fault, git:REV:PATH or cmd:COMMAND{}",
                          in_quotes(name), known_source_files(), suggestion(name, known)));
}

}  // namespace shisen
