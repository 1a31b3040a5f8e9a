// `study deals`, and `study play`, which is the same with strategies.

#include "study/deals.hpp"

#include "cli/options.hpp"
#include "cli/present/deals.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/progress_bar.hpp"
#include "harness/player.hpp"

namespace shisen::cli {
namespace {

constexpr Rules full_game{.bends = 2, .ring = true, .copies = 4};

DealsOptions read_deals(const Arguments& arguments) {
  // Shards, and a run that goes on from a checkpoint, must agree on the seed.
  const bool is_in_parts = arguments.has("shard") || arguments.has("checkpoint");
  DealsOptions options{
      .rules = read_rules(arguments, full_game),
      .finds_kinds = !arguments.has("kinds"),
      .seed = read_seed(arguments, is_in_parts ? std::optional(0) : std::nullopt),
      .count = arguments.whole("count", 1, endless).value_or(1000),
      .max_nodes = arguments.whole("node-budget", 1, endless).value_or(default_clearing_nodes),
      .confirm_positions =
          arguments.whole("confirm", 0, endless).value_or(default_confirm_positions),
      .jobs = read_jobs(arguments),
      .shard = read_shard(arguments),
      .checkpoint = read_output_path(arguments, "checkpoint", checkpoint_file),
      .each = read_output_path(arguments, "each", deal_list_file)};
  for (const int rows : read_whole_range(arguments, "rows", 1, max_side, 6)) {
    for (const int cols : read_whole_range(arguments, "cols", 1, max_side, 8)) {
      options.sizes.push_back({rows, cols});
    }
  }
  return options;
}

std::string describe_shortfall(const ShardResult& result, const Verdict& verdict) {
  const Findings& findings = result.findings;
  if (verdict.is_pass()) return {};
  if (verdict.is_fail()) return "\n" + describe_failures(findings.failures);
  std::string why = "this shard is empty, but merge needs it";
  if (findings.tally.undecided > 0) {
    why = counted(findings.tally.undecided, "deal") +
          " undecided; a higher --node-budget decides more";
  }
  if (!findings.complete) why = "interrupted after " + counted(findings.tally.boards, "deal");
  return fmt::format("\n{}  {}.\n", verdict_label(verdict), why);
}

Report study_deals(const Arguments& arguments) {
  const auto csv = read_output_path(arguments, "csv", study_table_file);
  const DealsOptions options = read_deals(arguments);
  std::vector<Submission> strategies;
  for (const std::string& name : distinct_operands(arguments)) {
    strategies.push_back(load_strategy(name, read_build(arguments)));
  }
  ProgressBar bar("deals");
  const ShardResult result = run_deals(strategies, options, bar);

  const Verdict verdict = result.findings.verdict();
  std::string title =
      fmt::format("Full random deals ({}), seed {}", describe(options.rules), options.seed);
  if (options.shard.count > 1)
    title += fmt::format(", shard {}/{}", options.shard.index, options.shard.count);
  Report report{verdict, shisen::json_of(result), title + ".\n"};
  add_deal_tables(report, result.findings.tally, csv);
  if (arguments.has("json")) std::ranges::for_each(result.notes, warn);
  report.text += describe_notes(result.notes) + describe_shortfall(result, verdict);
  return report;
}

Report study_play(const Arguments& arguments) {
  arguments.expect_operands(1, max_strategies, "1 to 16 strategies; see shisen list strategies");
  read_build(arguments);  // Bad usage is an error even where it would not matter.
  return study_deals(arguments);
}

std::vector<Options> deals_options() {
  return {
      {{"rows", "RANGE", "rows (default: 6)"},
       {"cols", "RANGE", "columns (default: 8)"},
       {"count", "N", "deals for each size (default: 1000)"},
       {"node-budget", "N", "past this, a deal is undecided (default: 1000000)"},
       {"confirm", "N",
        "positions that plain search may use to confirm \"impossible\" (default: 10000)"},
       {"seed", "S",
        "the same seed gives the same deals (default: drawn; 0 for a shard or checkpoint)"},
       {"each", "FILE", "write one CSV row for each deal"},
       csv_option,
       checkpoint_option,
       shard_option,
       jobs_option,
       json_option},
      rules_options({{"bends", "0|1|2", "the most bends in a path (default: 2)"},
                     {"ring", "", "paths may go outside the board (the default)"},
                     {"no-ring", "", "they may not"},
                     {"copies", "2|4", "tiles of a kind (default: 4)"},
                     {"kinds", "N",
                      "letters to deal from, up to 52 (default: 26, or what the size needs)"}})};
}

}  // namespace

Command deals_command() {
  return {
      .name = "study deals",
      .summary = "how many full random deals can be cleared",
      .details =
          "Puts a tile on every cell, and searches for a way to clear each deal. The classic deal\n"
          "is 8x18. A RANGE is 8:18:2 or 6,8.",
      .options = deals_options(),
      .examples = {"shisen study deals --rows 8 --cols 18 --count 10000 --seed 1",
                   "shisen study deals --rows 6 --cols 6:14:2 --gravity --each deals.csv"},
      .run = study_deals};
}

Command play_command() {
  std::vector<Options> options = deals_options();
  options.push_back(solution_options());
  return {
      .name = "study play",
      .operands = "STRATEGY...",
      .summary = "compare the win rates of strategies on the same deals",
      .details =
          "A STRATEGY is built in (see shisen list strategies), or a C++ or Python file with\n"
          "choose(board, moves), which returns an index into moves. A board is its rows, and a\n"
          "move is (row, col, row, col), from 0. An illegal move is a finding, and exits 1.",
      .options = options,
      .examples = {"shisen study play greedy random safe lookahead --rows 8 --cols 18",
                   "shisen study play mine.py greedy --gravity --seed 1"},
      .run = study_play};
}

}  // namespace shisen::cli
