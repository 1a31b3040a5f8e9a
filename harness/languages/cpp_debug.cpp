// The debug build of C++: sanitizers, library assertions, coverage hooks, and no optimisation.

#include <algorithm>

#include "harness/languages/cpp.hpp"
#include "harness/worker_sources.hpp"

namespace shisen::cpp {
namespace {

constexpr std::uint64_t debug_stack_bytes = 512 << 20;
constexpr std::uint64_t debug_runtime_mib = 1024;

// Clang before 16 takes `zero` only together with a flag that later ones refuse.
Words flags_for_unset_locals(const BuildJob& job, const Words& compiler, UnsetLocals unset) {
  if (unset == UnsetLocals::positive) return {};
  if (unset != UnsetLocals::zero) return {"-ftrivial-auto-var-init=pattern"};
  Words flags{"-ftrivial-auto-var-init=zero"};
  const Words nothing{"-w", "-fsyntax-only", "-x", "c++", "/dev/null", "-x", "none"};
  if (!compile(job, compiler, {}, flags, nothing).exit_status.is_success()) {
    flags.emplace_back("-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang");
  }
  return flags;
}

Words debug_flags(const BuildJob& job, const Words& compiler, const DebugOptions& options) {
  Words flags = sanitizer_flags();
  std::ranges::copy(flags_for_unset_locals(job, compiler, options.unset_locals),
                    std::back_inserter(flags));
  flags.insert(flags.end(),
               {options.is_optimised ? "-O1" : "-O0", "-gdwarf-4", "-fno-omit-frame-pointer"});
  return flags;
}

// A file that Clang rejected is not shown to it again.
std::vector<Words> debug_compilers(const BuildJob& job, const Built& built) {
  if (built.compiler == usual_compiler()) return {built.compiler};
  return sanitizing_compilers_for(job.options);
}

std::string as_literal(const fs::path& path) {
  return "\"" + replace_all(replace_all(path.string(), "\\", "\\\\"), "\"", "\\\"") + "\"";
}

// From "FILE:LINE". Nothing for a library's file, or one of the worker's.
std::optional<Place> users_place(std::string_view text, const fs::path& scratch) {
  const std::size_t colon = text.rfind(':', text.find(" (discriminator"));
  if (colon == npos) return std::nullopt;
  const Place place{fs::path(text.substr(0, colon)).lexically_normal(),
                    leading_number(text.substr(colon + 1))};
  const fs::path folder = place.file.parent_path();
  const bool is_ours = folder == scratch || (folder.parent_path() == scratch &&
                                             folder.filename().string().starts_with("debug"));
  const bool is_library = contains(text, "/include/c++/") || text.starts_with("/usr/include") ||
                          text.starts_with("/usr/lib");
  return place.line == 0 || is_ours || is_library || !fs::exists(place.file) ? std::nullopt
                                                                             : std::optional(place);
}

std::map<std::string, Place> locate(const fs::path& program, const Words& addresses) {
  std::map<std::string, Place> places;
  for (const auto& [address, found] :
       locate_in_source(program, addresses, program.parent_path().parent_path())) {
    places[address] = found.place;
  }
  return places;
}

// Frames look like "#1 0x4025d3  (/path/worker+0x4025d3)". Later stacks are of allocations.
std::vector<Place> stack_in(std::string_view report, const fs::path& program) {
  Words addresses;
  bool has_begun = false;
  for (const std::string_view line : split(report, '\n')) {
    const auto words = split(trimmed(line), ' ');
    if (words[0] == "#0" && std::exchange(has_begun, true)) break;
    if (has_begun && words[0].starts_with('#') && contains(line, program.string())) {
      addresses.emplace_back(words[1]);
    }
  }
  const auto places = locate(program, addresses);
  std::vector<Place> stack;
  for (const std::string& address : addresses) {
    if (places.contains(address)) stack.push_back(places.at(address));
  }
  return stack;
}

// Lines of nm look like "ADDRESS SIZE KIND NAME<TAB>FILE:LINE".
std::vector<Variable> globals_of(const fs::path& program) {
  if (!find_program("nm")) return {};
  const std::string listing =
      run_program({{"nm", "-C", "-S", "-l", "--defined-only", program}}).output;
  std::map<std::string, std::string> guards;
  std::vector<Variable> globals;
  for (const std::string_view line : split(listing, '\n')) {
    const auto halves = split(line, '\t');
    const auto words = split(halves[0], ' ');
    if (words.size() < 4 || words[2].size() != 1 || !is_one_of(words[2][0], "bBdDuV")) continue;
    const std::string name(words[3].begin(), halves[0].end());
    const std::string key = fmt::format("{}:{}", words[0], words[1]);
    const auto place = users_place(halves.back(), program.parent_path().parent_path());
    if (constexpr std::string_view guard = "guard variable for "; name.starts_with(guard)) {
      guards[name.substr(guard.size())] = " " + key;
    } else if (place && halves.size() == 2) {
      globals.push_back({.name = name, .declared = *place, .key = key});
    }
  }
  // With its guard reset too, a static local is constructed again.
  for (Variable& variable : globals) {
    variable.key += guards[variable.name];
    variable.name = replace_all(variable.name, "[abi:cxx11]", "");
    variable.name.erase(0, variable.name.rfind(':') + 1);
  }
  return globals;
}

// Writes the source with its unset locals filled, and lists those in `debug`.
fs::path write_filled_source(const fs::path& source, const fs::path& folder, DebugBuild& debug) {
  const std::string filled = with_filled_locals(source, debug.unset_locals);
  if (debug.unset_locals.empty()) throw SetupError("no local variable was found without a value");
  replace_file(folder / "filled.cpp",
               "extern \"C\" void shisen_fill(const char*, const volatile void*, "
               "__SIZE_TYPE__);\n#line 1 " +
                   as_literal(source) + "\n" + filled);
  return folder / "filled.cpp";
}

// With the compiler and recipe of `debug`. Returns the errors, or nothing if it worked.
std::optional<std::string> try_to_build(const BuildJob& job, const fs::path& compiled,
                                        const DebugOptions& options, DebugBuild& debug) {
  const Built& built = debug.built;
  const fs::path program = built.launch.words[0];
  const fs::path folder = program.parent_path();
  // The user's own level of optimisation would undo ours.
  BuildJob unoptimised = job;
  std::erase_if(unoptimised.options.cxxflags, [](auto& flag) {
    return flag.starts_with("-O") || flag.starts_with("-Werror") || flag.starts_with("-flto") ||
           flag == "-static" || flag == "-s";
  });
  const Words flags = debug_flags(unoptimised, built.compiler, options);
  const ProgramOutput object =
      compile(unoptimised, built.compiler, built.recipe, flags,
              {"-fsanitize-coverage=trace-pc", "-Wall", "-Wno-sign-compare", "-Wno-char-subscripts",
               "-Wno-misleading-indentation", "-Wno-unused", "-iquote",
               fs::absolute(job.source).lexically_normal().parent_path(), "-include", compiled,
               "-c", job.scratch.path() / "adapter.cpp", "-o", folder / "solution.o"});
  if (!object.exit_status.is_success()) return object.errors;
  debug.compiler_warnings = object.errors;

  Words link{folder / "solution.o",
             job.scratch.path() / "worker.o",
             folder / "debug_worker.cpp",
             "-no-pie",
             "-Wl,--wrap=main",
             "-o",
             program};
  link.insert(link.end(), job.options.sources.begin(), job.options.sources.end());
  const ProgramOutput linked = compile(unoptimised, built.compiler, {built.recipe[0]}, flags, link);
  return linked.exit_status.is_success() ? std::nullopt : std::optional(linked.errors);
}

}  // namespace

// For each address, addr2line prints it, and then a name and a place for each inlined call.
std::map<std::string, Cost> locate_in_source(const fs::path& program, const Words& addresses,
                                             const fs::path& scratch) {
  std::map<std::string, Cost> found;
  if (addresses.empty() || !find_program("addr2line")) return found;
  Words words{"addr2line", "-a", "-i", "-f", "-C", "-e", program};
  words.insert(words.end(), addresses.begin(), addresses.end());
  const std::string listing = run_program({words}).output;
  const auto lines = split(listing, '\n');
  auto address = addresses.end();
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if (lines[i].starts_with("0x")) {
      address = address == addresses.end() ? addresses.begin() : address + 1;
      continue;
    }
    const std::string_view function = lines[i++];
    if (const auto place = users_place(lines[i], scratch))
      found.emplace(*address, Cost{std::string(function), *place});
  }
  return found;
}

