// The builds of C++ that have checks and no optimisation: to debug it, to replay it, to try edits.

#include <algorithm>

#include "harness/languages/cpp.hpp"
#include "harness/worker_sources.hpp"

namespace shisen::cpp {
namespace {

constexpr std::uint64_t debug_stack_bytes = 512 << 20;
constexpr std::uint64_t debug_extra_mib = 1024;

// Clang before 16 takes `zero` only together with a flag that later ones refuse.
Strings flags_for_unset_locals(const BuildJob& job, const Dialect& dialect, UnsetLocals unset) {
  if (unset == UnsetLocals::positive) return {};
  if (unset == UnsetLocals::garbage) return {"-ftrivial-auto-var-init=pattern"};
  Strings flags{"-ftrivial-auto-var-init=zero"};
  const Strings empty_file{"-w", "-fsyntax-only", "-x", "c++", "/dev/null", "-x", "none"};
  if (!compile(job, dialect.without_prelude(), flags, empty_file).exit_status.is_success()) {
    flags.emplace_back("-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang");
  }
  return flags;
}

Strings debug_flags(const BuildJob& job, const Dialect& dialect, const DebugOptions& options) {
  Strings flags = sanitizer_flags();
  append(flags, flags_for_unset_locals(job, dialect, options.unset_locals));
  append(flags, {options.is_optimised ? "-O1" : "-O0", "-gdwarf-4", "-fno-omit-frame-pointer"});
  return flags;
}

// These flags of the user's would undo those of a debug build.
BuildJob without_optimisation(BuildJob job) {
  std::erase_if(job.options.cxxflags, [](const std::string& flag) {
    return flag.starts_with("-O") || flag.starts_with("-Werror") || flag.starts_with("-flto") ||
           flag == "-static" || flag == "-s";
  });
  return job;
}

// From lines of "FILE:LINE:COLUMN: warning: TEXT [-WFLAG]" about the one file.
std::vector<CompilerWarning> warnings_in(std::string_view messages, const fs::path& file) {
  constexpr std::string_view label = "warning: ";
  const std::string start = file.string() + ":";
  std::vector<CompilerWarning> warnings;
  for (const std::string_view line : split(messages, '\n')) {
    if (!line.starts_with(start) || !contains(line, label)) continue;
    const std::string text(line.substr(line.find(label) + label.size()));
    warnings.push_back(
        {.place = {file, leading_number(line.substr(start.size()))},
         .text = text,
         .unset_variable = text.ends_with("uninitialized]") ? first_quoted_name(text) : ""});
  }
  return warnings;
}

// Returns the compiler's warnings. Throws CompileError.
std::vector<CompilerWarning> make_debug_worker(const BuildJob& job, const Dialect& dialect,
                                               const DebugOptions& options,
                                               const fs::path& folder) {
  const fs::path source = fs::absolute(job.source).lexically_normal();
  const Strings flags = debug_flags(job, dialect, options);
  Strings inputs{"-fsanitize-coverage=trace-pc",
                 "-Wall",
                 "-Wno-sign-compare",
                 "-Wno-char-subscripts",
                 "-Wno-misleading-indentation",
                 "-Wno-unused",
                 "-include",
                 source,
                 "-c",
                 job.folder() / "adapter.cpp",
                 "-o",
                 folder / "solution.o"};
  if (find_clang(dialect.compiler) != nullptr) inputs.emplace_back("-Wconditional-uninitialized");
  const ProgramOutput object = compile(job, dialect, flags, inputs);
  if (!object.exit_status.is_success()) throw compile_error(job, object.errors);

  Strings link{folder / "solution.o",
               job.folder() / "worker.o",
               folder / "debug_worker.cpp",
               "-no-pie",
               "-Wl,--wrap=main",
               "-o",
               folder / "worker"};
  append(link, job.options.sources);
  const ProgramOutput linked = compile(job, dialect.without_prelude(), flags, link);
  if (!linked.exit_status.is_success()) throw compile_error(job, linked.errors);
  return warnings_in(object.errors, source);
}

Strings debug_environment(UnsetLocals unset) {
  Strings environment{
      "ASAN_OPTIONS=symbolize=0:detect_leaks=0:quarantine_size_mb=32:handle_abort=1:"
      "handle_sigill=1:abort_on_error=1:print_legend=0:malloc_context_size=0:"
      "max_malloc_fill_size=1048576",
      "UBSAN_OPTIONS=symbolize=0:print_stacktrace=1:abort_on_error=1"};
  if (unset == UnsetLocals::positive) {
    // The sanitizer would move the variables off the real stack.
    environment[0] += ":detect_stack_use_after_return=0";
    environment.emplace_back("SHISEN_FILL_STACK=1");
  }
  return environment;
}

std::string as_literal(const fs::path& path) {
  return "\"" + replace_all(replace_all(path.string(), "\\", "\\\\"), "\"", "\\\"") + "\"";
}

}  // namespace

DebugBuild CppBuild::debug(const DebugOptions& options, const fs::path& folder) const {
  const fs::path worker = folder / "worker";
  const fs::path scratch = job_.folder();
  const Dialect dialect{debug_compiler(job_.options, dialect_.compiler), dialect_.standard,
                        dialect_.prelude};
  DebugBuild debug{
      .program = job_.worker({.words = {worker},
                              .environment = debug_environment(options.unset_locals),
                              .stack_bytes = debug_stack_bytes},
                             Runtime::native),
      .globals = [=] { return globals_of(worker, scratch); },
      .locate = [=](const Strings& keys) { return lines_at(worker, keys, scratch); },
      .stack_of = [=](const Reply& reply) { return stack_in(reply.printed, worker, scratch); },
      .is_by_gcc = dialect.compiler == usual_compiler()};
  debug.program.is_sanitized = true;
  debug.program.limits.extra_mib = debug_extra_mib;

  replace_file(folder / "debug_worker.cpp", workers::debug_worker_cpp);
  const BuildJob job = without_optimisation(job_);
  try {
    debug.warnings = make_debug_worker(job, dialect, options, folder);
  } catch (const CompileError&) {
    // A static member that has no definition links only when it is optimised away.
    if (options.is_optimised) throw;
    debug.warnings = make_debug_worker(job, dialect, {options.unset_locals, true}, folder);
  }
  return debug;
}

// Unoptimised, which is quickest to build. Its stack is large, since each copy of a statement has
// variables of its own.
Program CppBuild::draft(std::string_view text, bool with_checks) const {
  const BuildJob job = without_optimisation(job_.with_text(text));
  const bool is_sanitized = with_checks || program_.is_sanitized;
  Dialect dialect = dialect_;
  if (is_sanitized) dialect.compiler = debug_compiler(job.options, dialect.compiler);
  Strings flags =
      is_sanitized ? debug_flags(job, dialect, {}) : Strings{"-O0", "-D_GLIBCXX_ASSERTIONS"};
  append(flags, {"-g0", "-w"});
  if (find_clang(dialect.compiler) != nullptr) {
    append(flags, {"-ferror-limit=0", "-fno-spell-checking", "-fno-caret-diagnostics"});
  }
  const fs::path object = job.folder() / "draft.o";
  const fs::path worker = job.folder() / "worker";
  ProgramOutput result =
      compile(job, dialect, flags,
              {"-include", job.source, "-c", job_.folder() / "adapter.cpp", "-o", object});
  if (!result.exit_status.is_success()) throw compile_error(job, result.errors);
  Strings link{object, job_.folder() / "worker.o", "-Wl,--wrap=main", "-o", worker};
  append(link, job.options.sources);
  result = compile(job, dialect.without_prelude(), flags, link);
  if (!result.exit_status.is_success()) throw compile_error(job, result.errors);

  Program program =
      job.worker({.words = {worker},
                  .environment = debug_environment(UnsetLocals::garbage),
                  .max_data_bytes = is_sanitized ? 0 : job.options.limits.max_data_bytes(),
                  .stack_bytes = debug_stack_bytes},
                 Runtime::native);
  program.is_sanitized = is_sanitized;
  program.limits.extra_mib = is_sanitized ? debug_extra_mib : 0;
  return program;
}

Strings CppBuild::keep(std::span<const TestCase> calls, const fs::path& folder) const {
  fs::path source = fs::absolute(job_.source);
  Strings inputs{"-iquote", source.parent_path(), folder / "replay.cpp", "-o", folder / "replay"};
  append(inputs, job_.options.sources);
  // A revision's tree is about to be removed, and the debugger will want the source.
  if (job_.checkout) {
    replace_file(folder / "replay-source.cpp", read_file(source));
    source = "replay-source.cpp";
  }
  const auto line_of = [](const TestCase& call) {
    return fmt::format(R"(  passed &= shisen_call("{}", "{}", {{"{}"}});)", call.name, call.answer,
                       join(call.board.rows, "\", \""));
  };
  replace_file(folder / "replay.cpp",
               fmt::format("#define SOLUTION_FILE {}\n{}", as_literal(source),
                           replace_all(std::string(workers::replay_cpp_in), "CALLS",
                                       join(calls, "\n", line_of))));

  const Dialect checked{debug_compiler(job_.options, dialect_.compiler), dialect_.standard,
                        dialect_.prelude};
  ProgramOutput result = compile(job_, checked, debug_flags(job_, checked, {}), inputs);
  // On a machine without sanitizers, a debugger is still of use.
  if (!result.exit_status.is_success()) result = compile(job_, dialect_, {"-O1", "-g"}, inputs);
  if (!result.exit_status.is_success()) throw compile_error(job_, result.errors);
  return {"gdb", "-ex", "run", folder / "replay"};
}

}  // namespace shisen::cpp
