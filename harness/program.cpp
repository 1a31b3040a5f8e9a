#include "harness/program.hpp"

#include "base/hash.hpp"
#include "harness/faults/catalogue.hpp"
#include "harness/fingerprint.hpp"

namespace shisen {
namespace {

const Language shell_command{.name = "cmd", .start = start_command, .quote = as_plain};

// The variables that lead a compiler, the loader or Python to someone's own code. They are made
// absolute, since a worker runs in another folder.
Words callers_search_paths() {
  Words settings;
  for (const char* name :
       {"PYTHONPATH", "CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"}) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == 0) continue;
    const auto in_full = [](std::string_view folder) {
      return (fs::current_path() / folder).string();
    };
    settings.push_back(fmt::format("{}={}", name, join(split(value, ':'), ":", in_full)));
  }
  return settings;
}

std::string identity_of(const Program& program, const Words& flags) {
  if (!program.job) return {};
  const BuildJob& job = *program.job;
  std::uint64_t hash = hash_text(read_file(job.source));
  for (const fs::path& file : program.built.other_sources) hash = hash_text(read_file(file), hash);
  for (const std::string& file : job.options.sources) hash = hash_text(read_file(file), hash);
  for (const std::string& flag : flags) hash = hash_text(flag + " ", hash);
  return in_hex(hash) + (job.options.sanitize ? "-sanitized" : "");
}

Built build_in_scratch(const Language& language, const BuildJob& job) {
  Built built = language.build(job);
  built.launch.folder = job.scratch.path();
  built.launch.environment.push_back("TMPDIR=" + job.scratch.path().string());
  std::ranges::copy(job.options.search_paths, std::back_inserter(built.launch.environment));
  return built;
}

// Throws SetupError if even a solution that does nothing cannot be built and started this way.
void require_working_tools(const Language& language, BuildOptions options) {
  if (language.empty_solution.empty()) return;
  const ScratchFolder scratch;
  const std::string name = fmt::format("empty{}", split(language.extensions, ' ')[0]);
  options.sources.clear();
  options.is_strategy = false;
  try {
    const Built built = build_in_scratch(
        language, {name, scratch.add(name, language.empty_solution), options, scratch});
    const auto failure = failure_to_start(built.launch, built.limits);
    if (failure) {
      throw SetupError("no solution can start with these options on this machine: " +
                       failure->text);
    }
  } catch (const CompileError& error) {
    throw SetupError(
        fmt::format("no solution can be built with these tools and options:\n{}", error.what()));
  }
}

// Only once the tools are known to work is a failure to compile, or to start, the solution's own.
Built build_and_start(const Language& language, const BuildJob& job, std::size_t sources_left_out) {
  try {
    Built built = build_in_scratch(language, job);
    if (language.start != start_worker) return built;
    built.limits.known_to_start = !failure_to_start(built.launch, built.limits);
    if (!built.limits.known_to_start) require_working_tools(language, job.options);
    return built;
  } catch (CompileError& error) {
    require_working_tools(language, job.options);
    error.prepend(
        sources_left_out == 0
            ? "it does not compile:\n"
            : fmt::format("it does not compile without the {} that this revision lacks:\n",
                          counted(sources_left_out, "source file")));
    throw;
  }
}

Submission with_fingerprint(std::string name, std::string identity, Program program) {
  program.used_at_start = files_used_by(program);
  Submission submission = submission_of(std::move(name), std::move(identity), std::move(program));
  submission.fingerprint = fingerprint_of(*submission.program);
  return submission;
}

void build_file(const std::string& name, const fs::path& file, BuildOptions options,
                std::size_t sources_left_out, Program& program) {
  program.language = language_of(file);
  if (program.language == nullptr) throw SetupError("expected " + known_source_files());
  if (!fs::is_regular_file(file)) throw SetupError("there is no such file");
  for (const std::string& source : options.sources) {
    if (!fs::is_regular_file(source)) throw SetupError("there is no file " + source, "sources");
  }
  // Solutions in several languages can share a command line.
  std::erase_if(options.sources, [&](const std::string& source) {
    return language_of(source) != nullptr && language_of(source) != program.language;
  });
  options.sanitize = options.sanitize && program.language->is_native;
  const BuildJob& job = program.job.emplace(BuildJob{name, file, options, *program.scratch});
  program.built = build_and_start(*program.language, job, sources_left_out);
}

// A file may import a module only once it is called. Whether the answer is right is not asked here.
void call_once(const Program& program) {
  const Board board = Board::from_slashes("DBA/C*A/CDB");
  program.language->start(program.built.launch, program.built.limits, {.max_seconds = slow_seconds})
      ->answer({&board, 1}, [](const Reply&) { return false; });
}

