#include "tools/runner/load.hpp"

#include <cstdlib>

#include "base/hash.hpp"
#include "tools/runner/checkout.hpp"
#include "tools/runner/faults/catalogue.hpp"
#include "tools/runner/fingerprint.hpp"

namespace shisen {
namespace {

// The variables that lead a compiler, the loader or Python to someone's own code. They are made
// absolute, since a worker runs in another folder.
Strings callers_search_paths() {
  Strings settings;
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

// `flags` are as the user gave them. Stored files rely on this hash staying as it is.
std::string identity_of(const Build& build, const Strings& flags) {
  const BuildJob& job = build.job();
  std::uint64_t hash = hash_text(build.bytes());
  for (const fs::path& file : build.identity_sources()) hash = hash_text(read_file(file), hash);
  for (const std::string& file : job.options.sources) hash = hash_text(read_file(file), hash);
  for (const std::string& flag : flags) hash = hash_text(flag + " ", hash);
  if (const std::string text = build.generated_text(); !text.empty()) hash = hash_text(text, hash);
  const bool has_sanitizers = job.options.sanitize && build.program().is_sanitized;
  return in_hex(hash) + (has_sanitizers ? "-sanitized" : "");
}

// Throws SetupError if even a solution that does nothing cannot start with the job's options.
void require_working_tools(const BuildJob& job) {
  const Language& language = *job.language;
  BuildJob empty{.name = fmt::format("empty{}", split(language.extensions, ' ')[0]),
                 .language = &language,
                 .options = job.options};
  empty.source = empty.scratch->add(empty.name, language.empty_solution);
  empty.options.sources.clear();
  empty.options.early_builds.clear();
  empty.options.is_strategy = false;
  if (const auto failure = failure_to_start(language.build(empty)->program())) {
    throw SetupError("no solution can start with these options on this machine: " + failure->text);
  }
}

// What to type for a file that reads standard input. Empty for any other.
std::string advice_for_script(const BuildJob& job) {
  const auto as_script = job.language->as_script;
  const auto script = as_script == nullptr || job.checkout ? std::nullopt : as_script(job);
  if (!script) return {};
  return fmt::format("\n{}\n  {}shisen check {}",
                     tr("It reads standard input. If it takes a line \"m n\" and the rows, and "
                        "prints the answer, check it with:"),
                     script->build.empty() ? "" : script->build + "\n  ",
                     shell_word("cmd:" + script->run));
}

// It fills in the job's language.
Submission build_file(BuildJob job) try {
  job.language = builder_of(job.source);
  if (job.language == nullptr) throw refusal_of(job.source);
  if (!fs::is_regular_file(job.source)) throw SetupError(tr("there is no such file"));
  for (const std::string& source : job.options.sources) {
    if (!fs::is_regular_file(source)) throw SetupError("there is no source file " + source);
  }
  // Solutions in several languages can share a command line.
  const Language* own = language_of(job.source) == nullptr ? languages()[0] : job.language;
  std::erase_if(job.options.sources, [&](const std::string& source) {
    return language_of(source) != nullptr && language_of(source) != own;
  });

  if (job.options.stands_alone && job.home.empty()) {
    job.home = job.folder() / "alone";
    fs::create_directory(job.home);
    fs::copy_file(job.source, job.home / job.source.filename());
  }

  Submission submission{{job.name}};
  try {
    submission.build = job.language->build(job);
  } catch (CompileError& error) {
    error.prepend(tr("it does not compile:") + "\n");
    throw;
  }
  // A failure to start is the solution's own only if the tools work.
  Program program = submission.build->program();
  const std::optional<Reply> failure = failure_to_start(program);
  if (failure && job.language->empty_solution.empty()) {
    throw SetupError(tr("it does not start: {}", failure->text) + "\n" + failure->printed);
  }
  if (failure) require_working_tools(job);
  program.has_started = !failure;
  return submission.with_program(std::move(program));
} catch (const NoSolution& error) {
  throw NoSolution(error.what() + advice_for_script(job));
}

// A file may import a module only once it is called. Whether the answer is right is not asked here.
void call_once(const Submission& submission) {
  const Board board = Board::from_slashes("DBA/C*A/CDB");
  submission.start({.max_seconds = slow_seconds})->answer({&board, 1}, [](const Reply&) {
    return false;
  });
}

Submission build_revision(const SolutionName& name, const BuildOptions& given) {
  if (name.path.empty()) throw SetupError("expected git:REV:PATH");
  BuildJob job{.name = name.text};
  // A project may compile whatever it finds, such as a renamed file that git was not yet told of.
  const bool only_ignored = builder_of(name.path) == &cmake_project;
  job.checkout = std::make_shared<Checkout>(name.revision, *job.scratch, only_ignored);
  job.options = job.checkout->translate(given);
  try {
    job.source = job.checkout->find(name.path);
    Submission submission = build_file(job);
    const bool loads_as_it_runs = fs::exists(job.folder() / loaded_listing);
    if (loads_as_it_runs && !given.is_strategy) call_once(submission);
    return submission;
  } catch (SetupError& error) {
    if (const std::size_t lacking = given.sources.size() - job.options.sources.size())
      error.prepend(fmt::format("this revision lacks {}; ", counted(lacking, "source file")));
    for (const std::string& note : job.checkout->notes()) error.prepend(note + "; ");
    throw;
  }
}

Submission load_source(const SolutionName& name, BuildOptions options) {
  options.search_paths = callers_search_paths();
  const auto started = fs::file_time_type::clock::now();
  Submission submission =
      name.is_revision() ? build_revision(name, options)
                         : build_file({.name = name.text, .source = name.path, .options = options});
  submission.identity = identity_of(*submission.build, options.cxxflags);
  submission.file_hashes = hashes_of(files_used_by(*submission.build));
  // A file that was saved during the build counts as changed: either version may have been built.
  for (auto& [file, hash] : submission.file_hashes) {
    std::error_code absent;
    const auto saved = fs::last_write_time(file, absent);
    const bool is_new = saved > started && saved < fs::file_time_type::clock::now();
    if (is_new && !name.is_revision() && submission.is_native()) hash.clear();
  }
  submission.fingerprint = fingerprint_of(submission);
  return submission;
}

Submission load_command(const SolutionName& name, const Limits& limits) {
  if (trimmed(name.command).empty()) throw SetupError("the command is empty");
  const auto scratch = std::make_shared<ScratchFolder>();
  const Program program{.launch = {.words = {"/bin/sh", "-c", name.command},
                                   .environment = {"TMPDIR=" + scratch->path().string()},
                                   .inherits_everything = true},
                        .limits = limits,
                        .runtime = Runtime::command,
                        .scratch = scratch};
  Submission submission = Submission{{name.text}, name.text}.with_program(program);
  submission.file_hashes = hashes_of(files_named_in(name.command));
  submission.fingerprint = fingerprint_of(submission);
  return submission;
}

Submission load_built_in(const std::string& name, const Rules& rules, const OracleOptions& oracle) {
  if (auto built_in = find_built_in(name, rules, oracle)) return std::move(*built_in);
  if (std::error_code absent; fs::is_regular_file(name, absent)) {
    naming_errors(name, [&] { throw refusal_of(name); });
  }
  Strings known{std::string(oracle_name), std::string(plain_oracle_name)};
  for (const Solver& solver : solvers()) known.push_back(solver.name);
  for (const Fault& fault : faults()) known.emplace_back(fault.name);
  throw Error(
      tr("{} is not {}, or a built-in solver or fault", in_quotes(name), known_source_files()) +
      suggestion(name, known));
}

}  // namespace

Submission load_submission(const SolutionName& name, const BuildOptions& options,
                           const Rules& rules, const OracleOptions& oracle) {
  if (name.is_built_in()) return load_built_in(name.text, rules, oracle);
  return naming_errors(name.text, [&] {
    return name.is_command() ? load_command(name, options.limits) : load_source(name, options);
  });
}

Submission rebuilt(const Submission& submission, const BuildOptions& options) {
  const BuildJob& first = submission.build->job();
  Submission again = submission;
  again.build = first.language->build({.name = first.name,
                                       .source = first.source,
                                       .language = first.language,
                                       .options = options,
                                       .checkout = first.checkout});
  return again.with_program(again.build->program());
}

Submission with_text(const Submission& submission, std::string_view text) {
  return build_file(submission.build->job().with_text(text));
}

}  // namespace shisen
