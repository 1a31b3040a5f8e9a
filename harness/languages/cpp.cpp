// C++: the file is compiled with workers/adapter.cpp behind it, and linked with workers/worker.cpp.

#include "harness/languages/cpp.hpp"

#include <algorithm>
#include <future>

#include "harness/fingerprint.hpp"
#include "harness/worker_sources.hpp"

namespace shisen {
namespace cpp {
namespace {

constexpr double sanitizer_slowdown = 5;
constexpr std::uint64_t sanitizer_mib = 256;

// The words of a rule for make, in which a space inside a name has a backslash before it.
Words files_in_rule(const std::string& rule) {
  const std::string text = replace_all(replace_all(rule, "\n", " "), "\\ ", "\n");
  Words files;
  for (const std::string_view word : split(text, ' ')) {
    files.push_back(
        replace_all(replace_all(replace_all(std::string(word), "\n", " "), "\\#", "#"), "$$", "$"));
  }
  return files;
}

// The headers and libraries that the compiler and the linker say that they read.
std::set<fs::path> inputs_of(const BuildJob& job, const Built& built, std::string_view link_trace) {
  std::string rules = read_file(job.scratch.path() / "headers");
  for (const std::string& source : job.options.sources) {
    rules += compile(job, built.compiler, {built.recipe[0]}, {}, {"-M", source}).output;
  }
  Words named = files_in_rule(rules);
  for (const std::string_view line : split(link_trace, '\n')) named.emplace_back(line);
  std::set<fs::path> inputs = files_named_in(join(job.options.cxx, " "));
  for (const fs::path file : named) {
    std::error_code absent;
    const bool is_ours = file.parent_path() == job.scratch.path();
    if (!is_ours && fs::is_regular_file(file, absent) && !is_of_the_system(file))
      inputs.insert(file);
  }
  return inputs;
}

// Returns the linker's list of the files that it read. Throws CompileError.
std::string link_worker(const BuildJob& job, const Built& built, const Words& flags,
                        const fs::path& solution_object) {
  Words link{
      solution_object,      job.scratch.path() / "worker.o", "-Wl,--wrap=main", "-Wl,--trace", "-o",
      built.launch.words[0]};
  for (const std::string& source : job.options.sources) link.push_back(fs::absolute(source));
  // A worker starts for each block, and in half the time if it need not load the C++ library. Not
  // every system has that as an archive.
  if (!job.options.sanitize) {
    const ProgramOutput result = compile(
        job, built.compiler, {built.recipe[0], "-static-libstdc++", "-static-libgcc"}, flags, link);
    if (result.exit_status.is_success()) return result.output;
  }
  const ProgramOutput result = compile(job, built.compiler, {built.recipe[0]}, flags, link);
  if (!result.exit_status.is_success()) throw compile_error(job, result.errors);
  return result.output;
}

Built build_worker(const BuildJob& job, const Words& compiler) {
  require_tool(compiler.at(0), "g++");
  const fs::path& scratch = job.scratch.path();
  const Words flags = job.options.sanitize ? sanitizer_flags() : Words();
  auto worker_object = std::async(std::launch::async, [&] {
    // Other compilers link this object too, so it must hold machine code.
    BuildJob plain = job;
    std::erase_if(plain.options.cxxflags, [](auto& flag) { return flag.starts_with("-flto"); });
    return compile(plain, compiler, {"-std=gnu++17"}, flags,
                   {"-w", "-c", scratch / "worker.cpp", "-o", scratch / "worker.o"});
  });
  Built built{.launch = {.words = {scratch / "worker"}, .stack_bytes = native_stack_bytes},
              .limits = job.options.limits,
              .compiler = compiler};
  compile_solution(job, flags, built);
  if (const ProgramOutput result = worker_object.get(); !result.exit_status.is_success()) {
    throw compile_error(job, result.errors);
  }
  built.inputs = inputs_of(job, built, link_worker(job, built, flags, scratch / "solution.o"));
  return built;
}

// If Clang rejects the file, GCC decides, and the review says so.
Built build_with_first_that_takes_it(const BuildJob& job) {
  job.scratch.add("serve.hpp", workers::serve_hpp);
  job.scratch.add("worker.cpp", workers::worker_cpp);
  const std::vector<Words> compilers = compilers_for(job.options);
  for (std::size_t i = 0;; ++i) {
    try {
      return build_worker(job, compilers[i]);
    } catch (const CompileError&) {
      if (i + 1 == compilers.size()) throw;
    }
  }
}

std::optional<Built> build_with_gcc_too(const BuildJob& job, const Built& built) {
  Built other = built;
  other.compiler = usual_compiler();
  const bool was_chosen = job.options.cxx.empty() && built.compiler != other.compiler;
  if (!was_chosen || job.options.sanitize || !find_program(other.compiler[0])) return std::nullopt;
  const fs::path& scratch = job.scratch.path();
  other.launch.words = {scratch / "other-worker"};
  const Words inputs{"-include", job.source,         "-c", scratch / "adapter.cpp",
                     "-o",       scratch / "other.o"};
  if (!compile(job, other.compiler, other.recipe, {}, inputs).exit_status.is_success()) {
    return std::nullopt;
  }
  try {
    link_worker(job, other, {}, scratch / "other.o");
  } catch (const CompileError&) {
    return std::nullopt;
  }
  other.limits.known_to_start = false;
  return other;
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

std::string version_of(Words compiler) {
  compiler.emplace_back("--version");
  return first_line_from(compiler);
}

Toolchain toolchain_of(const BuildJob& job, const Built& built) {
  Words flags{"-O2", built.recipe.at(0)};
  if (job.options.sanitize) std::ranges::copy(sanitizer_flags(), std::back_inserter(flags));
  std::ranges::copy_if(job.options.cxx, std::back_inserter(flags),
                       [](auto& word) { return word.starts_with('-'); });
  std::ranges::copy(job.options.cxxflags, std::back_inserter(flags));
  const auto is_standard = [](const std::string& flag) { return flag.starts_with("-std="); };
  if (job.options.follows_the_judge && std::ranges::any_of(job.options.cxxflags, is_standard)) {
    flags.erase(flags.begin() + 1);
  }
  // The last level of optimisation is the one that counts.
  if (std::ranges::count_if(flags, [](auto& flag) { return flag.starts_with("-O"); }) > 1)
    flags.erase(flags.begin());
  // A revision's own headers lie in a scratch folder, which has another name on each run.
  return {version_of(built.compiler),
          replace_all(join(flags, " "), (job.scratch.path() / "tree/").string(), "")};
}

Built build_cpp(const BuildJob& job) {
  Built built = build_with_first_that_takes_it(job);
  collect_includes(job.source, built.other_sources);
  // A sanitizer reserves terabytes of address space, so it cannot start under a limit on that.
  if (job.options.sanitize ||
      contains(join(job.options.cxx, " ") + join(job.options.cxxflags, " "), "-fsanitize=")) {
    built.launch.environment = {
        "ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:quarantine_size_mb=32",
        "UBSAN_OPTIONS=abort_on_error=1"};
    built.limits.call_seconds *= sanitizer_slowdown;
    built.limits.runtime_mib = sanitizer_mib;
  } else {
    built.launch.max_data_bytes = data_backstop(built.limits);
  }
  return built;
}

constexpr std::array cpp_tests{TestFormat{
    .name = "cpp", .file_name = "shisen_test.cpp", .write = [](std::span<const TestCase> cases) {
      return fill_test_template(workers::test_cpp_in, cases, "");
    }}};

}  // namespace

}  // namespace cpp

extern constexpr Language cpp_language{
    .name = "cpp",
    .extensions = ".cpp .cc .cxx",
    .build = cpp::build_cpp,
    .quote = [](const Board& board) { return "solution(" + as_arguments(board, "{", "}") + ");"; },
    .empty_solution =
        "#include <string>\n#include <vector>\nstd::string solution(int, int, "
        "std::vector<std::string>) { return {}; }\n",
    .is_native = true,
    .has_strategies = true,
    .toolchain = cpp::toolchain_of,
    .build_debug = cpp::build_debug,
    .build_with_other_compiler = cpp::build_with_gcc_too,
    .review = cpp::review,
    .keep = cpp::keep,
    .test_formats = cpp::cpp_tests};

}  // namespace shisen