DebugBuild build_debug(const BuildJob& job, const Built& built, const DebugOptions& options,
                       const fs::path& folder) {
  const fs::path program = folder / "worker";
  replace_file(folder / "debug_worker.cpp", workers::debug_worker_cpp);
  DebugBuild debug{
      .built = built,
      .globals = [=] { return globals_of(program); },
      .locate = [=](const Words& keys) { return locate(program, keys); },
      .stack_of = [=](const Reply& reply) { return stack_in(reply.printed, program); }};
  debug.built.limits.runtime_mib = debug_runtime_mib;
  debug.built.launch = {
      .words = {program},
      .environment = {"ASAN_OPTIONS=symbolize=0:detect_leaks=0:quarantine_size_mb=32:handle_abort="
                      "1:handle_sigill=1:abort_on_error=1:print_legend=0:malloc_context_size=0:max_"
                      "malloc_fill_size=1048576",
                      "UBSAN_OPTIONS=symbolize=0:print_stacktrace=1:abort_on_error=1",
                      "TMPDIR=" + job.scratch.path().string()},
      .folder = job.scratch.path(),
      .stack_bytes = debug_stack_bytes};
  std::ranges::copy(job.options.search_paths, std::back_inserter(debug.built.launch.environment));
  if (options.unset_locals == UnsetLocals::positive) {
    // The sanitizer would move the variables off the real stack.
    debug.built.launch.environment[0] += ":detect_stack_use_after_return=0";
    debug.built.launch.environment.emplace_back("SHISEN_FILL_STACK=1");
  }
  fs::path source = fs::absolute(job.source).lexically_normal();
  if (options.unset_locals == UnsetLocals::chosen)
    source = write_filled_source(source, folder, debug);
  // Every try has all the checks. Some files link only when they are optimised.
  std::optional<std::string> errors;
  for (const Words& compiler : debug_compilers(job, built)) {
    debug.built.compiler = compiler;
    for (const bool is_optimised : std::set{options.is_optimised, true}) {
      errors = try_to_build(job, source, {options.unset_locals, is_optimised}, debug);
      if (!errors) return debug;
    }
  }
  throw compile_error(job, errors.value_or(""));
}

