// The page of a check: the report, the fix, and the board move by move.

#include "base/translate.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/page.hpp"
#include "cli/present/reports.hpp"

namespace shisen::cli {
namespace {

Json facts_of(const Failure& failure) {
  Json facts = Json::array({fact(tr("Failure"), translated(name_of(failure.kind))),
                            fact(tr("Expected"), failure.expected.text()),
                            fact(tr("Actual"), failure.actual.value_or(tr("no answer"))),
                            fact(tr("Why"), failure.message)});
  if (!failure.diagnosis.likely_cause.empty()) {
    facts.push_back(fact_with_code(tr("Likely cause"), failure.diagnosis.likely_cause, ""));
  }
  for (const auto& [file, line, why, code] : failure.diagnosis.suspects) {
    facts.push_back(fact_with_code(printable(fmt::format("{}:{}", file, line)), why, code));
  }
  if (failure.fix)
    facts.push_back(fact_with_code(tr("Fix"), describe_fix(*failure.fix), failure.fix->diff));
  if (!failure.why_no_fix.empty()) facts.push_back(fact(tr("Fix"), failure.why_no_fix));
  facts.push_back(fact_with_code(tr("To paste"), "", join(failure.calls, "\n", failure.quote)));
  return facts;
}

Json games_of(const Failure& failure, const Rules& rules) {
  Json games = Json::array();
  const std::size_t calls = failure.calls.size();
  for (std::size_t call = calls - std::min(calls, max_calls_shown); call < calls; ++call) {
    const std::string title = call + 1 == calls ? tr("The failing call, played correctly")
                                                : tr("Call {}, answered correctly", call + 1);
    games.push_back(
        game_of(title, Json::array(), failure.calls[call], failure.right_answer(call), rules));
  }
  return games;
}

}  // namespace

void write_check_page(const std::string& path, const CheckResult& result) {
  const Rules& rules = result.options.settings.setup.rules;
  Json facts = Json::array();
  for (const StageReport& stage : result.stages) {
    if (stage.total == 0) continue;
    facts.push_back(fact(stage.name, fmt::format("{}, {}", counted(stage.boards, "board"),
                                                 translated(status_of(stage)))));
  }
  Json games = Json::array();
  if (!result.findings.failures.empty()) {
    facts = facts_of(result.findings.failures[0]);
    games = games_of(result.findings.failures[0], rules);
  } else if (const Board& board = result.slowest.board; !board.rows.empty()) {
    games.push_back(game_of(tr("The slowest board"),
                            Json::array({fact(tr("Time"), format_seconds(result.slowest.seconds))}),
                            board, Oracle().decide(board.rows, rules).answer, rules));
  }
  if (rules != judge_rules) facts.push_back(fact(tr("Rules"), describe(rules)));
  const std::string title = upper_cased(result.findings.verdict().name()) + ": " + result.solution;
  write_replay_page(path, title, facts, games, rules);
}

}  // namespace shisen::cli
