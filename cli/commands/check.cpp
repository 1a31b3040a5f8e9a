#include "crosscheck/check/check.hpp"

#include "board/text.hpp"
#include "cli/input.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/solutions.hpp"
#include "cli/present/page.hpp"
#include "cli/present/progress.hpp"
#include "cli/present/table.hpp"
#include "cli/terminal.hpp"
#include "crosscheck/check/saved_failures.hpp"
#include "crosscheck/faults/likely_cause.hpp"
#include "crosscheck/system/interrupt.hpp"

namespace shisen::cli {
namespace {

// A board past the judge's size was saved from a run that asked for one, and this run did not.
std::vector<std::vector<Board>> read_saved(const fs::path& folder) {
  auto saved = load_failures(folder);
  const auto is_oversize = [](const Board& board) {
    return std::max(board.size().rows, board.size().cols) > judge_side;
  };
  const std::size_t skipped =
      std::erase_if(saved, [&](auto& calls) { return std::ranges::any_of(calls, is_oversize); });
  if (skipped > 0) {
    tell(fmt::format("not replayed: {} with a side over {}; --boards can give one",
                     counted(skipped, "saved failure"), judge_side));
  }
  return saved;
}

CheckResult run_with_progress(const Contestant& contestant, CheckOptions options) {
  ProgressBar bar("check");
  options.on_progress = [&](std::string_view stage, double share) { bar.show_part(share, stage); };
  return run_check(contestant, options);
}

std::string guess_cause(const Contestant& contestant, const Failure& failure, const Rules& rules) {
  try {
    const auto cause = rules == judge_rules ? find_likely_cause(contestant, failure) : std::nullopt;
    if (!cause) return {};
    return fmt::format("it {} (like the fault {}: the same wrong answer on {} of {})",
                       cause->fault->mistake, cause->fault->name, cause->matches,
                       counted(cause->boards, "board"));
  } catch (const Interrupted&) {
    return {};
  }
}

std::string_view status_of(const StageReport& stage) {
  if (stage.failed) return "failed";
  if (stage.met_minimum) return "passed";
  return stage.boards == 0 ? "not run" : "cut short";
}

std::string describe_stages(const CheckResult& result, const CheckOptions& options,
                            const fs::path& folder) {
  const std::map<std::string_view, std::string> contents{
      {"examples", "the examples of the problem"},
      {"own", "your own boards"},
      {"saved", fmt::format("{} replayed from {}",
                            counted(options.saved_failures.size(), "failure"), folder.string())},
      {"small", "every board up to 3x3, with sampled letters"},
      {"mix", "random boards of every family and size"},
      {"limits", "100x100, 26 pairs, chains and deadlocks"}};
  Table table("lrll");
  for (const StageReport& stage : result.stages) {
    if (stage.total == 0 && stage.name == "saved") continue;
    std::string count = with_commas(stage.boards);
    if (stage.total) count += " of " + with_commas(*stage.total);
    table.add(
        {std::string(stage.name), count, std::string(status_of(stage)), contents.at(stage.name)});
  }
  return table.render();
}

std::string describe_slowest(const SlowestCall& slowest) {
  if (slowest.board.rows.empty()) return {};
  const Size size = slowest.board.size();
  return fmt::format("  Slowest:  {} on a {}x{} board with {}\n", spell_seconds(slowest.seconds),
                     size.rows, size.cols, counted(count_pairs(slowest.board), "pair"));
}

Json report_as_json(const CheckResult& result, const CheckOptions& options,
                    const Contestant& contestant, const Findings& findings) {
  Json json = json_header("check", options.court.rules, options.court.sample_seed);
  json["options"] = json_of(options.court.oracle);
  json["options"]["duration"] = or_null(options.seconds);
  json["solution"] = contestant.name;
  add_findings(json, findings);
  json["saved_failures"] = options.saved_failures.size();
  for (const StageReport& stage : result.stages) {
    json["stages"].push_back({{"name", stage.name},
                              {"status", status_of(stage)},
                              {"boards", stage.boards},
                              {"minimum", stage.minimum},
                              {"total", or_null(stage.total)}});
  }
  json["slowest"] = result.slowest.board.rows.empty() ? Json()
                                                      : Json{{"seconds", result.slowest.seconds},
                                                             {"board", result.slowest.board.rows}};
  return json;
}

Json games_of(const ReportedFailure& reported, const Rules& rules) {
  const Failure& failure = reported.failure;
  Json games = Json::array();
  for (std::size_t call = failure.calls.size() - std::min(failure.calls.size(), most_calls_shown);
       call + 1 < failure.calls.size(); ++call) {
    const Answer answer = Oracle().judge(failure.calls[call].rows, rules).answer;
    games.push_back(game_of(fmt::format("Call {}, answered correctly", call + 1),
                            Json::array({fact("Answer", answer.text())}), failure.calls[call],
                            answer, rules));
  }
  Json facts = Json::array({fact("Expected", failure.expected.text()),
                            fact("Actual", failure.actual.value_or("no answer")),
                            fact("Why", failure.message),
                            fact("To paste", write_board(failure.calls.back(), failure.language))});
  if (!reported.likely_cause.empty()) facts.push_back(fact("Likely cause", reported.likely_cause));
  games.push_back(
      game_of(fmt::format("The failing call ({}), played correctly", name_of(failure.kind)), facts,
              failure.calls.back(), failure.expected, rules));
  return games;
}

void write_check_page(const std::string& path, const std::string& name, const CheckResult& result,
                      const Findings& findings, const Rules& rules) {
  Json facts = Json::array();
  for (const StageReport& stage : result.stages) {
    if (stage.total == 0) continue;
    facts.push_back(
        fact(stage.name, fmt::format("{}, {}", counted(stage.boards, "board"), status_of(stage))));
  }
  Json games = Json::array();
  if (!findings.failures.empty()) {
    games = games_of(findings.failures[0], rules);
  } else if (const Board& board = result.slowest.board; !board.rows.empty()) {
    games.push_back(game_of("The slowest board",
                            Json::array({fact("Time", spell_seconds(result.slowest.seconds))}),
                            board, Oracle().judge(board.rows, rules).answer, rules));
  }
  write_replay_page(path, fmt::format("{}: {}", upper_cased(findings.verdict()), name), facts,
                    games, rules);
}

ExitCode run_check_command(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "one solution, such as my.cpp");
  const auto page = read_output_path(arguments, "html");
  const fs::path folder = read_failures_folder(arguments);
  CheckOptions options{
      .court = read_court(arguments, read_seed(arguments).value_or(default_check_seed)),
      .jobs = read_jobs(arguments),
      .seconds = arguments.decimal("duration", some_seconds),
      .saved_failures = read_saved(folder)};
  const Rules& rules = options.court.rules;
  std::optional<BoardFile> own;
  if (const auto path = arguments.text("boards")) {
    options.own_boards = [file = &own.emplace(*path, rules)] { return file->next_chunk(); };
  }
  const Contestant contestant = read_solutions(arguments.operands(), arguments)[0];

