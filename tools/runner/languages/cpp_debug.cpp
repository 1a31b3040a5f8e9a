// The other builds of a C++ solution: to check it, to replay it, and to try edits.

#include "tools/runner/installed.hpp"
#include "tools/runner/languages/cpp.hpp"
#include "tools/runner/worker_sources.hpp"

namespace shisen::cpp {
namespace {

constexpr std::uint64_t debug_stack_bytes = 512 << 20;
constexpr std::uint64_t debug_extra_mib = 1024;

// These flags of the user's would undo those of a debug build.
BuildJob without_optimisation(BuildJob job) {
  std::erase_if(job.options.cxxflags, [](const std::string& flag) {
    return flag.starts_with("-O") || flag.starts_with("-Werror") || flag.starts_with("-flto") ||
           flag == "-static" || flag == "-s";
  });
  return job;
}

// Valgrind cannot run those instructions.
Strings with_no_avx512(Strings flags) {
#ifdef __x86_64__
  flags.emplace_back("-mno-avx512f");
#endif
  return flags;
}

// Valgrind runs no sanitizer, and garbage in a variable would count as a value.
BuildJob for_valgrind(BuildJob job) {
  for (Strings* words : {&job.options.cxx, &job.options.cxxflags}) {
    std::erase_if(*words, [](const std::string& flag) {
      return flag.starts_with("-fsanitize") || flag.starts_with("-ftrivial-auto-var-init");
    });
  }
  // The user's flags come after shisen's, and may switch those instructions on again.
  if (!job.options.cxxflags.empty()) job.options.cxxflags = with_no_avx512(job.options.cxxflags);
  return without_optimisation(job);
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
        {.place = {file.lexically_normal(), leading_number(line.substr(start.size()))},
         .text = text,
         .unset_variable = text.ends_with("uninitialized]") ? first_quoted_name(text) : ""});
  }
  return warnings;
}

// How a worker differs from the usual one.
struct WorkerRecipe {
  BuildJob job;
  Dialect dialect;
  Strings flags;
  Strings solution_flags;  ///< More, for the solution's file alone.
  Strings parts;           ///< What is linked with it.
};

// Leaves `worker` in the folder, and returns the compiler's messages. Throws CompileError.
std::string make_worker(const WorkerRecipe& recipe, const fs::path& folder) {
  const auto& [job, dialect, flags, solution_flags, parts] = recipe;
  const ProgramOutput object = compile_with_adapter(job, dialect, flags, solution_flags, folder);
  if (!object.exit_status.is_success()) throw compile_error(job, object.errors);
  const ProgramOutput linked = link_worker(job, dialect, flags, parts, folder);
  if (!linked.exit_status.is_success()) throw compile_error(job, linked.errors);
  return object.errors;
}

// A static member that has no definition links only when it is optimised away.
std::string make_unoptimised_worker(WorkerRecipe recipe, const fs::path& folder) {
  try {
    return make_worker(recipe, folder);
  } catch (const CompileError&) {
    recipe.flags.emplace_back("-O1");
    return make_worker(recipe, folder);
  }
}

// The first try has the precompiled headers, and gold, which links in half the time. An error
// counts only without those, so that they can never be to blame for one.
std::string make_checking_worker(WorkerRecipe recipe, const fs::path& folder) {
  if (recipe.dialect.opening.empty()) return make_unoptimised_worker(recipe, folder);
  try {
    WorkerRecipe quick = recipe;
    if (find_program("ld.gold")) quick.parts.emplace_back("-fuse-ld=gold");
    return make_worker(quick, folder);
  } catch (const CompileError&) {
    recipe.dialect.opening.clear();
    return make_unoptimised_worker(recipe, folder);
  }
}

Program debug_program(const BuildJob& job, Strings command) {
  Program program =
      job.worker({.words = std::move(command), .stack_bytes = debug_stack_bytes}, Runtime::native);
  program.limits.extra_mib = debug_extra_mib;
  return program;
}

Program sanitized_program(const BuildJob& job, const fs::path& worker) {
  Program program = debug_program(job, {worker});
  program.is_sanitized = true;
  append(program.launch.environment,
         {"ASAN_OPTIONS=symbolize=0:detect_leaks=0:quarantine_size_mb=32:handle_abort=1:"
          "handle_sigill=1:abort_on_error=1:print_legend=0:malloc_context_size=0:"
          "max_malloc_fill_size=1048576",
          "UBSAN_OPTIONS=symbolize=0:print_stacktrace=1:abort_on_error=1"});
  return program;
}

