#include "study/deals.hpp"

#include "cli/options.hpp"
#include "cli/present/progress_bar.hpp"
#include "cli/present/study.hpp"

namespace shisen::cli {
namespace {

std::vector<Size> read_sizes(const Arguments& arguments) {
  std::vector<Size> sizes;
  for (const int rows : read_whole_range(arguments, "rows", 1, max_side, 6)) {
    for (const int cols : read_whole_range(arguments, "cols", 1, max_side, 8)) {
      if (rows * cols % 2 != 0 || rows * cols > 4 * letter_count) {
        throw Error(fmt::format(
            "--rows and --cols: a full deal needs an even number of cells, up to 104, not {}x{}",
            rows, cols));
      }
      sizes.push_back({rows, cols});
    }
  }
  return sizes;
}

Report deals(const Arguments& arguments) {
  const auto csv = read_output_path(arguments, "csv");
  const DealsOptions options{
      .sizes = read_sizes(arguments),
      .rules = {.bends = arguments.small_whole("bends", 0, 2).value_or(2),
                .ring = !arguments.has("no-ring"),
                .copies = 4},
      .seed = read_seed(arguments),
      .count = arguments.whole("count", 1, endless).value_or(1000),
      .max_nodes = arguments.whole("node-budget", 1, endless).value_or(default_pairing_nodes),
      .jobs = read_jobs(arguments)};
  ProgressBar bar("deals");
  const auto [rows, evidence] = decide_deals(options, bar);

  Json json = json_header("study deals", options.rules, options.seed);
  json["options"] = {{"count", options.count}, {"node_budget", in_digits(options.max_nodes)}};
  const std::string text =
      fmt::format("Full random deals ({}), seed {}. Every clearing was replayed.\n\n{}",
                  describe(options.rules), options.seed, aligned(table_of(rows), "r"));
  return with_rows({Verdict(evidence), json, text}, rows, csv);
}

}  // namespace

Command deals_command() {
  return {
      .name = "study deals",
      .summary = "how many full deals of the full game can be cleared (experimental)",
      .details =
          "Deals four tiles of each kind on every cell, and decides each deal by a search over\n"
          "pairings.",
      .options = {{{"rows", "RANGE", "rows (default: 6)"},
                   {"cols", "RANGE", "columns (default: 8)"},
                   {"bends", "N", "the most bends in a path (default: 2)"},
                   {"no-ring", "", "paths may not leave the board"},
                   {"count", "N", "deals for each size (default: 1000)"},
                   {"node-budget", "N", "past this, a deal is undecided (default: 1000000)"},
                   seed_option,
                   csv_option,
                   jobs_option,
                   json_option}},
      .examples = {"shisen study deals --count 10000 --seed 1",
                   "shisen study deals --rows 8 --cols 8:13"},
      .run = deals};
}

}  // namespace shisen::cli
