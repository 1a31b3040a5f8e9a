#include "cli/present/check_report.hpp"

#include "base/table.hpp"
#include "base/text.hpp"
#include "cli/present/page.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

std::string_view status_of(const StageReport& stage) {
  if (stage.failed) return "failed";
  if (stage.met_minimum) return "passed";
  return stage.boards == 0 ? "not run" : "cut short";
}

Json games_of(const ReportedFailure& reported, const Rules& rules) {
  const Failure& failure = reported.failure;
  Json games = Json::array();
  for (std::size_t call = failure.calls.size() - std::min(failure.calls.size(), max_calls_shown);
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

}  // namespace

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
  return fmt::format("  Slowest:  {} on a {}x{} board with {}\n", format_seconds(slowest.seconds),
                     size.rows, size.cols, counted(count_pairs(slowest.board), "pair"));
}

Json check_as_json(const CheckResult& result, const CheckOptions& options,
                   const Submission& submission, const Findings& findings) {
  Json json = json_header("check", options.judge.rules, options.judge.sample_seed);
  json["options"] = json_of(options.judge.oracle);
  json["options"]["duration"] = or_null(options.seconds);
  json["solution"] = submission.name;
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
                            Json::array({fact("Time", format_seconds(result.slowest.seconds))}),
                            board, Oracle().judge(board.rows, rules).answer, rules));
  }
  write_replay_page(path, fmt::format("{}: {}", upper_cased(findings.verdict()), name), facts,
                    games, rules);
}

}  // namespace shisen::cli
