#include <cmath>

#include "base/table.hpp"
#include "bench/history/history.hpp"
#include "bench/regression/result_file.hpp"
#include "bench/yardstick.hpp"
#include "cli/options.hpp"
#include "cli/present/comparison.hpp"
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
  if (measurement.instructions)
    cells.push_back(counted(std::llround(*measurement.instructions), "instruction"));
  if (measurement.solution == floor_name)
    cells.emplace_back("the lower limit: it only reads the cells");
  if (measurement.boards < measurement.set->boards.size()) {
    cells.push_back("slow, so only the first " + counted(measurement.boards, "board"));
  }
  return cells;
}

using Toolchains = std::map<std::string, Toolchain>;

std::string heading_of(std::span<const Submission> timed, const Toolchains& toolchains,
                       int samples) {
  const Environment environment = this_environment();
  std::string text =
      printable(environment.machine() + "; shisen is a " + environment.build()) + "\n";
  for (const Submission& each : timed) {
    if (names_a_program(each.name))
      text += printable(each.name + ": " + toolchains.at(each.name).describe()) + "\n";
  }
  return text + fmt::format("Every timed answer is checked against the oracle.{}\n",
                            samples > 1 ? " Times are medians over fresh processes." : "");
}

std::string text_of(const BenchResult& result, std::span<const BoardSet> sets) {
  std::string text;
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

Json json_of(const BenchResult& result, std::span<const BoardSet> sets,
             const Toolchains& toolchains) {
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
                               {"samples", measurement.samples},
                               {"instructions", or_null(measurement.instructions)}});
    if (const auto own = toolchains.find(measurement.solution); own != toolchains.end()) {
      json["results"].back().update(
          {{"compiler", own->second.compiler}, {"flags", own->second.flags}});
    }
  }
  json["failures"] = shisen::json_of(result.failures);
  return json;
}

// "git:A..B:PATH" as its range and its path.
std::optional<std::pair<RevisionRange, std::string>> range_in(const std::string& name) {
  const std::size_t colon = name.find(':', 4);
  if (!name.starts_with("git:") || colon == npos) return std::nullopt;
  const auto range = RevisionRange::parse(name.substr(4, colon - 4));
  return range ? std::optional(std::pair(*range, name.substr(colon + 1))) : std::nullopt;
}

// Each commit is recorded as soon as it is timed, so that an interruption loses none.
BenchResult bench_range(const RevisionRange& range, const std::string& path,
                        std::span<const BoardSet> sets, const BenchOptions& options,
                        const Arguments& arguments, Progress& progress) {
  BenchResult all;
  for (const Revision& revision : range.commits()) {
    all.is_complete = false;  // An old commit may be skipped, but the last one must be timed.
    const auto skip = [&](std::string_view reason) {
      progress.note(fmt::format("skipped {} {}: {}", revision.short_name(),
                                in_quotes(revision.subject), first_cause(reason)));
    };
    std::optional<Submission> submission;
    try {
      submission = read_revision(revision, path, arguments);
    } catch (const Error& error) {
      skip(error.what());
      continue;
    }
    const BenchResult one = run_benchmarks({&*submission, 1}, sets, options, progress);
    if (!one.failures.empty()) {
      skip("it is wrong: " + one.failures[0].message);
      continue;
    }
    all.is_complete = true;
    if (const auto history = arguments.text("record"))
      append_record(*history, record_of(one, {&*submission, 1}, progress));
    std::ranges::copy_if(one.measurements, std::back_inserter(all.measurements),
                         [](const Measurement& each) { return each.solution != floor_name; });
  }
  if (all.measurements.empty()) throw Error("no commit of the range could be timed");
  return all;
}

BenchOptions read_bench_options(const Arguments& arguments) {
  const bool is_stored = arguments.has("out") || arguments.has("record");
  const int samples = arguments.small_whole("samples", 1, 200).value_or(is_stored ? 10 : 1);
  const auto seconds = arguments.decimal("min-time", {.max = 3600, .excludes_min = true});
  BenchOptions options{.seconds_per_sample = seconds.value_or(samples > 1 ? 0.03 : 0.15),
                       .samples = samples,
                       .counts_instructions = arguments.has("instructions")};
  // Two files are compared by their means, for which many samples of one pass each are best.
  if (arguments.has("out") && !arguments.has("samples") && !seconds) {
    options.seconds_per_sample = 1e-9;
    options.max_samples = 150;
  }
  return options;
}

