// C++: the file is compiled with workers/adapter.cpp behind it, and linked with workers/worker.cpp.

#include <algorithm>
#include <future>

#include "harness/fingerprint.hpp"
#include "harness/language.hpp"
#include "harness/worker_sources.hpp"

namespace shisen {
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

class CppBuild {
 public:
  explicit CppBuild(const BuildJob& job) : job_(job) {}

  fs::path make() const {
    job_.scratch.add("serve.hpp", workers::serve_hpp);
    const fs::path worker = job_.scratch.add("worker.cpp", workers::worker_cpp);
    auto harness = std::async(std::launch::async, [&] {
      return compile(dialects[0].standard, {"-w", "-c", worker, "-o", in_scratch("worker.o")});
    });
    const std::string_view standard = compile_solution();
    require_success(harness.get());

    Words link{in_scratch("solution.o"), in_scratch("worker.o"), "-Wl,--wrap=main", "-o",
               in_scratch("worker")};
    for (const std::string& source : job_.options.sources) link.push_back(fs::absolute(source));
    require_success(compile(standard, link));
    return in_scratch("worker");
  }

 private:
  std::string in_scratch(std::string_view name) const { return job_.scratch.path() / name; }

  // The user's flags come last, so that they win, and so that libraries follow what needs them.
  ProgramOutput compile(std::string_view standard, const Words& inputs) const {
    Words words = job_.options.cxx;
    words.insert(words.end(), {std::string(standard), "-O2", "-fsigned-char", "-pthread"});
    if (job_.options.sanitize) {
      words.insert(words.end(), {"-O1", "-g", "-fsanitize=address,undefined",
                                 "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
    }
    words.insert(words.end(), inputs.begin(), inputs.end());
    words.insert(words.end(), job_.options.cxxflags.begin(), job_.options.cxxflags.end());
    return run_program({words, {"TMPDIR=" + job_.scratch.path().string(), "LC_ALL=C.UTF-8"}});
  }

  void require_success(const ProgramOutput& result) const {
    if (!result.exit_status.is_success()) throw compile_error(job_, result.errors);
  }

  // Returns the standard that worked.
  std::string_view compile_solution() const {
    const fs::path adapter = job_.scratch.add("adapter.cpp", workers::adapter_cpp);
    Words messages;
    for (const Dialect& dialect : dialects) {
      Words inputs{"-include", job_.source, "-c",
                   adapter,    "-o",        in_scratch("solution.o"),
                   "-MMD",     "-MF",       in_scratch("headers")};
      if (!dialect.added_headers.empty()) {
        replace_file(in_scratch("prelude.hpp"),
                     "#include <" + join(split(dialect.added_headers, ' '), ">\n#include <") +
                         ">\nusing namespace std;\n");
        inputs.insert(inputs.begin(), {"-include", in_scratch("prelude.hpp")});
      }
      const ProgramOutput result = compile(dialect.standard, inputs);
      if (result.exit_status.is_success()) return dialect.standard;
      messages.push_back(result.errors);
    }
    const std::string& shown = with_only_real_errors(messages);
    const auto errors = errors_in(shown);
    if (!errors.empty() && std::ranges::all_of(errors, [&](auto line) {
          return line.starts_with(adapter.string());
        })) {
      throw SetupError("there is no function string solution(int m, int n, vector<string> board)",
                       "script");
    }
    throw compile_error(job_, shown);
  }

  const BuildJob& job_;
};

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

// The compiler, the libraries among the flags, and the headers that only the flags lead to.
Fingerprint fingerprint_of(const BuildJob& job) {
  Words ask = job.options.cxx;
  ask.emplace_back("--version");
  const std::string version = run_program({ask}).output;
  // GCC opens with the name that it was called by, and c++ is g++.
  const std::string_view line = split(version, '\n')[0];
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
  Built built{{.words = {CppBuild(job).make()}}, job.options.limits};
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

}  // namespace

extern const Language cpp_language{
    .name = "cpp",
    .extensions = ".cpp .cc .cxx",
    .build = build_cpp,
    .quote = [](const Board& board) { return "solution(" + as_arguments(board, "{", "}") + ");"; },
    .empty_solution =
        "#include <string>\n#include <vector>\nstd::string solution(int, int, "
        "std::vector<std::string>) { return {}; }\n",
    .is_native = true};

}  // namespace shisen
