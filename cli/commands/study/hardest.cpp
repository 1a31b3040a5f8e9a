#include "study/hardest.hpp"

#include "base/hash.hpp"
#include "cli/options.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/progress_bar.hpp"
#include "cli/present/study.hpp"

namespace shisen::cli {
namespace {

ClimbOptions read_climb(const Arguments& arguments) {
  arguments.exclude("steps", {"duration"});
  constexpr std::array<std::string_view, 2> costs{"time", "checks"};
  ClimbOptions options{.size = {arguments.small_whole("rows", 1, max_side).value_or(judge_side),
                                arguments.small_whole("cols", 1, max_side).value_or(judge_side)},
                       .rules = read_rules(arguments),
                       .seed = read_seed(arguments),
                       .by_time = arguments.choice("cost", costs).value_or(0) == 0,
                       .steps = arguments.whole("steps", 1, endless)};
  options.seconds = arguments.decimal("duration", some_seconds).value_or(options.seconds);
  options.pairs =
      arguments.small_whole("pairs", 1, max_pairs(options.rules))
          .value_or(std::clamp(options.size.area() / 2, 1, usual_max_pairs(options.rules)));
  return options;
}

Report hardest(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "one solution");
  const auto csv = read_output_path(arguments, "csv", study_table_file);
  const auto out = read_output_path(arguments, "out", board_file);
  const ClimbOptions options = read_climb(arguments);
  const std::string& name = arguments.operands()[0];
  const auto read = names_a_program(name) ? read_timed_program : read_solution;
  ProgressBar bar("hardest");
  const auto [board, cost, random_cost, steps, failures] =
      find_hardest(read(name, arguments), options, bar);

  Json json = json_header("study hardest", options.rules, options.seed);
  json["options"] = {{"rows", options.size.rows},
                     {"cols", options.size.cols},
                     {"pairs", options.pairs},
                     {"cost", options.by_time ? "time" : "checks"}};
  if (!failures.empty()) {
    const Verdict verdict({.failed = failures.size()});
    json.update({{"verdict", verdict.name()}, {"failures", shisen::json_of(failures)}});
    return {verdict, json, describe_failures(failures)};
  }
  // Without --out, the name comes from the board, so that no earlier find is overwritten.
  const std::string path =
      out.value_or(fmt::format("hardest-{:08x}.txt", hash_text(as_plain(board)) >> 32));
  replace_file(path, as_plain(board));
  json.update({{"solution", name}, {"board", board.rows}, {"saved", path}});
  const auto in_units = [&](double value) {
    return options.by_time ? format_seconds(value) : fmt::format("{:g} path checks", value);
  };
  const std::string text = fmt::format(
      "After {} from seed {}, the hardest board costs {} {}: {:.1f} times the {} of the median "
      "random board.\nSaved in {}\n",
      counted(steps, "step"), options.seed, printable(name), in_units(cost), cost / random_cost,
      in_units(random_cost), printable(path));
  const Json row{{"solution", name},
                 {"steps", steps},
                 {"cost", cost},
                 {"random_cost", random_cost},
                 {"ratio", cost / random_cost}};
  return with_rows({.json = json, .text = text}, Json::array({row}), csv);
}

}  // namespace

Command hardest_command() {
  return {.name = "study hardest",
          .operands = "SOLUTION",
          .summary = "search for the board on which a solution is slowest",
          .details =
              "Hill climbing: keeps each small change that makes a board cost more, and saves it.\n"
              "With --cost checks, --steps and --seed, the result is the same on any machine.",
          .options = {{{"rows", "R", "rows (default: 100)"},
                       {"cols", "C", "columns (default: 100)"},
                       {"pairs", "K", "pairs (default: one of each kind, or as many as fit)"},
                       {"cost", "time|checks", "what to maximise (default: time)"},
                       {"duration", "SECONDS", "how long to climb (default: 10)"},
                       {"steps", "N", "climb this many steps instead"},
                       {"out", "FILE", "where to save the board (default: hardest-HASH.txt)"},
                       seed_option,
                       csv_option,
                       json_option},
                      rules_options(),
                      solution_options()},
          .examples = {"shisen study hardest my.cpp",
                       "shisen study hardest restart --cost checks --steps 500 --seed 1"},
          .run = hardest};
}

}  // namespace shisen::cli
