#include <boost/program_options/parsers.hpp>

#include "cli/options.hpp"

namespace shisen::cli {

namespace {

Words read_words(const Arguments& arguments, std::string_view option) {
  try {
    return boost::program_options::split_unix(arguments.text(option).value_or(""));
  } catch (const std::exception& error) {
    throw Error(fmt::format("--{} cannot be split into words: {}", option, error.what()));
  }
}

Submission load(const std::string& name, const BuildOptions& build, const Arguments& arguments) {
  Submission submission =
      load_submission(name, build, read_rules(arguments), read_oracle(arguments));
  for (const std::string& note : submission.notes()) warn(note);
  return submission;
}

}  // namespace

Options solution_options() {
  return {
      {"call-timeout", "SECONDS",
       "CPU time for one call (default: 10; five times that with --sanitize)"},
      {"memory-limit", "MIB", "memory for a solution's process (default: 1024)"},
      {"output-limit", "MIB", "what one call may print (default: 4)"},
      {"cxx", "COMPILER", "the C++ compiler (default: c++; for check, the newest Clang)"},
      {"cxxflags", "FLAGS", "more flags for it, after -O2"},
      {"sanitize", "", "build C++ with AddressSanitizer and UBSan"},
      {"source", "FILE", "another file to compile with the solution; may be repeated", true},
      {"classpath", "PATH", "libraries for a Java solution"},
  };
}

BuildOptions read_build(const Arguments& arguments) {
  constexpr std::uint64_t max_mib = 1 << 20;
  BuildOptions options{.sources = arguments.texts("source"),
                       .classpath = arguments.text("classpath").value_or(""),
                       .sanitize = arguments.has("sanitize")};
  if (const auto cxx = arguments.text("cxx")) {
    options.cxx = find_program(*cxx) ? Words{*cxx} : read_words(arguments, "cxx");
    if (options.cxx.empty()) throw Error("--cxx is empty");
  }
  options.cxxflags = read_words(arguments, "cxxflags");
  Limits& limits = options.limits;
  limits.call_seconds =
      arguments.decimal("call-timeout", some_seconds).value_or(limits.call_seconds);
  limits.memory_mib = arguments.whole("memory-limit", 16, max_mib).value_or(limits.memory_mib);
  limits.output_mib = arguments.whole("output-limit", 1, max_mib).value_or(limits.output_mib);
  return options;
}

Submission read_solution(const std::string& name, const Arguments& arguments) {
  return load(name, read_build(arguments), arguments);
}

Submission read_solution_to_check(const std::string& name, const Arguments& arguments) {
  BuildOptions build = read_build(arguments);
  build.follows_the_judge = true;
  return load(name, build, arguments);
}

const Words& distinct_operands(const Arguments& arguments) {
  const Words& names = arguments.operands();
  for (const std::string& name : names) {
    if (std::ranges::count(names, name) > 1) throw Error(in_quotes(name) + " is named twice");
  }
  return names;
}

std::vector<Submission> read_solutions(const Arguments& arguments) {
  read_build(arguments);  // Bad usage is an error even where it would not matter.
  const Words& names = distinct_operands(arguments);
  std::vector<Submission> submissions;
  for (const std::string& name : names) submissions.push_back(read_solution(name, arguments));
  if (names.empty()) submissions = exact_solvers(read_rules(arguments));
  if (!submissions.empty()) return submissions;
  throw Error("no built-in solver is exact under these rules; name a solution, such as greedy");
}

std::string solution_flags(const std::string& name, const Arguments& arguments) {
  std::string text = shell_word(name);
  for (const Options& group : {solution_options(), oracle_options()}) {
    for (const Option& option : group) {
      for (const std::string& value : arguments.texts(option.name)) {
        text += fmt::format(" --{}{}", option.name, value.empty() ? "" : "=" + shell_word(value));
      }
    }
  }
  return text;
}

}  // namespace shisen::cli
