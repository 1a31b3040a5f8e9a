// C++: the file is compiled with workers/adapter.cpp behind it, and linked with workers/worker.cpp.

#include "harness/languages/cpp.hpp"

#include <algorithm>
#include <future>

#include "harness/fingerprint.hpp"
#include "harness/worker_sources.hpp"

namespace shisen {
namespace cpp {
namespace {

// The fewer names come in, the fewer can clash with the user's own.
constexpr std::string_view few_headers = "string vector";
constexpr std::string_view many_headers =
    "algorithm array bitset climits cmath cstdint cstdio cstring functional iostream list map "
    "memory numeric queue set sstream stack string tuple unordered_map unordered_set vector";
constexpr double sanitizer_slowdown = 5;
constexpr std::uint64_t sanitizer_mib = 256;

struct Dialect {
  std::string_view standard;
  std::string_view added_headers;
};

// Tried in turn, the file as it is first. C++14 is for globals named `size` or `data`.
constexpr std::array dialects{
    Dialect{"-std=gnu++17", ""},           Dialect{"-std=gnu++17", few_headers},
    Dialect{"-std=gnu++17", many_headers}, Dialect{"-std=gnu++20", ""},
    Dialect{"-std=gnu++20", many_headers}, Dialect{"-std=gnu++14", ""}};

// Each as "FILE:LINE:COLUMN".
std::set<std::string_view> errors_in(std::string_view messages) {
  std::set<std::string_view> places;
  for (const std::string_view line : split(messages, '\n')) {
    if (contains(line, "error: ")) places.insert(line.substr(0, line.find(": ")));
  }
  return places;
}

// Of the messages for each dialect, the first with no error that more headers would mend.
const std::string& with_only_real_errors(const Words& messages) {
  const std::string& with_all_headers = messages[2];
  for (const std::string& each : messages) {
    if (std::ranges::includes(errors_in(with_all_headers), errors_in(each))) return each;
  }
  return with_all_headers;
}

// GCC names the header that a missing name is in. Failing that, any that the file seems to use.
Warning added_headers(const BuildJob& job, const Words& messages, std::string_view headers) {
  const std::string source = read_file(job.source);
  Words named;
  Words used;
  for (const std::string_view name : split(headers, ' ')) {
    const std::string header = fmt::format("<{}>", name);
    if (contains(source, header)) continue;
    if (contains(join(messages, ""), "#include " + header)) named.push_back(header);
    if (contains(source, fmt::format("{}<", name)) ||
        (name == "string" && contains(source, name))) {
      used.push_back(header);
    }
  }
  std::ranges::copy_if(used, std::back_inserter(named),
                       [named](auto& header) { return std::ranges::count(named, header) == 0; });
  const std::string what =
      named.empty() ? tr("standard headers, or using namespace std") : join(named, ", ");
  return {"added-headers", tr("it compiles only with {} added, which the judge will not do", what)};
}

// Sets the recipe that worked.
void compile_solution(const BuildJob& job, const Words& flags, Built& built) {
  const fs::path& scratch = job.scratch.path();
  const fs::path adapter =
      job.scratch.add("adapter.cpp", job.options.is_strategy ? workers::strategy_adapter_cpp
                                                             : workers::adapter_cpp);
  Words messages;
  for (const auto& [standard, headers] : dialects) {
    built.recipe = {std::string(standard)};
    if (!headers.empty()) {
      replace_file(
          scratch / "prelude.hpp",
          "#include <" + join(split(headers, ' '), ">\n#include <") + ">\nusing namespace std;\n");
      built.recipe.insert(built.recipe.end(), {"-include", scratch / "prelude.hpp"});
    }
    const ProgramOutput result =
        compile(job, built.recipe, flags,
                {"-include", job.source, "-c", adapter, "-o", scratch / "solution.o", "-MMD", "-MF",
                 scratch / "headers"});
    if (result.exit_status.is_success()) {
      if (!headers.empty()) built.warnings.push_back(added_headers(job, messages, headers));
      return;
    }
    messages.push_back(result.errors);
  }
  const std::string& shown = with_only_real_errors(messages);
  const auto errors = errors_in(shown);
  if (!errors.empty() &&
      std::ranges::all_of(errors, [&](auto line) { return line.starts_with(adapter.string()); })) {
    if (job.options.is_strategy) {
      throw SetupError(
          "there is no function int choose(vector<string> board, vector<array<int, 4>> moves)");
    }
    throw SetupError("there is no function string solution(int m, int n, vector<string> board)",
                     "script");
  }
  throw compile_error(job, shown);
}

Built build_worker(const BuildJob& job) {
  const fs::path& scratch = job.scratch.path();
  const Words flags = job.options.sanitize ? sanitizer_flags() : Words();
  const auto require_success = [&](const ProgramOutput& result) {
    if (!result.exit_status.is_success()) throw compile_error(job, result.errors);
  };
  job.scratch.add("serve.hpp", workers::serve_hpp);
  const fs::path worker = job.scratch.add("worker.cpp", workers::worker_cpp);
  auto worker_object = std::async(std::launch::async, [&] {
    return compile(job, {std::string(dialects[0].standard)}, flags,
                   {"-w", "-c", worker, "-o", scratch / "worker.o"});
  });
  Built built{{.words = {scratch / "worker"}}, job.options.limits};
  compile_solution(job, flags, built);
  require_success(worker_object.get());

  Words link{scratch / "solution.o", scratch / "worker.o", "-Wl,--wrap=main", "-o",
             scratch / "worker"};
  for (const std::string& source : job.options.sources) link.push_back(fs::absolute(source));
  // A worker starts for each block, and in half the time if it need not load the C++ library. Not
  // every system has that as an archive.
  const Words self_contained{built.recipe[0], "-static-libstdc++", "-static-libgcc"};
  if (job.options.sanitize || !compile(job, self_contained, flags, link).exit_status.is_success()) {
    require_success(compile(job, {built.recipe[0]}, flags, link));
  }
  return built;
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
  // The last level of optimisation is the one that counts.
  if (std::ranges::count_if(flags, [](auto& flag) { return flag.starts_with("-O"); }) > 1)
    flags.erase(flags.begin());
  // A revision's own headers lie in a scratch folder, which has another name on each run.
  return {version_of(job.options.cxx),
          replace_all(join(flags, " "), (job.scratch.path() / "tree/").string(), "")};
}

// The compiler, the libraries among the flags, and the headers that only the flags lead to.
Fingerprint fingerprint_of(const BuildJob& job) {
  // GCC opens with the name that it was called by, and c++ is g++.
  const std::string line = version_of(job.options.cxx);
  Fingerprint fingerprint{{"compiler", printable(line.substr(line.find(' ') + 1))}};
  for (const std::string& word : job.options.cxx) {
    if (word.starts_with('-')) fingerprint["compiler flags"] += printable(word) + " ";
  }
  add_named_code(fingerprint, join(job.options.cxx, " ", shell_word));
  for (const std::string& flag : job.options.cxxflags) {
    add_code(fingerprint, flag);
    for (const std::string& library : job.options.cxxflags) {
      if (!flag.starts_with("-L") || !library.starts_with("-l")) continue;
      for (const char* kind : {".a", ".so"}) {
        add_code(fingerprint, flag.substr(2) + "/lib" + library.substr(2) + kind);
      }
    }
  }
  if (!fs::exists(job.scratch.path() / "headers")) return fingerprint;
  // A rule for make, in which a space inside a name has a backslash before it.
  const std::string rule =
      replace_all(replace_all(read_file(job.scratch.path() / "headers"), "\n", " "), "\\ ", "\n");
  for (const std::string_view word : split(rule, ' ')) {
    const fs::path header = replace_all(std::string(word), "\n", " ");
    std::error_code absent;
    if (header.parent_path() != job.scratch.path() && !fs::equivalent(header, job.source, absent)) {
      add_code(fingerprint, header);
    }
  }
  return fingerprint;
}

Built build_cpp(const BuildJob& job) {
  require_tool(job.options.cxx.at(0), "g++");
  Built built = build_worker(job);
  collect_includes(job.source, built.other_sources);
  built.fingerprint = fingerprint_of(job);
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

Words sanitizer_flags() {
  return {"-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
          "-D_GLIBCXX_ASSERTIONS"};
}

// The user's flags come last, so that they win, and so that libraries follow what needs them.
ProgramOutput compile(const BuildJob& job, const Words& recipe, const Words& flags,
                      const Words& inputs) {
  Words words = job.options.cxx;
  for (const Words& part :
       {Words{"-O2", "-fsigned-char", "-pthread"}, recipe, flags, inputs, job.options.cxxflags}) {
    words.insert(words.end(), part.begin(), part.end());
  }
  return run_program({words, {"TMPDIR=" + job.scratch.path().string(), "LC_ALL=C.UTF-8"}});
}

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
    .review = cpp::review,
    .keep = cpp::keep,
    .test_formats = cpp::cpp_tests};

}  // namespace shisen
