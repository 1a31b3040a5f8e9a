#include "tools/cli/options/timing.hpp"

#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/solutions.hpp"

namespace shisen::cli {
namespace {

Strings read_names(std::string_view /*option*/, std::string_view text) {
  const auto names = split(text, ',');
  return {names.begin(), names.end()};
}

double read_percent(std::string_view option, std::string_view text) {
  return Decimal{0, 1000}(option, text) / 100;
}

// That build's own `worker` command runs the solver.
SolverOfBuild load_solver_of_build(const fs::path& build, const std::string& solver,
                                   const SolutionArguments& arguments) {
  Launch launch{{build, "worker", solver}};
  const std::string rules = rules_flags(arguments.rules);
  for (const std::string_view word : split(rules, ' ')) {
    if (!word.empty()) launch.words.emplace_back(word);
  }
  Launch question = launch;
  question.words.emplace_back("--describe");
  const ProgramOutput answer = run_program(question);
  if (!answer.exit_status.is_success()) {
    throw SetupError(fmt::format("{} cannot run {}: {}", build.string(), solver,
                                 trimmed(answer.errors.substr(0, 400))));
  }
  return {Submission{{solver}, solver}.with_program({launch, arguments.build.limits}),
          naming_errors(build.string() +
                            " is no build of shisen (Google Benchmark programs need --benchmarks)",
                        [&] { return environment_from(parse_object(answer.output)); })};
}

}  // namespace

void add_sets(OptionTable& table, SetChoice& sets, const std::string& default_sets) {
  table.exclude("boards", {"sets"});
  // The seed of `bisect --wrong` is for its plan, and not for the sets.
  table.add_check([](const Arguments& arguments) {
    if (arguments.has("boards") && arguments.has("seed") && !arguments.has("wrong"))
      throw Error("--boards and --seed cannot be used together");
  });
  table.add({"sets", "A,B", "which sets of boards; see shisen list sets", default_sets}, sets.names,
            read_names);
  add_board_file(table, "the boards of a file, instead of the sets", sets.board_file);
  table.add({"seed", "S", "generate the sets from this seed"}, sets.seed, any_seed);
}

void add_threshold(OptionTable& table, double& threshold) {
  const std::string percent = fmt::format("{:g}", 100 * threshold);
  table.add({"threshold", "PERCENT", "the least change that matters", percent}, threshold,
            read_percent);
}

void add_live_options(OptionTable& table, LiveOptions& options) {
  add_threshold(table, options.threshold);
  table.add_flag({"instructions", "", "count instructions under Valgrind, instead of timing"},
                 options.counts_instructions);
  table.add({"duration", "SECONDS", "stop sampling one comparison after this long"},
            options.seconds, positive_seconds);
}

Loader loader_for(const SolutionArguments& arguments) {
  return {
      .rules = arguments.rules,
      .solution = [arguments](const SolutionName& name) { return load_solution(name, arguments); },
      .solver_of_build =
          [arguments](const fs::path& build, const std::string& solver) {
            return load_solver_of_build(build, solver, arguments);
          }};
}

}  // namespace shisen::cli
