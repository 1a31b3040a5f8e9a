#include "bench/summary.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/bench.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/cli/present/fuzz.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/jobs/exhaust.hpp"

namespace shisen::cli {
namespace {

struct SuiteArguments : Arguments {
  std::optional<std::uint64_t> seed;
  int jobs = 1;
  bool verbose = false;

  void declare(OptionTable& table) {
    table.add_flag({"verbose", "", "the full report of each step, and more benchmarks"}, verbose);
    add_seed(table, seed);
    add_jobs(table, jobs);
  }
};

// As `fuzz` or `exhaust` would report it.
Report report_on(const CrossCheckStep& step, const Arguments& arguments) {
  const std::vector<Submission> solvers = exact_solvers(judge_rules);
  const auto& [tally, failures, complete, interrupted] = step.result;
  const Findings findings{tally, failures_of_solvers(failures), complete, interrupted};
  if (step.stream) {
    FuzzOptions options{.stream = *step.stream, .count = step.count};
    options.stream.family = find_family(options.stream.family).id();
    return fuzz_report({run_spec_of(solvers, options), findings, step.seconds}, options, arguments);
  }
  const ExhaustOptions options{.stretch = step.stretch, .pieces = step.pieces};
  return {.json = json_of(ShardResult{run_spec_of(solvers, options, step.count), findings}),
          .text = describe_oracle_work(tally) + "\n" +
                  describe_verdict(findings, name_subject(solvers))};
}

Report suite(const SuiteArguments& arguments) {
  ProgressBar bar("suite");
  const MainJobResult job = run_main_job({.seed = arguments.seed.value_or(draw_seed()),
                                          .jobs = arguments.jobs,
                                          .times_everything = arguments.verbose || arguments.json},
                                         bar);
  Json json = json_header("suite", judge_rules, job.options.seed);
  json["verdict"] = job.verdict().name();
  std::string details;
  const auto add = [&](std::string_view key, const std::string& title, const Report& report) {
    json[key] = report.json;
    details += fmt::format("{}\n\n{}\n", coloured(title, Colour::bold), report.text);
  };
  for (const CrossCheckStep& step : job.steps) {
    add(step.name, "Cross-check on " + step.boards, report_on(step, arguments));
  }
  if (job.times) add("bench", "Benchmark", bench_report(outcome_of(*job.times)));
  return {job.verdict(), json,
          (arguments.verbose ? details : describe_steps(job) + "\n") + describe_outcome(job)};
}

}  // namespace

Command suite_command() {
  return {
      .name = "suite",
      .summary = "cross-check the built-in solvers, then benchmark them; ./run does this",
      .details =
          "Gives random boards to every solver and to the backtracking oracle. If they all agree,\n"
          "Google Benchmark times them on 100x100 boards.",
      .examples = {"shisen suite", "shisen suite --seed 7 --json"},
      .handler = handler_of<SuiteArguments, suite>};
}

}  // namespace shisen::cli