void build_revision(const std::string& name, const BuildOptions& given, Program& program) {
  const std::size_t colon = name.find(':', 4);
  if (colon == npos) throw SetupError("expected git:REV:PATH");
  program.checkout = std::make_shared<Checkout>(name.substr(4, colon - 4), *program.scratch);
  const Checkout& checkout = *program.checkout;
  const BuildOptions options = checkout.translate(given);
  try {
    build_file(name, checkout.find(name.substr(colon + 1)), options,
               given.sources.size() - options.sources.size(), program);
  } catch (SetupError& error) {
    for (const std::string& note : checkout.notes()) error.prepend(note + "; ");
    throw;
  }
  if (fs::exists(program.scratch->path() / loaded_listing) && !options.is_strategy) {
    call_once(program);
  }
}

Submission load_file(const std::string& name, const BuildOptions& given) {
  Program program{.scratch = std::make_shared<ScratchFolder>()};
  BuildOptions options = given;
  options.search_paths = callers_search_paths();
  if (name.starts_with("git:")) {
    build_revision(name, options, program);
  } else {
    build_file(name, name, options, 0, program);
  }
  return with_fingerprint(name, identity_of(program, given.cxxflags), program);
}

Submission load_command(const std::string& name, const BuildOptions& options) {
  const std::string command = name.substr(4);
  if (trimmed(command).empty()) throw SetupError("the command is empty");
  Program program{.language = &shell_command,
                  .built = {.limits = options.limits, .inputs = files_named_in(command)},
                  .scratch = std::make_shared<ScratchFolder>()};
  program.built.launch = {.words = {"/bin/sh", "-c", command},
                          .environment = {"TMPDIR=" + program.scratch->path().string()},
                          .inherits_everything = true};
  return with_fingerprint(name, name, program);
}

}  // namespace

const Language& Submission::language() const {
  return *(program ? program->language : languages()[0]);
}

Words untracked_files_of(const Submission& submission) {
  const Program* program = submission.program.get();
  if (program == nullptr || !program->checkout) return {};
  return naming_errors(submission.name,
                       [&] { return program->checkout->untracked_among(files_used_by(*program)); });
}

Words Submission::notes() const {
  if (!program || !program->checkout) return {};
  Words all = program->checkout->notes();
  if (const Words untracked = untracked_files_of(*this); !untracked.empty()) {
    all.push_back(fmt::format("it uses {} that git does not track, as of today: {:.200}",
                              counted(untracked.size(), "file"), join(untracked, ", ")));
  }
  for (std::string& note : all) note.insert(0, name + ": ");
  return all;
}

Submission submission_of(std::string name, std::string identity, Program program) {
  const auto shared = std::make_shared<const Program>(std::move(program));
  const auto start = [shared](const SessionOptions& options) {
    return shared->language->start(shared->built.launch, shared->built.limits, options);
  };
  return {
      .name = std::move(name), .identity = std::move(identity), .start = start, .program = shared};
}

Submission with_environment(const Submission& submission, const Words& more) {
  Built built = submission.program->built;
  std::ranges::copy(more, std::back_inserter(built.launch.environment));
  return with_build(submission, std::move(built));
}

Submission with_build(const Submission& submission, Built built) {
  Program program = *submission.program;
  program.built = std::move(built);
  return submission_of(submission.name, submission.identity, std::move(program));
}

Submission interpreted(const Submission& submission) {
  const std::string_view flag = submission.language().interpreter_flag;
  if (flag.empty()) return submission;
  Built built = submission.program->built;
  built.launch.words.emplace(built.launch.words.begin() + 1, flag);
  return with_build(submission, std::move(built));
}

Program rebuilt(const Program& program, const BuildOptions& options) {
  if (!program.job) throw SetupError("it has no source file");
  Program again{.language = program.language, .scratch = std::make_shared<ScratchFolder>()};
  const BuildJob& job =
      again.job.emplace(BuildJob{program.job->name, program.job->source, options, *again.scratch});
  again.built = build_in_scratch(*program.language, job);
  return again;
}

bool names_a_program(std::string_view name) {
  return name.starts_with("cmd:") || name.starts_with("git:") || language_of(name) != nullptr;
}

Submission load_submission(const std::string& name, const BuildOptions& options, const Rules& rules,
                           const OracleOptions& oracle) {
  if (names_a_program(name)) {
    const auto load = name.starts_with("cmd:") ? load_command : load_file;
    return naming_errors(name, [&] { return load(name, options); });
  }
  if (auto built_in = find_built_in(name, rules, oracle)) return std::move(*built_in);
  Words known{std::string(oracle_name)};
  for (const Solver& solver : solvers()) known.push_back(solver.name);
  for (const Fault& fault : faults()) known.emplace_back(fault.name);
  throw Error(fmt::format("{} is not {}, a built-in solver or fault, git:REV:PATH or cmd:COMMAND{}",
                          in_quotes(name), known_source_files(), suggestion(name, known)));
}

}  // namespace shisen
