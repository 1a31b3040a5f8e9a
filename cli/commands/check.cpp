#include "crosscheck/check/check.hpp"

#include "base/table.hpp"
#include "cli/options.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/page.hpp"
#include "cli/present/progress_bar.hpp"

namespace shisen::cli {
namespace {

std::string status_of(const StageReport& stage) {
  if (stage.failed) return "failed";
  if (stage.met_minimum) return "passed";
  return stage.boards == 0 ? "not run" : "cut short";
}

std::string text_of(const CheckResult& result) {
  Table table;
  for (const StageReport& stage : result.stages) {
    if (stage.total == 0 && stage.name == "saved") continue;
    const std::string count =
        with_commas(stage.boards) + (stage.total ? " of " + with_commas(*stage.total) : "");
    table.push_back({std::string(stage.name), count, status_of(stage), stage.summary});
  }
  std::string text = aligned(table, "lrl") + "\n";
  if (result.findings.failures.empty()) {
    text += describe_oracle_work(result.findings.tally);
    if (const auto& [seconds, board] = result.slowest; !board.rows.empty()) {
      text += fmt::format("  Slowest:  {} on a {} board with {}\n", format_seconds(seconds),
                          describe(board.size()), counted(count_pairs(board), "pair"));
    }
    text += "\n";
  }
  return text + describe_verdict(result.findings, printable(result.solution));
}

Json json_of(const CheckResult& result) {
  const Judge& judge = result.options.settings.judge;
  Json json = json_header("check", judge.rules, judge.sample_seed);
  json["options"] = shisen::json_of(judge.oracle);
  json["options"]["duration"] = or_null(result.options.seconds);
  json["solution"] = result.solution;
  json.update(shisen::json_of(result.findings));
  json["saved_failures"] = result.saved_failures;
  for (const StageReport& stage : result.stages) {
    json["stages"].push_back({{"name", stage.name},
                              {"status", status_of(stage)},
                              {"boards", stage.boards},
                              {"minimum", stage.minimum},
                              {"total", or_null(stage.total)}});
  }
  const auto& [seconds, board] = result.slowest;
  json["slowest"] = board.rows.empty() ? Json() : Json{{"seconds", seconds}, {"board", board.rows}};
  return json;
}

Json games_of(const Failure& failure, const Rules& rules) {
  Json games = Json::array();
  for (std::size_t call = failure.calls.size() - std::min(failure.calls.size(), max_calls_shown);
       call + 1 < failure.calls.size(); ++call) {
    const Answer& answer = failure.earlier_answers[call];
    games.push_back(game_of(fmt::format("Call {}, answered correctly", call + 1),
                            Json::array({fact("Answer", answer.text())}), failure.calls[call],
                            answer, rules));
  }
  Json facts = Json::array({fact("Expected", failure.expected.text()),
                            fact("Actual", failure.actual.value_or("no answer")),
                            fact("Why", failure.message),
                            fact("To paste", join(failure.calls, "\n", failure.language->quote))});
  if (!failure.likely_cause.empty()) facts.push_back(fact("Likely cause", failure.likely_cause));
  games.push_back(
      game_of(fmt::format("The failing call ({}), played correctly", name_of(failure.kind)), facts,
              failure.calls.back(), failure.expected, rules));
  return games;
}

void write_check_page(const std::string& path, const CheckResult& result) {
  const Rules& rules = result.options.settings.judge.rules;
  Json facts = Json::array();
  for (const StageReport& stage : result.stages) {
    if (stage.total == 0) continue;
    facts.push_back(fact(stage.name, counted(stage.boards, "board") + ", " + status_of(stage)));
  }
  Json games = Json::array();
  if (!result.findings.failures.empty()) {
    games = games_of(result.findings.failures[0], rules);
  } else if (const auto& [seconds, board] = result.slowest; !board.rows.empty()) {
    games.push_back(game_of("The slowest board",
                            Json::array({fact("Time", format_seconds(seconds))}), board,
                            Oracle().judge(board.rows, rules).answer, rules));
  }
  const std::string title = upper_cased(result.findings.verdict().name()) + ": " + result.solution;
  write_replay_page(path, title, facts, games, rules);
}

Report check(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "one solution, such as my.cpp");
  const auto page = read_output_path(arguments, "html");
  const CheckOptions options{
      .settings = read_settings(arguments, read_seed(arguments, default_check_seed)),
      .seconds = arguments.decimal("duration", some_seconds),
      .own_boards = read_boards_path(arguments)};
  ProgressBar bar("check");
  const CheckResult result = run_check(read_solutions(arguments)[0], options, bar);
  return {result.findings.verdict(), json_of(result), text_of(result), [=] {
            if (page) write_check_page(*page, result);
          }};
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .operands = "SOLUTION",
      .summary = "test a solution, and hand back the smallest board that breaks it",
      .details =
          "SOLUTION is " + known_source_files() +
          " with the judge's signature, git:REV:PATH, or\n"
          "cmd:COMMAND for a program that reads plain boards and prints an answer line for each.\n"
          "It runs with your rights: this is not a sandbox for hostile code.",
      .options = {{{"boards", "FILE", "your own boards, run after the examples"},
                   {"seed", "S", "seed of the random stages (default: 1836)"},
                   {"duration", "SECONDS",
                    "run for this long; exits 3 if a stage then misses its minimum"},
                   html_option,
                   jobs_option,
                   json_option},
                  saving_options(),
                  solution_options(),
                  rules_options(),
                  oracle_options()},
      .examples = {"shisen check my.cpp", "shisen check Solution.java --html why.html",
                   "shisen check 'cmd:node my.js'"},
      .run = check};
}

}  // namespace shisen::cli
