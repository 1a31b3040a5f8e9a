#include "cli/present/check.hpp"

#include "base/table.hpp"
#include "base/translate.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/page.hpp"
#include "cli/terminal.hpp"
#include "crosscheck/records/result.hpp"

namespace shisen::cli {
namespace {

std::string status_of(const StageReport& stage) {
  if (stage.failed) return "failed";
  if (stage.met_minimum) return "passed";
  return stage.boards == 0 ? "not run" : "cut short";
}

std::string describe_stages(const CheckResult& result) {
  Table table;
  for (const StageReport& stage : result.stages) {
    if (stage.total == 0 && stage.name == "saved") continue;
    const std::string status =
        stage.failed ? tr("the last one failed") : std::string(translated(status_of(stage)));
    table.push_back({std::string(stage.name), counted(stage.boards, "board"), status,
                     printable(stage.summary)});
  }
  return aligned(table, "lrl") + "\n";
}

std::string describe_slowest(const SlowestCall& slowest) {
  if (slowest.board.rows.empty()) return {};
  return "  " +
         tr("Slowest:  {} on a {} board with {}", format_seconds(slowest.seconds),
            describe(slowest.board.size()), counted(count_pairs(slowest.board), "pair")) +
         "\n";
}

std::string describe_compilers(const CheckResult& result) {
  if (!result.toolchain) return {};
  std::string text = tr("Compiler: {}", printable(result.toolchain->describe()));
  if (result.boards_under_gcc > 0) {
    text += tr("; GCC's build also passed {}", counted(result.boards_under_gcc, "board"));
  }
  return "  " + text + "\n";
}

std::string describe_plan_costs(const CheckResult& result) {
  Table table;
  for (std::size_t plan = 0; plan < result.plan_seconds.size(); ++plan) {
    table.push_back(
        {fmt::format("--plan {}", plan_names[plan]), format_seconds(result.plan_seconds[plan])});
  }
  return "\n  " +
         tr("It passed the boards of the quick plan, but the standard plan would take over 5 "
            "minutes. Choose a plan; each takes about this much of the solution's time:") +
         "\n" + aligned(table, "lr", "    ");
}

// One line for each reason.
std::string describe_skipped(std::span<const SkippedFile> skipped) {
  constexpr std::size_t max_named = 20;
  std::map<std::string, Words> files_by_reason;
  for (const auto& [file, why] : skipped) files_by_reason[why].push_back(file);
  std::string text;
  for (const auto& [why, files] : files_by_reason) {
    const auto named = std::span(files).first(std::min(files.size(), max_named));
    std::string list = join(named, ", ");
    if (named.size() < files.size()) list += " " + tr("and {} more", files.size() - named.size());
    text += printable(tr("Skipped, since {}: {}", why, list)) + "\n";
  }
  return text.empty() ? text : text + "\n";
}

std::string summary_of(const Failure& failure) {
  std::string text = failure.likely_cause;
  if (text.empty()) {
    text = failure.suspects.empty() ? std::string(split(failure.message, '\n')[0])
                                    : failure.suspects[0].why;
  }
  if (!failure.suspects.empty() && !contains(text, "`")) {
    text = tr("line {}: {}", failure.suspects[0].line, text);
  }
  return fmt::format("{}: {}", translated(name_of(failure.kind)), text);
}

Words row_of(const CheckEntry& entry) {
  const std::string name = printable(entry.solution);
  if (!entry.result) {
    const std::string error = replace_all(entry.error, ":\n", ": ");
    return {"ERROR", name, "",
            printable(replace_all(std::string(split(error, '\n')[0]), entry.solution + ": ", ""))};
  }
  const CheckResult& result = *entry.result;
  const Verdict verdict = result.findings.verdict();
  const std::string label = upper_cased(verdict.name());
  if (verdict.is_fail()) {
    return {label, name, "", printable(summary_of(result.findings.failures[0]))};
  }
  std::string note = tr("plan {}", name_of(result.plan));
  if (result.is_too_slow_for_default) {
    note += "; " + tr("it would take {}, so only quick was run",
                      format_seconds(result.plan_seconds.at(1)));
  }
  std::set<std::string_view> kinds;
  for (const Warning& warning : result.warnings) kinds.insert(warning.kind);
  if (!kinds.empty()) note += "; " + tr("warnings: {}", join(kinds, ", "));
  return {label, name, verdict.is_pass() ? format_seconds(result.quick_seconds) : "", note};
}

Json facts_of(const Failure& failure) {
  Json facts = Json::array(
      {fact("Failure", name_of(failure.kind)), fact("Expected", failure.expected.text()),
       fact("Actual", failure.actual.value_or("no answer")), fact("Why", failure.message)});
  if (!failure.likely_cause.empty()) facts.push_back(fact("Likely cause", failure.likely_cause));
  for (const auto& [file, line, why, code] : failure.suspects) {
    facts.push_back(fact(fmt::format("{}:{}", file, line), fmt::format("{}\n{}", why, code)));
  }
  facts.push_back(fact("To paste", join(failure.calls, "\n", failure.language->quote)));
  return facts;
}

Json games_of(const Failure& failure, const Rules& rules) {
  Json games = Json::array();
  const std::size_t calls = failure.calls.size();
  for (std::size_t call = calls - std::min(calls, max_calls_shown); call < calls; ++call) {
    const std::string title = call + 1 == calls
                                  ? "The failing call, played correctly"
                                  : fmt::format("Call {}, answered correctly", call + 1);
    games.push_back(
        game_of(title, Json::array(), failure.calls[call], failure.right_answer(call), rules));
  }
  return games;
}

}  // namespace

std::string describe_check(const CheckResult& result, bool verbose) {
  const bool failed = !result.findings.failures.empty();
  std::string text = verbose || !failed ? describe_stages(result) : "";
  if (verbose) text += describe_oracle_work(result.findings.tally);
  if (!failed) text += describe_slowest(result.slowest);
  if (verbose || !failed) text += describe_compilers(result);
  if (verbose || !failed) text += "\n";
  const std::string name = printable(result.solution);
  text += describe_verdict(result.findings, tr("{}, in the {} plan,", name, name_of(result.plan)));
  if (result.is_too_slow_for_default) text += describe_plan_costs(result);
  if (!result.warnings.empty()) text += "\n";
  for (const Warning& warning : result.warnings) {
    text += fmt::format("  {} {}\n", coloured(tr("Warning:"), Colour::yellow),
                        printable(warning.message));
  }
  return text;
}

std::string tabulate_checks(std::vector<CheckEntry> entries, std::span<const SkippedFile> skipped) {
  const auto rank = [](const CheckEntry& entry) {
    const bool passed = entry.result && entry.result->findings.verdict().is_pass();
    return std::tuple(passed ? entry.result->quick_seconds : HUGE_VAL, !entry.result,
                      entry.solution);
  };
  std::ranges::sort(entries, {}, rank);
  Table table;
  std::ranges::transform(entries, std::back_inserter(table), row_of);
  return aligned(table, "llrl") + "\n" + describe_skipped(skipped) +
         tr("A time is for the boards of the quick plan. Check one file alone for its full "
            "report.") +
         "\n";
}

Json check_json(const CheckResult& result) {
  const Judge& judge = result.options.settings.judge;
  Json json = json_header("check", judge.rules, judge.sample_seed);
  json["options"] = json_of(judge.oracle);
  json["options"]["duration"] = or_null(result.options.seconds);
  json["solution"] = result.solution;
  json.update(json_of(result.findings));
  json["plan"] = name_of(result.plan);
  json["quick_seconds"] = result.quick_seconds;
  json["plan_seconds"] = nullptr;
  for (std::size_t plan = 0; plan < result.plan_seconds.size(); ++plan) {
    json["plan_seconds"][plan_names[plan]] = result.plan_seconds[plan];
  }
  json["compiler"] = result.toolchain ? Json(result.toolchain->describe()) : Json();
  json["boards_under_gcc"] = result.boards_under_gcc;
  json["warnings"] = Json::array();
  for (const auto& [kind, message] : result.warnings) {
    json["warnings"].push_back({{"kind", kind}, {"message", message}});
  }
  json["saved_failures"] = result.saved_failures;
  for (const StageReport& stage : result.stages) {
    json["stages"].push_back({{"name", stage.name},
                              {"status", status_of(stage)},
                              {"boards", stage.boards},
                              {"skipped", stage.skipped},
                              {"minimum", stage.minimum},
                              {"total", or_null(stage.total)}});
  }
  const Rows& slowest = result.slowest.board.rows;
  json["slowest"] =
      slowest.empty() ? Json() : Json{{"seconds", result.slowest.seconds}, {"board", slowest}};
  return json;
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
    facts = facts_of(result.findings.failures[0]);
    games = games_of(result.findings.failures[0], rules);
  } else if (const Board& board = result.slowest.board; !board.rows.empty()) {
    games.push_back(game_of("The slowest board",
                            Json::array({fact("Time", format_seconds(result.slowest.seconds))}),
                            board, Oracle().judge(board.rows, rules).answer, rules));
  }
  const std::string title = upper_cased(result.findings.verdict().name()) + ": " + result.solution;
  write_replay_page(path, title, facts, games, rules);
}

}  // namespace shisen::cli
