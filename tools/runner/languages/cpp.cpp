// C++: the file is compiled with workers/adapter.cpp behind it, and linked with workers/worker.cpp.

#include "tools/runner/languages/cpp.hpp"

#include <algorithm>

#include "tools/notation/writer.hpp"
#include "tools/runner/fingerprint.hpp"
#include "tools/runner/installed.hpp"

namespace shisen {
namespace cpp {
namespace {

constexpr double sanitizer_slowdown = 5;
constexpr std::uint64_t sanitizer_mib = 256;

// False for the worker's own files, and for a word that names no file.
bool is_users_file(const fs::path& file, const BuildJob& job) {
  std::error_code absent;
  return file.parent_path() != job.folder() && file != copy_of_source(job) &&
         fs::is_regular_file(file, absent);
}

// The headers and libraries that the compiler and the linker say that they read.
std::set<fs::path> inputs_of(const BuildJob& job, const Dialect& dialect,
                             std::string_view link_trace) {
  std::string rules = read_file(job.folder() / "headers");
  for (const std::string& source : job.options.sources) {
    rules += compile(job, dialect.without_prelude(), {}, {"-M", source}).output;
  }
  Strings named = files_in_rule(rules);
  append(named, files_in_trace(link_trace));
  std::set<fs::path> inputs = files_named_in(join(job.options.cxx, " "));
  for (const fs::path file : named) {
    if (is_users_file(file, job) && !is_of_the_system(file)) inputs.insert(file);
  }
  return inputs;
}

// If shisen's own half does not compile, the solution is not to blame.
void compile_worker(BuildJob job, const Strings& compiler, const Strings& flags) try {
  // Other compilers link this object too, so it must hold machine code.
  std::erase_if(job.options.cxxflags, [](auto& flag) { return flag.starts_with("-flto"); });
  own_object(job, compiler, flags, "worker.cpp", job.folder());
} catch (const CompileError& error) {
  throw SetupError(
      fmt::format("no solution can be built with these tools and options:\n{}", error.what()));
}

// The output is the linker's list of the files that it read.
ProgramOutput link_and_trace(const BuildJob& job, const Dialect& dialect) {
  const auto link_with = [&](const Strings& flags) {
    return link_worker(job, dialect, flags, {job.folder() / "worker.o", "-Wl,--trace"},
                       job.folder());
  };
  if (job.options.sanitize) return link_with(sanitizer_flags());
  // A worker starts for each block, and in half the time if it need not load the C++ library. Not
  // every system has that as an archive.
  const ProgramOutput linked = link_with({"-static-libstdc++", "-static-libgcc"});
  return linked.exit_status.is_success() ? linked : link_with({});
}

// A file that only declares the function, as a test does, compiles but does not link.
void require_a_definition(const BuildJob& job, std::string_view link_errors) {
  if (!contains(link_errors, "solution") || !find_program("nm")) return;
  const std::string missing = run_program({{"nm", "-u", job.folder() / "solution.o"}}).output;
  if (job.options.sources.empty() && contains(missing, " _Z8solution")) {
    throw NoSolution(tr("it declares the function solution, but does not define it"));
  }
}

// The files that one names in quotes, and those that they name.
void collect_includes(const fs::path& file, std::vector<fs::path>& found) {
  const std::string text = read_file(file);
  for (const std::string_view line : split(text, '\n')) {
    const auto parts = split(line, '"');
    if (parts.size() < 3 || !trimmed(line).starts_with('#') || !contains(parts[0], "include")) {
      continue;
    }
    const fs::path header = (file.parent_path() / parts[1]).lexically_normal();
    if (!fs::is_regular_file(header) || std::ranges::count(found, header) > 0) continue;
    found.push_back(header);
    collect_includes(header, found);
  }
}

std::optional<Script> cpp_script(const BuildJob& job) {
  if (!source_has_any(job, "cin>,cin.get,(cin,::cin,scanf,getchar,stdin")) return std::nullopt;
  const std::string program = source_word(job, ".out");
  return Script{fmt::format("c++ -O2 {} -o {}", source_word(job), program), program};
}

}  // namespace

// A space inside a name has a backslash before it.
Strings files_in_rule(const std::string& rule) {
  const std::string text = replace_all(replace_all(rule, "\n", " "), "\\ ", "\n");
  Strings files;
  for (const std::string_view word : split(text, ' ')) {
    files.push_back(
        replace_all(replace_all(replace_all(std::string(word), "\n", " "), "\\#", "#"), "$$", "$"));
  }
  return files;
}

// GNU ld names an archive by itself. Other linkers write "ARCHIVE(MEMBER)", and the member is a
// file of its own only if the archive is thin.
Strings files_in_trace(std::string_view link_trace) {
  Strings files;
  for (const std::string_view line : split(link_trace, '\n')) {
    const std::size_t member = line.ends_with(')') ? line.rfind('(') : npos;
    const std::string file = files.emplace_back(line.substr(0, member));
    if (member != npos && fs::is_regular_file(file) && read_start(file, 7) == "!<thin>") {
      files.emplace_back(line.substr(member + 1, line.size() - member - 2));
    }
  }
  return files;
}

std::string quote(const Board& board) { return "solution(" + as_arguments(board, "{", "}") + ");"; }

Program worker_program(const BuildJob& job) {
  const BuildOptions& options = job.options;
  Program program = job.worker(
      {.words = {job.folder() / "worker"}, .stack_bytes = native_stack_bytes}, Runtime::native);
  program.is_sanitized =
      options.sanitize ||
      contains(join(options.cxx, " ") + join(options.cxxflags, " "), "-fsanitize=");
  if (!program.is_sanitized) {
    // A sanitizer reserves terabytes of address space, so it cannot start under this limit.
    program.launch.max_data_bytes = options.limits.max_data_bytes();
    return program;
  }
  append(program.launch.environment,
         {"ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:quarantine_size_mb=32",
          "UBSAN_OPTIONS=abort_on_error=1"});
  program.limits.call_seconds *= sanitizer_slowdown;
  program.limits.extra_mib = sanitizer_mib;
  return program;
}

// If Clang cannot build the file, GCC decides, and the review says so.
CppBuild::CppBuild(BuildJob job) : Build(std::move(job)) {
  write_sources(job_, bytes_);
  program_ = worker_program(job_);
  if (job_.options.follows_the_judge && job_.options.cxx.empty()) ask_to_install("judges-clang");
  const std::vector<Strings> compilers = compilers_for(job_.options);
  for (const Strings& compiler : compilers) {
    try {
      build_with(compiler);
      return;
    } catch (const NoSolution&) {
      throw;
    } catch (const SetupError&) {
      if (&compiler == &compilers.back()) throw;
    }
  }
}

void CppBuild::build_with(const Strings& compiler) {
  if (!find_program(compiler.at(0))) {
    throw missing_tool(compiler[0], contains(compiler[0], "clang") ? "clang" : "g++");
  }
  const Strings flags = job_.options.sanitize ? sanitizer_flags() : Strings();
  const Dialect likeliest = likeliest_dialect(job_, compiler, bytes_);
  auto solution = std::async(std::launch::async, compile_solution, job_, likeliest, flags);
  compile_worker(job_, compiler, flags);
  if (early_.empty()) start_debug_builds(likeliest);
  const Compiled compiled = solution.get();
  dialect_ = compiled.dialect;
  dialect_warnings_ = compiled.warnings;
  const ProgramOutput linked = link_and_trace(job_, dialect_);
  if (!linked.exit_status.is_success()) {
    require_a_definition(job_, linked.errors);
    throw compile_error(job_, linked.errors);
  }
  inputs_ = inputs_of(job_, dialect_, linked.output);
}

// -MM leaves out the compiler's own headers.
std::vector<fs::path> CppBuild::other_sources() const {
  std::vector<fs::path> headers;
  if (inputs_.empty()) return headers;
  const std::string rule = compile(job_, dialect_, {}, {"-MM", copy_of_source(job_)}).output;
  for (const fs::path file : files_in_rule(rule)) {
    if (is_users_file(file, job_)) headers.push_back(file);
  }
  return headers;
}

std::vector<fs::path> CppBuild::identity_sources() const {
  std::vector<fs::path> headers;
  collect_includes(job_.source, headers);
  return headers;
}

// Stored results name a build by this text, so it must not change. -O2 is left out if the user
// gives a level. The standard is listed even if the user gives another, except in `check`.
Toolchain CppBuild::toolchain() const {
  const BuildOptions& options = job_.options;
  Strings given = options.sanitize ? sanitizer_flags() : Strings();
  std::ranges::copy_if(options.cxx, std::back_inserter(given),
                       [](auto& word) { return word.starts_with('-'); });
  append(given, options.cxxflags);
  const auto is_given = [&](std::string_view start) {
    return std::ranges::any_of(given, [&](auto& flag) { return flag.starts_with(start); });
  };
  Strings flags;
  if (!is_given("-O")) flags.emplace_back("-O2");
  if (!options.follows_the_judge || !is_given("-std=")) flags.push_back(dialect_.standard);
  append(flags, given);

  Strings ask_version = dialect_.compiler;
  ask_version.emplace_back("--version");
  // A revision's own headers lie in a scratch folder, which has another name on each run.
  return {first_line_from(ask_version),
          replace_all(join(flags, " "), (job_.folder() / "tree/").string(), "")};
}

}  // namespace cpp

extern constexpr Language cpp_language{
    .name = "cpp",
    .extensions = ".cpp .cc .cxx",
    .build = build_as<cpp::CppBuild>,
    .quote = cpp::quote,
    .empty_solution =
        "#include <string>\n#include <vector>\n"
        "std::string solution(int, int, std::vector<std::string>) { return {}; }\n",
    .has_strategies = true,
    .as_script = cpp::cpp_script};

}  // namespace shisen