Strings under_memcheck(const fs::path& program) {
  return {"valgrind",
          "--command-line-only=yes",
          "--quiet",
          "--vgdb=no",
          "--leak-check=no",
          "--read-inline-info=no",
          "--keep-stacktraces=none",
          "--show-mismatched-frees=no",
          "--error-exitcode=9",
          "--exit-on-first-error=yes",
          fmt::format("--error-markers={},", memcheck_marker),
          fmt::format("--main-stacksize={}", debug_stack_bytes),
          fmt::format("--max-stackframe={}", debug_stack_bytes),
          program};
}

Dialect for_sanitizers(const BuildJob& job, const Dialect& dialect) {
  return dialect.with_compiler(debug_compiler(job.options, dialect.compiler));
}

DebugBuild build_checked(DebugKind kind, const BuildJob& job, const Dialect& dialect,
                         const fs::path& folder) {
  WorkerRecipe recipe{
      .job = without_optimisation(job),
      .dialect = for_sanitizers(job, dialect),
      .flags = checked_flags(kind),
      .solution_flags = {"-fsanitize-coverage=trace-pc", "-Wall", "-Wno-sign-compare",
                         "-Wno-char-subscripts", "-Wno-misleading-indentation", "-Wno-unused"}};
  const Strings& compiler = recipe.dialect.compiler;
  recipe.parts = {job.folder() / "worker.o", "-no-pie",
                  own_object(recipe.job, compiler, recipe.flags, "debug_worker.cpp", folder)};
  if (find_clang(compiler) != nullptr) {
    recipe.solution_flags.emplace_back("-Wconditional-uninitialized");
  }
  const std::string messages = make_checking_worker(recipe, folder);
  DebugBuild debug = checked_worker(kind, job, folder);
  debug.warnings = warnings_in(messages, fs::absolute(job.source));
  return debug;
}

DebugBuild build_for_memcheck(const BuildJob& job, const Dialect& dialect, const fs::path& folder) {
  const BuildJob plain = for_valgrind(job);
  const BuildOptions& given = job.options;
  const bool has_plain_worker = !given.sanitize && given.cxxflags.empty() && given.cxx.size() <= 1;
  const fs::path own_half = job.folder() / (has_plain_worker ? "worker.o" : "worker.cpp");
  const WorkerRecipe recipe{
      .job = plain,
      .dialect = given.cxx.empty() ? dialect : dialect.with_compiler(plain.options.cxx),
      .flags = checked_flags(DebugKind::memcheck),
      .parts = {own_half, "-no-pie"}};
  make_checking_worker(recipe, folder);
  return checked_worker(DebugKind::memcheck, job, folder);
}

DebugBuild build_with_gcc(const BuildJob& job, const Dialect& dialect, const fs::path& folder) {
  const Dialect gcc = dialect.with_compiler(usual_compiler());
  const bool shisen_chose_clang = job.options.cxx.empty() && dialect.compiler != gcc.compiler;
  if (!shisen_chose_clang || !find_program(gcc.compiler[0])) {
    throw SetupError("there is no second compiler to ask");
  }
  const bool is_sanitized = worker_program(job).is_sanitized;
  const fs::path own_half = job.folder() / (is_sanitized ? "worker.cpp" : "worker.o");
  make_worker({.job = job, .dialect = gcc, .parts = {own_half}}, folder);
  const fs::path worker = folder / "worker";
  return with_symbols(debug_program(job, {worker}), worker, job.folder());
}

DebugBuild build_debug(DebugKind kind, const BuildJob& job, const Dialect& dialect,
                       const fs::path& folder) {
  if (kind == DebugKind::gcc) return build_with_gcc(job, dialect, folder);
  if (kind == DebugKind::memcheck) return build_for_memcheck(job, dialect, folder);
  return build_checked(kind, job, dialect, folder);
}

}  // namespace

