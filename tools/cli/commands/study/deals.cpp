// `study deals`, and `study play`, which is the same with strategies.

#include "tools/study/deals.hpp"

#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/ranges.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/cli/present/study.hpp"
#include "tools/study/strategies/player.hpp"

namespace shisen::cli {
namespace {

struct DealsArguments : Arguments {
  DealsOptions options{.rules = classic_rules, .count = 1000};
  std::vector<int> rows{6};
  std::vector<int> cols{8};
  std::optional<std::uint64_t> seed;
  std::optional<std::string> csv;

  void declare(OptionTable& table) {
    table.add({"rows", "RANGE", "rows"}, rows, WholeRange{any_side});
    table.add({"cols", "RANGE", "columns"}, cols, WholeRange{any_side});
    table.add({"count", "N", "deals for each size"}, options.count, any_count);
    add_board_file(table, "the boards of a file, instead of random deals", options.board_file);
    table.exclude("boards", {"rows", "cols", "count"});
    table.add({"node-budget", "N", "past this, a deal is undecided"}, options.max_nodes, any_count);
    table.add({"confirm", "N", "positions that the oracle may use to confirm \"impossible\""},
              options.confirm_positions, WholeNumber{0, endless});
    table.add(
        {"seed", "S", "the same seed gives the same deals", "drawn; 0 for a shard or checkpoint"},
        seed, any_seed);
    add_output(table, file_option("each", "write one CSV row for each deal"), options.each);
    add_csv(table, csv);
    add_output(table, checkpoint_option(), options.checkpoint);
    add_shard(table, options.shard);
    add_jobs(table, options.jobs);
    add_rules(table, options.rules);
  }
};

struct PlayArguments : DealsArguments {
  BuildOptions build;

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): it calls the other.
  void declare(OptionTable& table) {
    table.allow_operands(1, max_strategies, "1 to 16 strategies; see shisen list strategies");
    DealsArguments::declare(table);
    add_building(table, build);
  }
};

DealsOptions deals_options(const DealsArguments& arguments) {
  DealsOptions options = arguments.options;
  options.finds_kinds = !arguments.has("kinds") && arguments.value_of("rules") != "judge";
  // Shards, and a run that goes on from a checkpoint, must agree on the seed.
  const bool is_in_parts = arguments.has("shard") || options.checkpoint;
  options.seed = arguments.seed.value_or(is_in_parts ? 0 : draw_seed());
  options.sizes = sizes_of(arguments.rows, arguments.cols);
  return options;
}

std::string describe_unless_passed(const DealsResult& result, const Verdict& verdict) {
  const auto& findings = result.findings;
  if (verdict.is_pass()) return {};
  if (verdict.is_fail()) return "\n" + describe_failures(findings.failures);
  std::string why = "this shard is empty, but merge needs it";
  if (findings.tally.undecided > 0) {
    why = counted(findings.tally.undecided, "deal") +
          " undecided; a higher --node-budget decides more";
  }
  if (!findings.complete) why = "interrupted after " + counted(findings.tally.deals, "deal");
  return fmt::format("\n{}  {}.\n", verdict_label(verdict), why);
}

Report deal(const DealsArguments& arguments, const std::vector<Submission>& strategies) {
  const DealsOptions options = deals_options(arguments);
  ProgressBar bar("deals");
  const DealsResult result = run_deals(strategies, options, bar);

  const Verdict verdict = result.findings.verdict();
  const std::string deals =
      options.board_file ? "The boards of " + printable(*options.board_file) : "Full random deals";
  Rules classic = classic_rules;
  classic.kinds = result.run.setup.rules.kinds;
  std::string title = fmt::format("{} ({}{}), seed {}", deals,
                                  result.run.setup.rules == classic ? "the classic rules: " : "",
                                  describe(result.run.setup.rules), options.seed);
  if (options.shard.count > 1)
    title += fmt::format(", shard {}/{}", options.shard.index, options.shard.count);
  Report report{verdict, deals_json(result), title + ".\n"};
  report.is_whole = result.findings.complete && !verdict.is_fail();
  add_deal_tables(report, result.findings.tally, arguments.csv);
  if (arguments.json) std::ranges::for_each(result.notes, warn);
  report.text += describe_notes(result.notes) + describe_unless_passed(result, verdict);
  return report;
}

Report study_deals(const DealsArguments& arguments) { return deal(arguments, {}); }

Report study_play(const PlayArguments& arguments) {
  require_distinct(arguments.operands);
  std::vector<Submission> strategies;
  for (const std::string& name : arguments.operands) {
    strategies.push_back(load_strategy(SolutionName::parse(name), arguments.build));
  }
  return deal(arguments, strategies);
}

}  // namespace

Command deals_command() {
  return {
      .name = "study deals",
      .summary = "how many full random deals are solvable",
      .details =
          "Puts a tile on every cell, and searches for a way to clear each deal. The classic deal\n"
          "is 8x18. A RANGE is 8:18:2 or 6,8. Without --kinds, a deal gets as many letters as\nits "
          "size needs.",
      .examples = {"shisen study deals --rows 8 --cols 18 --count 10000 --seed 1",
                   "shisen study deals --rows 6 --cols 6:14:2 --gravity --each deals.csv"},
      .handler = handler_of<DealsArguments, study_deals>};
}

Command play_command() {
  return {
      .name = "study play",
      .operands = "STRATEGY...",
      .summary = "compare the win rates of strategies on the same deals",
      .details =
          "A STRATEGY is built in (see shisen list strategies), or a C++ or Python file with\n"
          "choose(board, moves), which returns an index into moves. A board is its rows, and a\n"
          "move is (row, col, row, col), from 0. An illegal move is a finding, and exits 1.",
      .examples = {"shisen study play greedy random safe lookahead --rows 8 --cols 18",
                   "shisen study play mine.py greedy --gravity --seed 1"},
      .handler = handler_of<PlayArguments, study_play>};
}

}  // namespace shisen::cli
