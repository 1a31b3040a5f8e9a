#include <cmath>

#include "base/table.hpp"
#include "bench/history/history.hpp"
#include "bench/regression/result_file.hpp"
#include "cli/options.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/progress_bar.hpp"

namespace shisen::cli {
namespace {

// Named solutions are timed beside the tuned solver and the reference; with none, all are timed.
std::vector<Submission> read_timed(const Arguments& arguments, bool fresh_processes) {
  const Rules rules = read_rules(arguments);
  const bool all = arguments.operands().empty();
  Words names = arguments.operands();
  for (const Submission& solver : exact_solvers(rules)) {
    if (all || solver.name == default_solver_name(rules) || solver.name == reference_solver) {
      names.push_back(solver.name);
    }
  }
  if (all) names.emplace_back(oracle_name);
  std::vector<Submission> timed;
  for (const std::string& name : names) {
    if (std::ranges::count(timed, name, &Submission::name) > 0) continue;
    const bool in_process = !fresh_processes && !names_a_program(name);
    timed.push_back((in_process ? read_solution : read_timed_program)(name, arguments));
  }
  return timed;
}

Words cells_of(const Measurement& measurement, const BenchResult& result) {
  const double seconds = median(measurement.samples);
  Words cells{
      measurement.solution, format_seconds(seconds),
      seconds < 0.1 ? with_commas(std::llround(1 / seconds)) : fmt::format("{:.2f}", 1 / seconds),
      fmt::format("{:.3f}", 1e9 * seconds / measurement.set->mean_cells()), "-"};
  if (const auto ratio = result.speed_ratio(measurement)) {
    cells.back() = fmt::format("{:.{}f}x", *ratio, *ratio < 1 ? 2 : 1);
  }
  if (measurement.solution == floor_name) cells.emplace_back("the floor: only reads the cells");
  if (measurement.boards < measurement.set->boards.size()) {
    cells.push_back("slow, so only the first " + counted(measurement.boards, "board"));
  }
  return cells;
}

std::string text_of(const BenchResult& result, std::span<const BoardSet> sets, int samples) {
  const Environment environment = this_environment();
  std::string text =
      fmt::format("{}\nEvery timed answer is checked against the oracle.{}\n",
                  printable(environment.machine() + "; " + environment.build()),
                  samples > 1 ? fmt::format(" Medians of {} fresh processes.", samples) : "");
  for (const BoardSet& set : sets) {
    Table table{{"solution", "per board", "boards/s", "ns per cell",
                 fmt::format("vs {}", reference_solver)}};
    for (const Measurement& measurement : result.measurements) {
      if (measurement.set == &set) table.push_back(cells_of(measurement, result));
    }
    const Size size = set.boards[0].size();
    const bool one_size =
        std::ranges::all_of(set.boards, [&](auto& board) { return board.size() == size; });
    text += fmt::format("\n{}: {}{}\n{}", coloured(printable(set.name), Colour::bold),
                        counted(set.boards.size(), "board"),
                        one_size ? " of " + describe(size) : "", aligned(table, "lrrrrl"));
  }
  return result.failures.empty() ? text : text + "\n" + describe_failures(result.failures);
}

Json json_of(const BenchResult& result, std::span<const BoardSet> sets) {
  Json json{{"verdict", result.verdict().name()},
            {"environment", shisen::json_of(this_environment())}};
  for (const BoardSet& set : sets) {
    json["sets"].push_back(
        {{"name", set.name}, {"boards", set.boards.size()}, {"hash", set.hash()}});
  }
  for (const Measurement& measurement : result.measurements) {
    const double seconds = median(measurement.samples);
    json["results"].push_back({{"solution", measurement.solution},
                               {"set", measurement.set->name},
                               {"boards", measurement.boards},
                               {"seconds_per_board", seconds},
                               {"boards_per_second", 1 / seconds},
                               {"vs_ordered_map", or_null(result.speed_ratio(measurement))},
                               {"samples", measurement.samples}});
  }
  json["failures"] = shisen::json_of(result.failures);
  return json;
}

Report bench(const Arguments& arguments) {
  const auto out = read_output_path(arguments, "out");
  const auto history = read_output_path(arguments, "record");
  const int samples = arguments.small_whole("samples", 1, 200).value_or(out || history ? 10 : 1);
  const auto seconds = arguments.decimal("min-time", {.max = 3600, .excludes_min = true});
  const BenchOptions options{seconds.value_or(samples > 1 ? 0.03 : 0.15), samples};
  const auto sets = std::make_shared<std::vector<BoardSet>>(
      read_sets(arguments, /*with_scaling=*/arguments.operands().empty()));
  const std::vector<Submission> timed = read_timed(arguments, samples > 1);

  ProgressBar bar("bench");
  const BenchResult result = run_benchmarks(timed, *sets, options, bar);

  Json json = json_header("bench", read_rules(arguments), read_seed(arguments, default_bench_seed));
  json["options"] = {{"min_time", options.seconds_per_sample}, {"samples", samples}};
  json.update(json_of(result, *sets));
  // The result points to the sets, so this keeps them alive.
  const auto write_files = [=, kept = sets] {
    if (history && result.failures.empty()) append_record(*history, record_of(result, timed));
    if (history && !result.failures.empty()) warn("nothing was recorded, since a solution failed");
    if (out) replace_file(*out, result_file_text(result, samples > 1));
  };
  return {result.verdict(), json, text_of(result, *sets, samples), write_files};
}

}  // namespace

Command bench_command() {
  return {
      .name = "bench",
      .operands = "[SOLUTION...]",
      .summary = "time solutions on seeded sets of 100x100 boards",
      .details =
          "With no SOLUTION, every built-in solver and the oracle. Answers are verified first, and "
          "a\n"
          "wrong solution gets no time. The timed span is rows of strings in, answer string out.",
      .options = {set_options(),
                  {{"samples", "N",
                    "fresh processes for each time (default: 1; 10 with --out or --record)"},
                   {"min-time", "SECONDS", "time to spend in the calls of each sample"},
                   {"out", "FILE", "write Google Benchmark JSON, for shisen compare"},
                   {"record", "HISTORY", "append the results to a history, for shisen report"},
                   json_option},
                  rules_options(),
                  solution_options()},
      .examples = {"shisen bench", "shisen bench my.cpp Solution.java --sets chain,walled",
                   "shisen bench my.cpp --record history.jsonl"},
      .run = bench};
}

}  // namespace shisen::cli