Words keep(const BuildJob& job, const Built& built, std::span<const TestCase> calls,
           const fs::path& folder) {
  // A revision's tree is about to be removed, and the debugger will want the source.
  fs::path source = fs::absolute(job.source);
  Words inputs{"-iquote", source.parent_path(), folder / "replay.cpp", "-o", folder / "replay"};
  if (job.name.starts_with("git:")) {
    replace_file(folder / "replay-source.cpp", read_file(source));
    source = "replay-source.cpp";
  }
  replace_file(
      folder / "replay.cpp",
      "#define SOLUTION_FILE " + as_literal(source) +
          "\n"
          "extern \"C\" const char* __asan_default_options() { return "
          "\"detect_leaks=0:abort_on_error=1\"; }\n"
          "extern \"C\" const char* __ubsan_default_options() { return \"abort_on_error=1\"; }\n" +
          fill_test_template(workers::test_cpp_in, calls, ""));
  inputs.insert(inputs.end(), job.options.sources.begin(), job.options.sources.end());
  const Words compiler = debug_compilers(job, built)[0];
  ProgramOutput result =
      compile(job, compiler, built.recipe, debug_flags(job, compiler, {}), inputs);
  if (!result.exit_status.is_success()) {
    result = compile(job, built.compiler, built.recipe, {"-O1", "-g"}, inputs);
  }
  if (!result.exit_status.is_success()) throw compile_error(job, result.errors);
  return {"gdb", "-ex", "run", folder / "replay"};
}

}  // namespace shisen::cpp
