#include "bench/google_benchmark.hpp"
#include "board/text.hpp"
#include "cli/commands/reports.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/sets.hpp"
#include "cli/options/solutions.hpp"
#include "cli/present/bench_table.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/progress.hpp"
#include "cli/terminal.hpp"
#include "crosscheck/built_in.hpp"

namespace shisen::cli {
namespace {

// Named solutions are timed beside the tuned solver and the reference; with none, all are timed.
std::vector<Contestant> read_field(const Arguments& arguments) {
  std::vector<Contestant> field = read_solutions(arguments.operands(), arguments);
  const Rules rules = read_rules(arguments);
  std::vector<Contestant> company = exact_solvers(rules);
  std::erase_if(company, [&](const Contestant& solver) {
    return solver.name != default_solver_name(rules) && solver.name != "ordered-map";
  });
  if (arguments.operands().empty()) company = read_solutions({std::string(oracle_name)}, arguments);
  for (const Contestant& solver : company) {
    if (std::ranges::count(field, solver.name, &Contestant::name) == 0) field.push_back(solver);
  }
  return field;
}

BenchResult measure(std::span<const Contestant> field, std::span<const BoardSet> sets,
                    BenchOptions options) {
  ProgressBar bar("bench");
  options.on_progress = [&](std::size_t done, std::size_t total) { bar.show_steps(done, total); };
  return run_benchmarks(field, sets, options);
}

}  // namespace

Report bench_report(const Arguments& arguments) {
  const Rules rules = read_rules(arguments);
  const BenchOptions options{.seconds_a_sample =
                                 arguments.decimal("min-time", {0, 3600, true}).value_or(0.15)};
  const std::vector<Contestant> field = read_field(arguments);
  const std::vector<BoardSet> sets =
      read_sets(arguments, /*with_scaling=*/arguments.operands().empty());
  const BenchResult result = measure(field, sets, options);

  const Environment environment = this_environment();
  Report report{result.failures.empty() ? ExitCode::ok : ExitCode::finding,
                json_header("bench", rules, read_seed(arguments).value_or(default_bench_seed))};
  report.json["options"] = {{"min_time", options.seconds_a_sample}};
  report.json["verdict"] = result.failures.empty() ? "pass" : "fail";
  report.json["environment"] = json_of(environment);
  report.json.update(json_of(result.measurements, sets));
  report.json["failures"] = Json::array();
  report.text = fmt::format(
      "{}; {}, {} build; vectors: {}\nEvery timed answer is checked against the oracle.\n{}",
      printable(environment.machine()), environment.compiler, environment.build_type,
      environment.backend, draw_measurements(result.measurements, sets));
  for (const WrongWhileTimed& wrong : result.failures) {
    const ReportedFailure failure{diagnose(wrong, rules)};
    report.json["failures"].push_back(json_of(failure));
    report.text += "\n" + describe_failure(failure);
  }
  return report;
}

Command bench_command() {
  return {
      "bench",
      "[SOLUTION...]",
      "time solutions on seeded sets of 100x100 boards",
      "With no SOLUTION, every built-in solver and the oracle. Answers are verified first, and a\n"
      "wrong solution gets no time. The timed span is rows of strings in, answer string out.",
      {set_options(),
       {{"min-time", "SECONDS", "time to spend on each sample (default: 0.15)"}, json_option},
       rules_options(),
       solution_options()},
      {"shisen bench", "shisen bench restart --sets chain,walled-1000"},
      [](const Arguments& arguments) { return deliver(bench_report(arguments), arguments); }};
}

}  // namespace shisen::cli
