// The page of a check: the verdict, the fix, and the board move by move.

#include "tools/cli/present/page.hpp"

#include "base/translate.hpp"
#include "tools/cli/commands/check/reports.hpp"
#include "tools/cli/present/findings.hpp"

namespace shisen::cli {
namespace {

Json failure_facts(const Failure& failure) {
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
  if (const auto& partial = failure.partial_fix) {
    facts.push_back(
        fact_with_code(tr("Partial fix"), describe_partial_fix(), partial->change.diff));
    facts.push_back(fact_with_code(tr("Next failure"), describe_next_failure(*partial),
                                   join(partial->next.calls, "\n", failure.quote)));
  }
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

// The `title`, `facts` and `games` of one solution.
Json article_of(const CheckResult& result) {
  const Rules& rules = result.options.settings.setup.rules;
  Json facts = Json::array();
  for (const StageResult& stage : result.stages) {
    if (stage.total == 0) continue;
    facts.push_back(fact(stage.name, fmt::format("{}, {}", counted(stage.boards, "board"),
                                                 translated(status_of(stage)))));
  }
  Json games = Json::array();
  if (const Failure* failure = result.failure()) {
    facts = failure_facts(*failure);
    games = games_of(*failure, rules);
  } else if (const Board& board = result.slowest.board; !board.rows.empty()) {
    games.push_back(game_of(tr("The slowest board"),
                            Json::array({fact(tr("Time"), format_seconds(result.slowest.seconds))}),
                            board, Oracle().decide(board.rows, rules).answer, rules));
  }
  for (const Warning& warning : result.warnings)
    facts.push_back(fact(tr("Warning"), warning.message));
  if (rules != judge_rules) facts.push_back(fact(tr("Rules"), describe(rules)));
  const std::string title = upper_cased(result.findings.verdict().name()) + ": " + result.solution;
  return {{"title", printable(title)}, {"facts", facts}, {"games", games}};
}

Json article_of(const CheckEntry& entry) {
  if (entry.result) return article_of(*entry.result);
  return {{"title", printable("ERROR: " + entry.solution)},
          {"facts", Json::array({fact_with_code(tr("Why"), "", entry.error)})},
          {"games", Json::array()}};
}

}  // namespace

std::string check_page(const CheckResult& result) {
  return replay_page(article_of(result), result.options.settings.setup.rules);
}

std::string folder_page(const FolderResult& all, const Rules& rules) {
  Json table = Json::array({Json::array({tr("Solution"), tr("Verdict"), tr("Why")})});
  Json articles = Json::array();
  for (const CheckEntry& entry : all.entries) {
    articles.push_back(article_of(entry));
    const Json link{{"text", printable(entry.solution)},
                    {"href", fmt::format("#{}", articles.size())}};
    table.push_back(
        Json::array({link, upper_cased(entry.verdict_name()), printable(summary_of(entry))}));
  }
  return replay_page({{"title", tr("Solutions checked: {}", all.entries.size())},
                      {"facts", facts_of(all)},
                      {"games", Json::array()},
                      {"table", table},
                      {"articles", articles},
                      {"top", tr("Back to the list")}},
                     rules);
}

}  // namespace shisen::cli
