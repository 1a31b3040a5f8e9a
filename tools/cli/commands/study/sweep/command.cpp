#include "tools/cli/commands/study/sweep/reports.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/ranges.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/cli/present/study.hpp"
#include "tools/study/sweep.hpp"

namespace shisen::cli {
namespace {

struct SweepArguments : Arguments {
  SweepGrid grid;
  std::string named_rules = "judge";
  bool gravity = false;
  bool ring = false;
  std::string family = "uniform";
  SweepOptions options;
  bool shows_checks = false;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> csv;
  std::optional<std::string> page;

  void declare(OptionTable& table) {
    table.add({"rows", "RANGE", "rows"}, grid.rows, WholeRange{any_side});
    table.add({"cols", "RANGE", "columns", "as many as rows"}, grid.cols, WholeRange{any_side});
    table.add({"pairs", "RANGE", "pairs", "one of each kind, or as many as fit"}, grid.pairs,
              WholeRange{{1, 2 * max_kinds}});
    table.add({"wall-share", "RANGE", "walls among the cells without a tile"}, grid.wall_shares,
              read_share_range);
    table.add({"walls", "RANGE", "instead of a share: the number of walls"}, grid.walls,
              WholeRange{{0, std::uint64_t{max_side} * max_side}});
    table.exclude("walls", {"wall-share"});
    declare_rules(table);
    table.add_text({"family", "NAME", "which kind of board"}, family);
    table.add({"count", "N", "boards for each point"}, options.count, WholeNumber{1, endless / 2});
    table.add_flag({"checks", "", "also show each solver's mean path checks"}, shows_checks);
    add_seed(table, seed);
    add_csv(table, csv);
    add_html(table, page);
    add_jobs(table, options.jobs);
  }

  // Unlike the shared options of the same names, these take ranges.
  void declare_rules(OptionTable& table) {
    table.add_text(rules_option(""), named_rules);
    table.add({"bends", "RANGE", "the most bends in a path", "1"}, grid.bends, WholeRange{{0, 2}});
    table.add({"copies", "RANGE", "tiles of a kind, 2 or 4", "2"}, grid.copies, WholeRange{{2, 4}});
    table.add({"kinds", "RANGE", "letters, up to 52", "26"}, grid.kinds,
              WholeRange{{1, max_kinds}});
    table.add_flag({"ring", "", "paths may go outside the board"}, ring);
    table.add_flag({"no-ring", "", "they may not (the default)"}, ring, false);
    table.add({"rings", "RANGE", "0,1 for both without and with the ring"}, grid.rings,
              WholeRange{{0, 1}});
    table.exclude("ring", {"rings", "no-ring"});
    table.exclude("no-ring", {"rings"});
    table.add_flag({"gravity", "", "after each move, the tiles fall"}, gravity);
  }
};

SweepGrid grid_of(const SweepArguments& arguments) {
  SweepGrid grid = arguments.grid;
  Rules rules = rules_named(arguments.named_rules);
  grid.finds_kinds = rules == classic_rules && grid.kinds.empty();
  if (arguments.has("ring") || arguments.has("no-ring")) rules.ring = arguments.ring;
  rules.gravity = arguments.gravity;
  grid.base = {.family = find_family(arguments.family).id(),
               .seed = arguments.seed.value_or(draw_seed()),
               .rules = rules};
  if (std::ranges::count(grid.copies, 3) > 0) throw Error("--copies must be 2, 4 or 2,4");
  return grid;
}

Report sweep(const SweepArguments& arguments) {
  const SweepGrid grid = grid_of(arguments);
  const StreamSpec& base = grid.base;
  const std::uint64_t count = arguments.options.count;
  const bool shows_checks = arguments.shows_checks;
  SweepOptions options = arguments.options;
  options.counts_checks = shows_checks || arguments.json || arguments.csv;
  ProgressBar bar("sweep");
  const Sweep result = run_sweep(grid, options, bar);

  Strings skipped;
  for (const auto& [point, why] : result.skipped) {
    skipped.push_back(stream_flags(point).substr(1) + ": " + why);
  }
  if (result.table.rows.empty()) {
    throw Error(skipped.empty() ? "interrupted"
                                : "no combination of these options is possible: " + skipped[0]);
  }
  if (!skipped.empty()) {
    bar.note(fmt::format("skipped {}, such as {}",
                         counted(skipped.size(), "impossible combination"), skipped[0]));
  }
  if (result.repeats_a_point()) {
    bar.note(
        "some of these shares round to the same number of walls, and so give the same boards; "
        "--walls takes the number itself");
  }
  const std::string method =
      fmt::format("{} per point, of {}, seed {}", counted(count, "board"), base.family, base.seed);
  Json json = json_header("study sweep", judge_rules, base.seed);
  json.update({{"rules", nullptr},
               {"options", {{"family", base.family}, {"count", count}}},
               {"skipped", skipped},
               {"crossings", result.crossings}});
  Report report{Verdict(result.evidence), json,
                method + ".\n" + describe_sweep(result, shows_checks)};
  report.add_file(arguments.page, page_file,
                  [=] { return sweep_page(result, method, shows_checks); });
  return with_table(report, result.table, arguments.csv);
}

}  // namespace

Command sweep_command() {
  return {
      .name = "study sweep",
      .summary = "how many boards are solvable, by size, walls and rules",
      .details =
          "For every combination of the ranges: the share of solvable boards and their mean "
          "depth,\n"
          "with 95% intervals. It also says where the share crosses one half. A RANGE is 4:100:4\n"
          "or 0,1,2. --json and --csv always have the path checks.",
      .examples = {"shisen study sweep --rows 100 --walls 0:200:10 --bends 1,2 --html sweep.html"},
      .handler = handler_of<SweepArguments, sweep>};
}

}  // namespace shisen::cli
