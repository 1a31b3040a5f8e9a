#include "tools/cli/options/solutions.hpp"

#include <boost/program_options/parsers.hpp>

#include "base/cores.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/terminal.hpp"

namespace shisen::cli {
namespace {

Shard read_shard(std::string_view option, std::string_view text) {
  const auto parts = split(text, '/');
  if (parts.size() != 2) {
    throw Error(fmt::format("--{} must look like 0/4, not {}", option, in_quotes(text)));
  }
  const std::uint64_t count = WholeNumber{1, max_shards}(fmt::format("{}: N", option), parts[1]);
  const std::uint64_t index = WholeNumber{0, count - 1}(fmt::format("{}: I", option), parts[0]);
  return {.index = index, .count = count};
}

CheckPlan read_plan(std::string_view option, std::string_view text) {
  const std::string name = OneOf{{plan_names.begin(), plan_names.end()}}(option, text);
  return static_cast<CheckPlan>(std::ranges::find(plan_names, name) - plan_names.begin());
}

}  // namespace

Strings read_shell_words(std::string_view option, const std::string& text) {
  try {
    return boost::program_options::split_unix(text);
  } catch (const std::exception& error) {
    throw Error(fmt::format("--{} cannot be split into words: {}", option, error.what()));
  }
}

Strings read_compiler(std::string_view option, const std::string& text) {
  Strings words = find_program(text) ? Strings{text} : read_shell_words(option, text);
  if (words.empty()) throw Error(fmt::format("--{} is empty", option));
  return words;
}

RunSettings CrossCheckArguments::settings(std::uint64_t sample_seed) const {
  return {.setup = {rules, oracle, sample_seed},
          .jobs = jobs,
          .failures_folder = failures_folder,
          .saves_failures = saves_failures};
}

void add_building(OptionTable& table, BuildOptions& build) {
  constexpr std::uint64_t max_mib = 1 << 20;
  table.add_group(OptionGroup::building, [&] {
    table.add({"call-timeout", "SECONDS", "CPU time for one call; five times that with --sanitize"},
              build.limits.call_seconds, positive_seconds);
    table.add({"memory-limit", "MIB", "memory for a solution's process"}, build.limits.memory_mib,
              WholeNumber{16, max_mib});
    table.add({"output-limit", "MIB", "what one call may print"}, build.limits.output_mib,
              WholeNumber{1, max_mib});
    table.add({"cxx", "COMPILER", "the C++ compiler", "c++; for check, the newest Clang"},
              build.cxx, read_compiler);
    table.add({"cxxflags", "FLAGS", "more flags for it, after -O2"}, build.cxxflags,
              read_shell_words);
    table.add_flag({"sanitize", "", "build C++ with AddressSanitizer and UBSan"}, build.sanitize);
    table.add_repeated(
        file_option("source", "another file to compile with the solution; may be repeated"),
        build.sources);
    table.add_text({"target", "NAME", "the library of a CMake project; OLD,NEW if it was renamed",
                    "its only one"},
                   build.target);
    table.add({"cmake-args", "WORDS", "more options for configuring it, such as -DFAST=ON"},
              build.cmake_args, read_shell_words);
    table.add_text({"classpath", "PATH", "libraries for a Java solution"}, build.classpath);
  });
}

void add_plan(OptionTable& table, CheckOptions& options) {
  table.add({"plan", "NAME", "quick, standard or thorough", "standard"}, options.plan, read_plan);
  table.add_flag({"no-sanitize", "", "do not look for undefined behaviour in C++"},
                 options.finds_undefined, false);
  table.exclude("sanitize", {"no-sanitize"});
}

void add_oracle(OptionTable& table, OracleOptions& oracle) {
  table.add_group(OptionGroup::oracle, [&] {
    table.add(
        {"node-budget", "N", "dead ends that the oracle may search before it tries a certificate"},
        oracle.node_budget, WholeNumber{0, endless});
    table.add_flag({"no-proofs", "", "search alone; past --node-budget a board is then undecided"},
                   oracle.proofs, false);
  });
}

void add_cross_checking(OptionTable& table, CrossCheckArguments& arguments) {
  add_jobs(table, arguments.jobs);
  add_rules(table, arguments.rules);
  add_building(table, arguments.build);
  add_oracle(table, arguments.oracle);
  table.add_group(OptionGroup::saving, [&] {
    table.add_text({"failures", "DIR", "where failures are saved"}, arguments.failures_folder);
    table.add_flag({"no-save", "", "do not save a failure"}, arguments.saves_failures, false);
  });
  table.exclude("failures", {"no-save"});
}

void add_jobs(OptionTable& table, int& jobs) {
  jobs = allotted_cores();
  table.add({"jobs", "J", "threads to use", "all available cores"}, jobs, WholeNumber{1, 1024});
}

void add_shard(OptionTable& table, Shard& shard) {
  table.add({"shard", "I/N", "do only part I of N, counted from 0"}, shard, read_shard);
}

Submission load_solution(const SolutionName& name, const SolutionArguments& arguments) {
  Submission submission = load_submission(name, arguments.build, arguments.rules, arguments.oracle);
  for (const std::string& note : submission.notes()) warn(note);
  return submission;
}

Submission load_solution(const std::string& name, const SolutionArguments& arguments) {
  return load_solution(SolutionName::parse(name), arguments);
}

std::vector<Submission> load_solutions(const SolutionArguments& arguments) {
  const Strings& names = arguments.operands;
  require_distinct(names);
  std::vector<Submission> submissions;
  for (const std::string& name : names) submissions.push_back(load_solution(name, arguments));
  if (names.empty()) submissions = exact_solvers(arguments.rules);
  if (!submissions.empty()) return submissions;
  throw Error("no built-in solver is exact under these rules; name a solution, such as greedy");
}

void require_distinct(const Strings& names) {
  for (const std::string& name : names) {
    if (std::ranges::count(names, name) > 1) throw Error(in_quotes(name) + " is named twice");
  }
}

std::string given_flags(const Arguments& arguments, bool (*is_wanted)(const Option&)) {
  std::string text;
  for (const auto& [option, value] : arguments.given) {
    if (!is_wanted(option)) continue;
    text += " --" + option.name;
    if (!value.empty()) text += "=" + shell_word(value);
  }
  return text;
}

std::string solution_flags(const std::string& name, const Arguments& arguments) {
  return shell_word(name) + given_flags(arguments, [](const Option& option) {
           return option.group == OptionGroup::building || option.group == OptionGroup::oracle;
         });
}

}  // namespace shisen::cli
