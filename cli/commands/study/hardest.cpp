#include "study/hardest.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "cli/commands/study/tables.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/builds.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/solutions.hpp"
#include "cli/present/progress.hpp"
#include "cli/terminal.hpp"
#include "harness/built_in.hpp"

namespace shisen::cli {
namespace {

CostFunction checks_cost(const std::string& name, const Rules& rules) {
  const auto solve = find_solve_function(name, rules);
  if (!solve) {
    throw UsageError(
        "--cost checks needs a built-in solver, since only those count their path checks");
  }
  return [solve](const std::vector<Board>& boards) {
    std::vector<double> checks;
    checks.reserve(boards.size());
    for (const Board& board : boards) {
      checks.push_back(static_cast<double>(solve(board.rows).path_checks));
    }
    return checks;
  };
}

ClimbOptions read_climb(const Arguments& arguments) {
  ClimbOptions options{.size = {arguments.small_whole("rows", 1, max_side).value_or(judge_side),
                                arguments.small_whole("cols", 1, max_side).value_or(judge_side)},
                       .rules = read_rules(arguments),
                       .seed = read_or_draw_seed(arguments)};
  const int usual = options.rules.copies == 2 ? letter_count : Oracle::always_searched;
  options.pairs = arguments.small_whole("pairs", 1, max_pairs(options.rules))
                      .value_or(std::clamp(options.size.area() / 2, 1, usual));
  return options;
}

HardestBoard climb_with_progress(const CostFunction& cost, ClimbOptions options,
                                 const Arguments& arguments) {
  arguments.exclude("steps", {"duration"});
  const auto steps = arguments.whole("steps", 1, endless);
  const double seconds = arguments.decimal("duration", some_seconds).value_or(10);
  ProgressBar bar("hardest");
  const Stopwatch watch;
  options.go_on = [&](std::uint64_t taken) {
    const double share = steps ? double(taken) / double(*steps) : watch.seconds() / seconds;
    if (taken % 16 == 0) bar.show(share, counted(taken, "step"));
    return share < 1;
  };
  return climb(cost, options);
}

// Without --out, the name comes from the board, so that no earlier find is overwritten.
std::string save(const Board& board, const std::optional<std::string>& out) {
  const std::string text = write_board(board, Notation::plain) + "\n";
  std::string path = out.value_or(fmt::format("hardest-{:08x}.txt", hash_text(text) >> 32));
  replace_file(path, text);
  return path;
}

ExitCode run_hardest(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "one solution");
  const StudyOutput output(arguments);
  const auto out = read_output_path(arguments, "out");
  constexpr std::array<std::string_view, 2> units{"time", "checks"};
  const bool by_time = arguments.choice("cost", units).value_or(0) == 0;
  const ClimbOptions options = read_climb(arguments);
  const std::string& name = arguments.operands()[0];
  const Submission submission = names_a_program(name)
                                    ? submission_of(read_timed_program(name, arguments))
                                    : read_solution(name, arguments);

  Report report{ExitCode::ok, json_header("study hardest", options.rules, options.seed)};
  report.json["options"] = {{"rows", options.size.rows},
                            {"cols", options.size.cols},
                            {"pairs", options.pairs},
                            {"cost", units[by_time ? 0 : 1]}};
  HardestBoard hardest;
  try {
    hardest = climb_with_progress(
        by_time ? time_cost(submission, options.rules) : checks_cost(name, options.rules), options,
        arguments);
  } catch (const WrongWhileTimed& wrong) {
    const ReportedFailure failure{diagnose(wrong, options.rules)};
    report.json.update({{"verdict", "fail"}, {"failures", Json::array({json_of(failure)})}});
    return deliver({ExitCode::finding, report.json, describe_failure(failure)}, arguments);
  }

  const std::string path = save(hardest.board, out);
  const auto format_value = [&](double cost) {
    return by_time ? format_seconds(cost) : fmt::format("{:g} path checks", cost);
  };
  const double ratio = hardest.cost / hardest.random_cost;
  report.json.update({{"solution", name}, {"board", hardest.board.rows}, {"saved", path}});
  report.text = fmt::format(
      "After {} from seed {}, the hardest board costs {} {}: {:.1f} times the {} of the median "
      "random board.\nSaved in {}\n",
      counted(hardest.steps, "step"), options.seed, printable(name), format_value(hardest.cost),
      ratio, format_value(hardest.random_cost), printable(path));
  return output.deliver(report, Json::array({{{"solution", name},
                                              {"steps", hardest.steps},
                                              {"cost", hardest.cost},
                                              {"random_cost", hardest.random_cost},
                                              {"ratio", ratio}}}));
}

}  // namespace

Command hardest_command() {
  return {
      "study hardest",
      "SOLUTION",
      "climb toward the board that costs a solution most (experimental)",
      "Keeps whichever small change makes a legal board dearer, and saves the result. With --cost\n"
      "checks, --steps and --seed, the result is the same on any machine.",
      {{{"rows", "R", "rows (default: 100)"},
        {"cols", "C", "columns (default: 100)"},
        {"pairs", "K", "pairs (default: 26, or as many as fit)"},
        {"cost", "time|checks", "what to maximise (default: time)"},
        {"duration", "SECONDS", "how long to climb (default: 10)"},
        {"steps", "N", "climb this many steps instead"},
        {"out", "FILE", "where to save the board (default: hardest-HASH.txt)"},
        seed_option,
        csv_option,
        json_option},
       rules_options(),
       solution_options()},
      {"shisen study hardest my.cpp",
       "shisen study hardest restart --cost checks --steps 500 --seed 1"},
      run_hardest};
}

}  // namespace shisen::cli
