#include "tools/study/hardest.hpp"

#include <cmath>

#include "base/hash.hpp"
#include "base/interrupt.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/options/timing.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/cli/present/study.hpp"
#include "tools/notation/writer.hpp"

namespace shisen::cli {
namespace {

constexpr FileKind board_file{"a hardest board"};
// A count is repeatable only if the clock does not end the climb.
constexpr std::uint64_t usual_counted_steps = 256;

struct HardestArguments : SolutionArguments {
  ClimbOptions options{.size = {judge_side, judge_side}};
  std::optional<int> pairs;
  std::string cost = "time";
  std::optional<std::uint64_t> seed;
  std::optional<std::string> out;
  std::optional<std::string> csv;

  void declare(OptionTable& table) {
    table.allow_operands(1, 1, "one solution");
    table.add({"rows", "R", "rows"}, options.size.rows, any_side);
    table.add({"cols", "C", "columns"}, options.size.cols, any_side);
    add_pairs(table, {"pairs", "K", "pairs", "one of each kind, or as many as fit"}, pairs, rules);
    table.add({"cost", "time|checks|instructions", "what to maximise"}, cost,
              OneOf{{"time", "checks", "instructions"}});
    table.add({"duration", "SECONDS", "how long to climb"}, options.seconds, positive_seconds);
    table.add({"steps", "N", "climb this many steps instead",
               fmt::format("{} for instructions", usual_counted_steps)},
              options.steps, any_count);
    table.exclude("steps", {"duration"});
    add_output(table, file_option("out", "where to save the board", "hardest-HASH.txt"), out,
               board_file);
    add_seed(table, seed);
    add_csv(table, csv);
    add_rules(table, rules);
    add_building(table, build);
  }
};

ClimbOptions climb_options(const HardestArguments& arguments) {
  ClimbOptions options = arguments.options;
  options.rules = arguments.rules;
  options.seed = arguments.seed.value_or(draw_seed());
  if (arguments.cost == "checks") options.cost = CostKind::checks;
  if (arguments.cost == "instructions") {
    options.cost = CostKind::instructions;
    if (!options.steps && !arguments.has("duration")) options.steps = usual_counted_steps;
  }
  const int fitting_pairs = std::clamp(options.size.area() / 2, 1, usual_max_pairs(options.rules));
  options.pairs = arguments.pairs.value_or(fitting_pairs);
  return options;
}

std::string describe_cost(double cost, CostKind kind) {
  if (kind == CostKind::time) return format_seconds(cost);
  return counted(std::llround(cost), kind == CostKind::checks ? "path check" : "instruction");
}

// The usual name comes from the board, so that no earlier find is overwritten. Nor does an
// interrupted climb replace one.
std::string path_for(const HardestBoard& found, const std::optional<std::string>& out) {
  if (out && !(is_interrupted() && holds_data(*out))) return *out;
  return fmt::format("hardest-{:08x}.txt", hash_text(as_plain(found.board)) >> 32);
}

Report hardest(const HardestArguments& arguments) {
  const ClimbOptions options = climb_options(arguments);
  const std::string& name = arguments.operands[0];
  const bool needs_process = names_a_program(name) || options.cost == CostKind::instructions;
  const Submission submission =
      needs_process ? loader_for(arguments).in_own_process(name) : load_solution(name, arguments);
  ProgressBar bar("hardest");
  const HardestBoard found = find_hardest(submission, options, bar);
  const auto& [board, cost, random_cost, steps, was_interrupted, failures] = found;

  Json json = json_header("study hardest", options.rules, options.seed);
  json["options"] = {{"rows", options.size.rows},
                     {"cols", options.size.cols},
                     {"pairs", options.pairs},
                     {"cost", arguments.cost}};
  if (!failures.empty()) {
    const Verdict verdict({.failed = failures.size()});
    json.update({{"verdict", verdict.name()}, {"failures", shisen::json_of(failures)}});
    return {verdict, json, describe_failures(failures)};
  }
  const std::string path = path_for(found, arguments.out);
  json.update({{"solution", name},
               {"board", board.rows},
               {"saved", path},
               {"interrupted", was_interrupted}});
  const std::string text = fmt::format(
      "{}After {} from seed {}, the hardest board costs {} {}: {:.1f} times the {} of the median "
      "random board.\nSaved in {}\n",
      was_interrupted ? "Interrupted. The hardest board so far:\n" + as_plain(board) : "",
      counted(steps, "step"), options.seed, printable(name), describe_cost(cost, options.cost),
      found.ratio(), describe_cost(random_cost, options.cost), printable(path));
  StudyTable table;
  table.add(shisen::json_of(name, found), citation_of(in_digits(options.seed), "", options.rules));
  Report report{.json = json, .text = rules_line(options.rules) + text};
  if (was_interrupted) report.verdict = Verdict({.interrupted = true});
  report.add_file(
      path, board_file,
      [saved = fmt::format("{}# {}\n", as_plain(board), checksum_mark)] { return saved; });
  return with_table(report, table, arguments.csv);
}

}  // namespace

Command hardest_command() {
  return {
      .name = "study hardest",
      .operands = "SOLUTION",
      .summary = "search for the board on which a solution is slowest",
      .details =
          "Hill climbing: keeps each small change that makes a board cost more, and saves it.\n"
          "With --cost checks, --steps and --seed, the result is the same on any machine. With\n"
          "--cost instructions and --seed, it is the same for the same build of deterministic "
          "C++.\n"
          "Ctrl-C prints and saves the best board so far.",
      .examples = {"shisen study hardest my.cpp",
                   "shisen study hardest my.cpp --cost instructions --seed 1",
                   "shisen study hardest restart --cost checks --steps 500 --seed 1"},
      .handler = handler_of<HardestArguments, hardest>};
}

}  // namespace shisen::cli