Report bench(const Arguments& arguments) {
  const auto out = read_output_path(arguments, "out", result_file);
  const auto history = read_output_path(arguments, "record", history_file);
  const Words& names = arguments.operands();
  BenchOptions options = read_bench_options(arguments);
  const int samples = options.samples;
  Submission yardstick;
  if (out || history) {
    yardstick = own_worker(std::string(yardstick_name), Arguments({}, {}));
    options.yardstick = &yardstick;
  }
  const auto sets = std::make_shared<std::vector<BoardSet>>(
      read_sets(arguments, usual_sets(/*with_scaling=*/names.empty())));
  Json json = json_header("bench", read_rules(arguments), read_seed(arguments, default_bench_seed));
  json["options"] = {{"min_time", options.seconds_per_sample}, {"samples", samples}};
  ProgressBar bar("bench");

  if (const auto range = names.empty() ? std::nullopt : range_in(names[0])) {
    if (names.size() > 1 || out)
      throw Error("a range of commits is timed alone, and without --out");
    const BenchResult result =
        bench_range(range->first, range->second, *sets, options, arguments, bar);
    json.update(json_of(result, *sets, {}));
    return {result.verdict(), json, heading_of({}, {}, samples) + text_of(result, *sets)};
  }
  const std::vector<Submission> timed =
      read_timed(arguments, samples > 1 || options.counts_instructions);
  const BenchResult result = run_benchmarks(timed, *sets, options, bar);
  Toolchains toolchains;
  for (const Submission& each : timed) toolchains[each.name] = toolchain_of(each);
  json.update(json_of(result, *sets, toolchains));

  // The solvers that stand beside someone's solution are not stored.
  const std::span recorded = std::span(timed).first(
      names.empty() ? timed.size() : std::set(names.begin(), names.end()).size());
  std::set<std::string> stored;
  for (const Submission& each : recorded) stored.insert(each.name);
  std::optional<HistoryRecord> record;
  if (history && result.failures.empty()) record = record_of(result, recorded, bar);
  // The result points to the sets, so this keeps them alive.
  const auto write_files = [=, kept = sets] {
    if (history && record) append_record(*history, *record);
    if (history && !record) warn("nothing was recorded, since a solution failed");
    if (out) replace_file(*out, result_file_text(result, stored, samples > 1));
  };
  return {result.verdict(), json, heading_of(timed, toolchains, samples) + text_of(result, *sets),
          write_files};
}

}  // namespace

Command bench_command() {
  return {
      .name = "bench",
      .operands = "[SOLUTION...]",
      .summary = "measure the speed of solutions on fixed sets of 100x100 boards",
      .details =
          "With no SOLUTION, every built-in solver and the oracle. Answers are verified first,\n"
          "and a wrong solution gets no time. git:A..B:PATH times each commit after A, up to B.",
      .options = {set_options(),
                  {{"samples", "N",
                    "samples of each time, in fresh processes (default: 1; 10 with --record; 10 to "
                    "150 with --out)"},
                   {"min-time", "SECONDS", "time to spend in the calls of each sample"},
                   {"instructions", "",
                    "also count instructions under Valgrind; a history then follows those"},
                   {"out", "FILE", "write Google Benchmark JSON, for shisen compare"},
                   {"record", "HISTORY", "append the results to a history, for shisen report"},
                   json_option},
                  rules_options(),
                  solution_options()},
      .examples = {"shisen bench", "shisen bench my.cpp Solution.java --sets chain,walled",
                   "shisen bench my.cpp --record history.jsonl",
                   "shisen bench git:HEAD~20..HEAD:my.cpp --record history.jsonl"},
      .run = bench};
}

}  // namespace shisen::cli
