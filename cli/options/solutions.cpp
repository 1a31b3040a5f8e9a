#include "cli/options/solutions.hpp"

#include <boost/program_options/parsers.hpp>

#include "base/text.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/terminal.hpp"
#include "crosscheck/check/saved_failures.hpp"
#include "harness/faults/catalogue.hpp"
#include "solver/registry.hpp"

namespace shisen::cli {
namespace {

constexpr std::uint64_t max_mib = 1 << 20;

BuildOptions read_build(const Arguments& arguments) {
  BuildOptions options{.sources = arguments.texts("source"),
                       .classpath = arguments.text("classpath").value_or(""),
                       .sanitize = arguments.has("sanitize")};
  options.cxx = arguments.text("cxx").value_or(options.cxx);
  try {
    options.cxxflags = boost::program_options::split_unix(arguments.text("cxxflags").value_or(""));
  } catch (const std::exception& error) {
    throw UsageError(fmt::format("--cxxflags cannot be split into words: {}", error.what()));
  }
  return options;
}

UsageError unknown_solution(const std::string& name) {
  std::vector<std::string> known{std::string(oracle_name)};
  for (const Solver& solver : solvers()) known.push_back(solver.name);
  for (const Fault& fault : faults()) known.emplace_back(fault.name);
  return UsageError{
      fmt::format("{} is not a .cpp, .java or .py file, a built-in solver or fault, git:REV:PATH "
                  "or cmd:COMMAND{}",
                  in_quotes(name), suggestion(name, known))};
}

}  // namespace

Options solution_options() {
  return {
      {"call-timeout", "SECONDS",
       "time for one call (default: 2; five times that with --sanitize)"},
      {"memory-limit", "MIB", "memory for a solution's process (default: 1024)"},
      {"output-limit", "MIB", "what one call may print (default: 4)"},
      {"cxx", "COMPILER", "the C++ compiler (default: c++)"},
      {"cxxflags", "FLAGS", "more flags for it, after -O2"},
      {"sanitize", "", "build C++ with AddressSanitizer and UBSan"},
      {"source", "FILE", "another file to compile with the solution; may be repeated", true},
      {"classpath", "PATH", "libraries for a Java solution"},
  };
}

Options saving_options() {
  return {
      {"failures", "DIR", "where failures are saved (default: shisen-failures)"},
      {"no-save", "", "do not save a failure"},
  };
}

Limits read_limits(const Arguments& arguments) {
  const Limits usual;
  return {arguments.decimal("call-timeout", some_seconds).value_or(usual.call_seconds),
          arguments.whole("memory-limit", 16, max_mib).value_or(usual.memory_mib),
          arguments.whole("output-limit", 1, max_mib).value_or(usual.output_mib)};
}

Program read_program(const std::string& name, const Arguments& arguments) {
  return prepare_program(name, read_build(arguments), read_limits(arguments));
}

Submission read_solution(const std::string& name, const Arguments& arguments) {
  if (names_a_program(name)) return submission_of(read_program(name, arguments));
  auto built_in = find_built_in(name, read_rules(arguments), read_oracle(arguments));
  if (!built_in) throw unknown_solution(name);
  return std::move(*built_in);
}

std::vector<Submission> read_solutions(const std::vector<std::string>& names,
                                       const Arguments& arguments) {
  // Bad usage is an error now, even where it would matter later or not at all.
  read_limits(arguments);
  arguments.exclude("failures", {"no-save"});
  std::vector<Submission> submissions;
  for (const std::string& name : names) {
    if (std::ranges::count(names, name) > 1) throw UsageError(in_quotes(name) + " is named twice");
    submissions.push_back(read_solution(name, arguments));
  }
  if (names.empty()) submissions = exact_solvers(read_rules(arguments));
  if (submissions.empty()) {
    throw UsageError(
        "no built-in solver is exact under these rules; name a solution, such as greedy");
  }
  return submissions;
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

fs::path read_failures_folder(const Arguments& arguments) {
  return arguments.text("failures").value_or("shisen-failures");
}

ReportedFailure keep_failure(Failure failure, const Arguments& arguments) {
  ReportedFailure reported{std::move(failure)};
  // Saved boards are replayed under any rules, so they must be legal under all.
  if (arguments.has("no-save") || read_rules(arguments).copies != judge_rules.copies) {
    return reported;
  }
  try {
    reported.saved = save_failure(read_failures_folder(arguments), reported.failure.calls);
  } catch (const std::system_error& error) {
    warn(fmt::format("the failure was not saved: {}", error.what()));
  }
  return reported;
}

}  // namespace shisen::cli