Strings checked_flags(DebugKind kind) {
  if (kind == DebugKind::memcheck) {
    // This runs in the background, where an installer could not ask for a password.
    if (!find_program("valgrind")) throw missing_tool("valgrind", "valgrind");
    return with_no_avx512({"-O0", "-gdwarf-4", "-w"});
  }
  Strings flags = sanitizer_flags();
  append(flags, {"-ftrivial-auto-var-init=pattern", kind == DebugKind::optimised ? "-O1" : "-O0",
                 "-gdwarf-4", "-fno-omit-frame-pointer"});
  return flags;
}

DebugBuild checked_worker(DebugKind kind, const BuildJob& job, const fs::path& folder) {
  const fs::path worker = folder / "worker";
  Program program =
      kind == DebugKind::memcheck
          ? debug_program(job, under_memcheck(without_debug_information(worker, folder)))
          : sanitized_program(job, worker);
  return with_symbols(std::move(program), worker, job.folder());
}

void write_replay(const fs::path& source, std::span<const ReplayedCall> calls,
                  const fs::path& folder) {
  int number = 0;
  const auto line_of = [&number](const ReplayedCall& call) {
    return fmt::format(R"(  passed &= shisen_call("call {}", "{}", {{"{}"}});)", ++number,
                       call.right_answer, join(call.board.rows, "\", \""));
  };
  replace_file(folder / "replay.cpp",
               fmt::format("#define SOLUTION_FILE \"{}\"\n{}", source.string(),
                           replace_all(std::string(workers::replay_cpp_in), "CALLS",
                                       join(calls, "\n", line_of))));
}

void CppBuild::start_debug_builds(const Dialect& guess) {
  guess_ = guess;
  for (const DebugKind kind : job_.options.early_builds) {
    const fs::path folder = job_.folder() / fmt::format("early-{}", static_cast<int>(kind));
    fs::create_directory(folder);
    early_[kind] = std::async(std::launch::async, build_debug, kind, job_, guess, folder);
  }
}

DebugBuild CppBuild::debug(DebugKind kind, const fs::path& folder) const {
  if (dialect_ == guess_ && early_.contains(kind)) return early_.at(kind).get();
  return build_debug(kind, job_, dialect_, folder);
}

// Unoptimised, which is quickest to build. It needs the large stack of a debug build, since each
// edited copy of a statement has variables of its own.
Program CppBuild::draft(std::string_view text, bool with_checks) const {
  const BuildJob job = without_optimisation(job_.with_text(text));
  write_sources(job, text);
  const bool is_sanitized = with_checks || program_.is_sanitized;
  WorkerRecipe recipe{.job = job,
                      .dialect = is_sanitized ? for_sanitizers(job_, dialect_) : dialect_,
                      .flags = is_sanitized ? checked_flags(DebugKind::checked)
                                            : Strings{"-O0", "-D_GLIBCXX_ASSERTIONS"},
                      .parts = {job_.folder() / "worker.o"}};
  append(recipe.flags, {"-g0", "-w"});
  if (find_clang(recipe.dialect.compiler) != nullptr) {
    recipe.solution_flags = {"-ferror-limit=0", "-fno-spell-checking", "-fno-caret-diagnostics"};
  }
  make_worker(recipe, job.folder());
  if (is_sanitized) return sanitized_program(job, job.folder() / "worker");
  Program program = worker_program(job);
  program.launch.stack_bytes = debug_stack_bytes;
  return program;
}

Strings CppBuild::keep(std::span<const ReplayedCall> calls, const fs::path& folder) const {
  fs::path source = fs::absolute(job_.source);
  Strings inputs{"-iquote", source.parent_path(), folder / "replay.cpp", "-o", folder / "replay"};
  append(inputs, job_.options.sources);
  // A revision's tree is about to be removed, and the debugger will want the source.
  if (job_.checkout) {
    replace_file(folder / "replay-source.cpp", read_file(source));
    source = "replay-source.cpp";
  }
  write_replay(source, calls, folder);

  ProgramOutput result =
      compile(job_, for_sanitizers(job_, dialect_), checked_flags(DebugKind::checked), inputs);
  // On a machine without sanitizers, a debugger is still of use.
  if (!result.exit_status.is_success()) result = compile(job_, dialect_, {"-O1", "-g"}, inputs);
  if (!result.exit_status.is_success()) throw compile_error(job_, result.errors);
  return {"gdb", "-ex", "run", folder / "replay"};
}

}  // namespace shisen::cpp
