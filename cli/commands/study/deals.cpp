#include "study/deals.hpp"

#include "base/interrupt.hpp"
#include "cli/commands/study/tables.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/ranges.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/progress.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

std::vector<Size> read_sizes(const Arguments& arguments) {
  std::vector<Size> sizes;
  for (const int rows : read_whole_range(arguments, "rows", 1, max_side, {6})) {
    for (const int cols : read_whole_range(arguments, "cols", 1, max_side, {8})) {
      if (rows * cols % 2 != 0 || rows * cols > 4 * letter_count) {
        throw UsageError(fmt::format(
            "--rows and --cols: a full deal needs an even number of cells, up to 104, not {}x{}",
            rows, cols));
      }
      sizes.push_back({rows, cols});
    }
  }
  return sizes;
}

Json row_of(Size size, const DealsResult& result) {
  const auto deals = static_cast<double>(result.deals);
  Json row{{"rows", size.rows},
           {"cols", size.cols},
           {"deals", result.deals},
           {"clearable", result.clearable},
           {"undecided", result.undecided}};
  add_share(row, result.clearable, result.undecided, result.deals);
  row.update({{"mean_nodes", double(result.nodes) / deals},
              {"mean_seconds", result.total_seconds / deals},
              {"max_seconds", result.longest_seconds},
              {"slowest_index", std::to_string(result.slowest_index)}});
  return row;
}

ExitCode run_deals(const Arguments& arguments) {
  const StudyOutput output(arguments);
  const Rules rules{arguments.small_whole("bends", 0, 2).value_or(2), !arguments.has("no-ring"), 4};
  const std::uint64_t seed = read_or_draw_seed(arguments);
  const std::uint64_t count = arguments.whole("count", 1, endless).value_or(1000);
  const std::uint64_t budget =
      arguments.whole("node-budget", 1, endless).value_or(default_pairing_nodes);
  const std::vector<Size> sizes = read_sizes(arguments);

  Report report{ExitCode::ok, json_header("study deals", rules, seed)};
  Json rows = Json::array();
  try {
    ProgressBar bar("deals");
    for (const Size size : sizes) {
      bar.show_steps(rows.size(), sizes.size());
      const DealsResult result =
          decide_deals({"uniform@1", seed, {size.rows, size.cols, size.area() / 2}, rules}, count,
                       budget, read_jobs(arguments));
      if (result.undecided > 0) report.code = ExitCode::incomplete;
      rows.push_back(row_of(size, result));
    }
  } catch (const Interrupted&) {
    if (rows.empty()) throw;
    report.code = ExitCode::interrupted;
  }
  report.json.update({{"options", {{"count", count}, {"node_budget", std::to_string(budget)}}},
                      {"verdict", verdict_of(report.code)}});
  report.text = fmt::format("Full random deals ({}), seed {}. Every clearing was replayed.\n\n{}",
                            describe(rules), seed, draw_rows(rows));
  return output.deliver(report, rows);
}

}  // namespace

Command deals_command() {
  return {"study deals",
          "",
          "how many full deals of the full game can be cleared (experimental)",
          "Deals four tiles of each kind on every cell, and decides each deal by a search over "
          "pairings.",
          {{{"rows", "RANGE", "rows (default: 6)"},
            {"cols", "RANGE", "columns (default: 8)"},
            {"bends", "N", "the most bends in a path (default: 2)"},
            {"no-ring", "", "paths may not leave the board"},
            {"count", "N", "deals for each size (default: 1000)"},
            {"node-budget", "N", "past this, a deal is undecided (default: 1000000)"},
            seed_option,
            csv_option,
            jobs_option,
            json_option}},
          {"shisen study deals --count 10000 --seed 1", "shisen study deals --rows 8 --cols 8:13"},
          run_deals};
}

}  // namespace shisen::cli
