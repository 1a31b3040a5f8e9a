#include "base/text.hpp"
#include "bench/build_revision.hpp"
#include "bench/history/history.hpp"
#include "bench/regression/result_file.hpp"
#include "cli/commands/reports.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/builds.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/outputs.hpp"
#include "cli/options/sets.hpp"
#include "cli/options/solutions.hpp"
#include "cli/present/bench_table.hpp"
#include "cli/present/progress.hpp"
#include "cli/terminal.hpp"
#include "harness/built_in.hpp"

namespace shisen::cli {
namespace {

struct Timed {
  std::vector<Submission> submissions;
  std::map<std::string, std::optional<Revision>> revisions;
};

// Named solutions are timed beside the tuned solver and the reference; with none, all are timed.
Words read_names(const Arguments& arguments) {
  const Rules rules = read_rules(arguments);
  const bool all = arguments.operands().empty();
  Words candidates = arguments.operands();
  for (const Submission& solver : exact_solvers(rules)) {
    if (all || solver.name == default_solver_name(rules) || solver.name == reference_solver) {
      candidates.push_back(solver.name);
    }
  }
  if (all) candidates.emplace_back(oracle_name);
  Words names;
  for (const std::string& name : candidates) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

Timed read_timed(const Arguments& arguments, bool fresh_processes) {
  Timed timed;
  for (const std::string& name : read_names(arguments)) {
    timed.revisions[name] = build_revision();
    if (!fresh_processes && !names_a_program(name)) {
      timed.submissions.push_back(read_solution(name, arguments));
      continue;
    }
    const Program program = read_timed_program(name, arguments);
    timed.submissions.push_back(submission_of(program));
    if (program.source.empty() || !arguments.has("record")) continue;
    timed.revisions[name] = program.revision ? program.revision : revision_of(program.source);
  }
  return timed;
}

BenchResult measure(std::span<const Submission> field, std::span<const BoardSet> sets,
                    BenchOptions options) {
  ProgressBar bar("bench");
  options.on_progress = [&](std::size_t done, std::size_t total) { bar.show_steps(done, total); };
  return run_benchmarks(field, sets, options);
}

HistoryRecord record_of(const BenchResult& result, const Timed& timed,
                        std::span<const BoardSet> sets, const Rules& rules) {
  HistoryRecord record{utc_now(), this_environment(), describe(rules)};
  std::set<std::string> names;
  for (const Submission& each : timed.submissions) names.insert(each.name);
  for (const Measurement& each : result.measurements) {
    if (each.solution == floor_name) continue;
    record.results.push_back({lasting_name(each.solution, names), timed.revisions.at(each.solution),
                              each.set, std::ranges::find(sets, each.set, &BoardSet::name)->hash(),
                              each.boards, each.samples});
  }
  return record;
}

Report report_of(const BenchResult& result, std::span<const BoardSet> sets,
                 const BenchOptions& options, const Arguments& arguments) {
  const Rules rules = read_rules(arguments);
  const Environment environment = this_environment();
  Report report{result.failures.empty() ? ExitCode::ok : ExitCode::finding,
                json_header("bench", rules, read_seed(arguments).value_or(default_bench_seed))};
  report.json["options"] = {{"min_time", options.seconds_per_sample}, {"samples", options.samples}};
  report.json["verdict"] = result.failures.empty() ? "pass" : "fail";
  report.json["environment"] = shisen::json_of(environment);
  report.json.update(json_of(result.measurements, sets));
  report.json["failures"] = Json::array();
  report.text = fmt::format(
      "{}\nEvery timed answer is checked against the oracle.{}\n{}",
      printable(environment.machine() + "; " + environment.build()),
      options.samples > 1 ? fmt::format(" Medians of {} fresh processes.", options.samples) : "",
      draw_measurements(result.measurements, sets));
  for (const WrongWhileTimed& wrong : result.failures) {
    const ReportedFailure failure{diagnose(wrong, rules)};
    report.json["failures"].push_back(json_of(failure));
    report.text += "\n" + describe_failure(failure);
  }
  return report;
}

// `keep` gets the report before any file is written, so that a failed write does not lose it.
void run_bench(const Arguments& arguments, const std::function<void(const Report&)>& keep) {
  const Rules rules = read_rules(arguments);
  const auto out = read_output_path(arguments, "out");
  const auto history = read_output_path(arguments, "record");
  const int samples = arguments.small_whole("samples", 1, 200).value_or(out || history ? 10 : 1);
  const BenchOptions options{
      arguments.decimal("min-time", {0, 3600, true}).value_or(samples > 1 ? 0.03 : 0.15), samples};
  const std::vector<BoardSet> sets =
      read_sets(arguments, /*with_scaling=*/arguments.operands().empty());
  const Timed timed = read_timed(arguments, samples > 1);

  const BenchResult result = measure(timed.submissions, sets, options);
  keep(report_of(result, sets, options, arguments));
  if (history && result.failures.empty()) {
    append_record(*history, record_of(result, timed, sets, rules));
  }
  if (history && !result.failures.empty()) warn("nothing was recorded, since a solution failed");
  if (out) replace_file(*out, result_file_text(result, sets, rules, samples > 1));
}

}  // namespace

Report bench_report(const Arguments& arguments) {
  Report kept;
  run_bench(arguments, [&](const Report& report) { kept = report; });
  return kept;
}

Command bench_command() {
  return {
      "bench",
      "[SOLUTION...]",
      "time solutions on seeded sets of 100x100 boards",
      "With no SOLUTION, every built-in solver and the oracle. Answers are verified first, and a\n"
      "wrong solution gets no time. The timed span is rows of strings in, answer string out.",
      {set_options(),
       {{"samples", "N", "fresh processes for each time (default: 1; 10 with --out or --record)"},
        {"min-time", "SECONDS", "time to spend in the calls of each sample"},
        {"out", "FILE", "write Google Benchmark JSON, for shisen compare"},
        {"record", "HISTORY", "append the results to a history, for shisen report"},
        json_option},
       rules_options(),
       solution_options()},
      {"shisen bench", "shisen bench my.cpp Solution.java --sets chain,walled",
       "shisen bench my.cpp --record history.jsonl"},
      [](const Arguments& arguments) {
        ExitCode code = ExitCode::ok;
        run_bench(arguments, [&](const Report& report) { code = deliver(report, arguments); });
        return code;
      }};
}

}  // namespace shisen::cli