  const CheckResult result = run_with_progress(contestant, options);
  Findings findings{result.tally, {}, result.met_every_minimum()};
  if (result.failure) {
    findings.failures.push_back(keep_failure(*result.failure, arguments));
    findings.failures[0].likely_cause = guess_cause(contestant, *result.failure, rules);
  }
  findings.interrupted = is_interrupted();

  if (arguments.has("json")) {
    print_json(report_as_json(result, options, contestant, findings));
  } else {
    print("{}\n{}{}", describe_stages(result, options, folder),
          result.failure ? ""
                         : describe_rulings(result.tally) + describe_slowest(result.slowest) + "\n",
          describe_verdict(findings, printable(contestant.name)));
  }
  if (page) write_check_page(*page, contestant.name, result, findings, rules);
  return findings.exit_code();
}

}  // namespace

Command check_command() {
  return {
      "check",
      "SOLUTION",
      "test a solution, and hand back the smallest board that breaks it",
      "SOLUTION is a .cpp, .java or .py file with the judge's signature, git:REV:PATH, or\n"
      "cmd:COMMAND for a program that reads plain boards and prints an answer line for each.\n"
      "It runs with your rights: this is not a sandbox for hostile code.",
      {{{"boards", "FILE", "your own boards, run after the examples"},
        {"seed", "S", "seed of the random stages (default: 1836)"},
        {"duration", "SECONDS", "run for this long; exits 3 if a stage then misses its minimum"},
        html_option,
        jobs_option,
        json_option},
       saving_options(),
       solution_options(),
       rules_options(),
       oracle_options()},
      {"shisen check my.cpp", "shisen check Solution.java --html why.html",
       "shisen check 'cmd:node my.js'"},
      run_check_command};
}

}  // namespace shisen::cli
