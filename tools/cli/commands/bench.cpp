#include "tools/cli/present/bench.hpp"

#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/ranges.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/options/timing.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/gate/regression/result_file.hpp"

namespace shisen::cli {
namespace {

constexpr FileKind result_file{"a result file", is_own_result_file};
constexpr FileKind history_file{"a history", is_history};

Strings range_options() { return {"rows", "cols", "pairs", "family", "wall-share"}; }

struct BenchArguments : SolutionArguments {
  BenchRequest request;
  SetRanges ranges;
  std::string cache{name_of(Cache::warm)};
  std::optional<std::string> csv;
  std::optional<std::string> page;

  void declare(OptionTable& table) {
    const std::string default_samples =
        fmt::format("{0} to {1}; {2} with --record; {2} to {3} with --out", min_shown_samples,
                    max_shown_samples, stored_samples, max_result_file_samples);
    table.allow_operands(0);
    add_sets(table, request.sets, "those of 100x100; with no SOLUTION, all");
    declare_ranges(table);
    table.add(
        {"cache", "STATE", "warm, or cold: each board is only in memory when its call starts"},
        cache, OneOf{{"warm", "cold"}});
    table.add({"samples", "N", "samples of each time, in fresh processes", default_samples},
              request.samples, WholeNumber{1, 200});
    table.add(
        {"min-time", "SECONDS", "fill each sample to this time in calls, with up to six processes"},
        request.seconds_per_sample, Decimal{.max = 3600, .excludes_min = true});
    table.add_flag({"instructions", "",
                    "also count instructions under Valgrind; a history then follows those"},
                   request.counts_instructions);
    add_output(table, file_option("out", "write Google Benchmark JSON, for shisen compare"),
               request.result_file, result_file);
    add_output(table, file_option("record", "append the results to a history, for shisen report"),
               request.history, history_file);
    add_output(table, file_option("csv", "also write the times as CSV"), csv, bench_table_file);
    add_html(table, page);
    add_rules(table, rules);
    add_building(table, build);
  }

  void declare_ranges(OptionTable& table) {
    table.add({"rows", "RANGE", "time at these sizes instead of on the sets"}, ranges.rows,
              WholeRange{any_side});
    table.add({"cols", "RANGE", "with these columns", "as many as rows"}, ranges.cols,
              WholeRange{any_side});
    table.add({"pairs", "RANGE", "with these pairs", "26, or fewer on a small board"}, ranges.pairs,
              WholeRange{{1, 2 * max_kinds}});
    table.add_text({"family", "NAME", "on this kind of board"}, ranges.family);
    table.add({"wall-share", "SHARE", "with these walls among the cells without a tile"},
              ranges.wall_share, Decimal{0, 1});
    table.exclude("sets", range_options());
    table.exclude("boards", range_options());
  }
};

Report bench(const BenchArguments& arguments) {
  BenchRequest request = arguments.request;
  request.solutions = arguments.operands;
  request.cache = arguments.cache == name_of(Cache::cold) ? Cache::cold : Cache::warm;
  const auto is_given = [&](const std::string& option) { return arguments.has(option); };
  if (std::ranges::any_of(range_options(), is_given)) request.ranges = arguments.ranges;
  ProgressBar bar("bench");
  const BenchOutcome outcome = run_bench(request, loader_for(arguments), bar);
  Report report = bench_report(outcome);
  report.is_whole = outcome.result.is_whole();
  report.add_file(request.result_file, result_file, [outcome] {
    return result_file_text(outcome.result, *outcome.sets, outcome.stored);
  });
  report.add_file(arguments.csv, bench_table_file, [outcome] { return bench_csv(outcome); });
  report.add_file(arguments.page, page_file, [outcome] { return bench_page(outcome); });
  report.finish = [outcome] {
    if (record_in_history(outcome)) return;
    warn("nothing was recorded, since a solution could not be timed on every set");
  };
  return report;
}

}  // namespace

Command bench_command() {
  return {
      .name = "bench",
      .operands = "[SOLUTION...]",
      .summary = "measure the speed of solutions on fixed sets of boards, or against size",
      .details =
          "With no SOLUTION, every built-in solver and the oracle. Answers are verified first,\n"
          "and a solution gets no time where it is wrong. With a RANGE, such as 10:100:10 or\n"
          "10,30,100, it fits how the time grows and says where two solutions change places.\n"
          "git:A..B:PATH times each commit after A, up to B.",
      .examples = {"shisen bench", "shisen bench my.cpp Solution.java --sets chain,walled",
                   "shisen bench my.cpp --rows 10:100:10 --html growth.html",
                   "shisen bench my.cpp --record history.jsonl",
                   "shisen bench git:HEAD~20..HEAD:my.cpp --record history.jsonl"},
      .handler = handler_of<BenchArguments, bench>};
}

}  // namespace shisen::cli
