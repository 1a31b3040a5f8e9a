#include "tools/jobs/exhaust.hpp"

#include "generators/tight_boards.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/cli/present/fuzz.hpp"
#include "tools/cli/present/progress_bar.hpp"

namespace shisen::cli {
namespace {

Size read_size(std::string_view option, std::string_view text) {
  const auto sides = split(text, 'x');
  if (sides.size() != 2) {
    throw Error(
        fmt::format("--{}: expected a size such as 100x100, not {}", option, in_quotes(text)));
  }
  return {static_cast<int>(any_side(option, sides[0])),
          static_cast<int>(any_side(option, sides[1]))};
}

struct ExhaustArguments : CrossCheckArguments {
  ExhaustOptions options;
  std::optional<int> rows;
  std::optional<int> cols;
  std::optional<Size> stretched_size;
  std::uint64_t seed = 0;  ///< It is not drawn, so that shards and a resumed run agree on it.

  void declare(OptionTable& table) {
    Space& space = options.space;
    table.allow_operands(0);
    table.add({"rows", "R", "rows of the boards"}, rows, any_side);
    table.add({"cols", "C", "columns of the boards"}, cols, any_side);
    table.add({"pieces", "N", "instead of a size: every arrangement of up to N tiles and walls"},
              options.pieces, WholeNumber{2, max_pieces});
    table.exclude("pieces", {"rows", "cols"});
    table.add_flag({"layouts", "", "only one ranking for each placement"}, space.layouts_only);
    add_pairs(table, {"max-pairs", "K", "only boards with up to K pairs"}, space.max_pairs, rules);
    table.add_flag({"no-walls", "", "only boards without walls"}, space.walls, false);
    table.add(
        {"stretch", "RxC", "spread each board over one of this size, with empty rows and columns"},
        stretched_size, read_size);
    table.add({"seed", "S", "chooses those rows and columns"}, seed, any_seed);
    table.add_text(checkpoint_option(), options.checkpoint);
    add_shard(table, options.shard);
    add_cross_checking(table, *this);
  }
};

ExhaustOptions exhaust_options(const ExhaustArguments& arguments) {
  ExhaustOptions options = arguments.options;
  if (!options.pieces && (!arguments.rows || !arguments.cols)) {
    throw Error("exhaust needs --rows and --cols, or --pieces");
  }
  options.settings = arguments.settings(0);
  options.space.size = {arguments.rows.value_or(0), arguments.cols.value_or(0)};
  options.space.rules = arguments.rules;
  if (arguments.stretched_size) {
    options.stretch = Stretch{*arguments.stretched_size, arguments.seed};
  } else if (arguments.has("seed")) {
    throw Error("--seed needs --stretch: nothing else here is random");
  }
  return options;
}

std::string describe_boards(const ExhaustResult& result, const ExhaustOptions& options) {
  const Space& space = options.space;
  const std::uint64_t total = result.run.total.value_or(0);
  const std::uint64_t done = result.findings.tally.boards;
  std::string text = done == total ? "all " : with_commas(done) + " of the ";
  const std::string noun = space.layouts_only ? "layout" : "board";
  text += options.pieces ? fmt::format("{} of up to {} pieces", counted(total, "tight " + noun),
                                       *options.pieces)
                         : counted(total, noun) + " of " + describe(space.size);
  if (space.max_pairs) text += " with at most " + counted(*space.max_pairs, "pair");
  if (!space.walls) text += space.max_pairs ? " and no walls" : " with no walls";
  if (options.stretch) {
    text += fmt::format(", stretched to {} (seed {}),", describe(options.stretch->size),
                        options.stretch->seed);
  }
  return text;
}

Report exhaust(const ExhaustArguments& arguments) {
  const ExhaustOptions options = exhaust_options(arguments);
  const std::vector<Submission> submissions = load_solutions(arguments);
  ProgressBar bar("exhaust");
  ExhaustResult result = run_exhaust(submissions, options, bar);
  std::string details = describe_sampling(options.space.layouts_only) + "\n";
  if (result.findings.failures.empty()) details += describe_oracle_work(result.findings.tally);
  if (result.is_confirmed_by_census)
    details += "  The census, which visits no board, has the same totals.\n";
  Report report =
      cross_check_report(result, describe_boards(result, options), details + "\n", arguments);
  report.json = shisen::json_of(result);
  return report;
}

}  // namespace

Command exhaust_command() {
  return {.name = "exhaust",
          .operands = "[SOLUTION...] (--rows R --cols C | --pieces N)",
          .summary = "cross-check solutions on every board of a size, or of a few pieces",
          .details =
              "Every placement of walls, empty cells and pairs, with every alphabetical order of\n"
              "the pairs. The letters themselves are picked at random. With no SOLUTION, every\n"
              "built-in solver. --pieces takes the boards with no empty row or column: any larger\n"
              "board with those pieces has the answer of one of them.",
          .examples = {"shisen exhaust my.cpp --rows 3 --cols 3",
                       "shisen exhaust my.cpp --rows 3 --cols 3 --stretch 100x100",
                       "shisen exhaust my.cpp --pieces 5",
                       "shisen exhaust bitmask --rows 4 --cols 4 --layouts --checkpoint 4x4.ckpt",
                       "shisen exhaust bitmask --rows 3 --cols 4 --shard 0/2 --json > 0.json"},
          .handler = handler_of<ExhaustArguments, exhaust>};
}

}  // namespace shisen::cli
