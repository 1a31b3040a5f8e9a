#include "base/translate.hpp"
#include "tools/cli/commands/check/reports.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/cli/terminal.hpp"
#include "tools/jobs/result.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

std::string describe_stages(const CheckResult& result) {
  TextTable table;
  for (const StageResult& stage : result.stages) {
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

std::uint64_t boards_right_under_gcc(const CheckResult& result) {
  const auto gcc = std::ranges::find(result.stages, std::string_view("gcc"), &StageResult::name);
  return gcc == result.stages.end() ? 0 : gcc->boards - (gcc->failed ? 1 : 0);
}

std::string describe_plan_costs(const CheckResult& result) {
  TextTable table;
  for (std::size_t plan = 0; plan < result.plan_seconds.size(); ++plan) {
    table.push_back(
        {fmt::format("--plan {}", plan_names[plan]), format_seconds(result.plan_seconds[plan])});
  }
  return "\n  " +
         tr("It passed the boards of the quick plan, but the standard plan would take over 5 "
            "minutes. Choose a plan; each takes about this much of the solution's time:") +
         "\n" + aligned(table, "lr", "    ");
}

std::string draw_diff(std::string_view hunks) {
  return join(split(trimmed(hunks), '\n'), "", [](std::string_view line) {
    const std::string text = printable(replace_all(std::string(line), "\t", "    "));
    if (!line.starts_with('-') && !line.starts_with('+')) return "  " + text + "\n";
    return "  " + coloured(text, line[0] == '-' ? Colour::red : Colour::green) + "\n";
  });
}

}  // namespace

std::string status_of(const StageResult& stage) {
  if (stage.failed) return "failed";
  if (stage.met_minimum) return "passed";
  return stage.boards == 0 ? "not run" : "cut short";
}

std::string describe_fix(const Fix& fix) {
  return tr("With this change, it passes the {} plan on a fresh seed.", fix.plan);
}

std::string describe_partial_fix() {
  return tr(
      "This change mends the failure above and gets much further, but the file still fails: more "
      "than one mistake may remain.");
}

std::string describe_next_failure(const PartialFix& partial) {
  return tr("With it, the next failure is {}, where \"{}\" is right:",
            translated(name_of(partial.next.kind)), partial.next.expected.text());
}

std::string describe_check(const CheckResult& result, bool verbose) {
  const bool failed = result.failure() != nullptr;
  std::string text = rules_line(result.options.settings.setup.rules);
  if (verbose || !failed) {
    text += describe_stages(result);
    if (verbose) text += describe_oracle_work(result.findings.tally);
    if (!failed) text += describe_slowest(result.slowest);
    if (const auto& tools = result.toolchain)
      text += "  " + tr("Compiler: {}", printable(tools->describe())) + "\n";
    text += "\n";
  }
  const std::string name = printable(result.solution);
  text += describe_verdict(result.findings, tr("{}, in the {} plan,", name, name_of(result.plan)));
  if (result.findings.verdict().is_pass()) text += describe_coverage(result.covered);
  if (result.is_too_slow_for_default) text += describe_plan_costs(result);
  if (!result.warnings.empty()) text += "\n";
  for (const Warning& warning : result.warnings) {
    text += fmt::format("  {} {}\n", coloured(tr("Warning") + ":", Colour::yellow),
                        printable(warning.message));
  }
  return text;
}

std::string describe_search(const CheckResult& result) {
  const Failure* failure = result.failure();
  if (failure == nullptr) return {};
  if (const auto& fix = failure->fix) {
    return fmt::format("\n{}  {}\n\n{}", coloured("FIX", Colour::green), describe_fix(*fix),
                       draw_diff(fix->diff));
  }
  const std::string& why = failure->why_no_fix;
  std::string no_fix = why.empty() ? "" : "\n" + tr("No fix: {}.", printable(why)) + "\n";
  const auto& partial = failure->partial_fix;
  if (!partial) return no_fix;
  return fmt::format("{}\n{}  {}\n\n{}\n  {}\n\n{}", no_fix, coloured("PARTIAL", Colour::yellow),
                     describe_partial_fix(), draw_diff(partial->change.diff),
                     describe_next_failure(*partial), draw_calls(partial->next.calls));
}

Json check_json(const CheckResult& result) {
  const OracleSetup& setup = result.options.settings.setup;
  Json json = json_header("check", setup.rules, setup.sample_seed);
  json["options"] = json_of(setup.oracle);
  json["options"]["duration"] = or_null(result.options.seconds);
  json["solution"] = result.solution;
  json.update(json_of(result.findings));
  json["plan"] = name_of(result.plan);
  json["covered"] = result.covered;
  json["quick_seconds"] = result.quick_seconds();
  json["plan_seconds"] = nullptr;
  for (std::size_t plan = 0; plan < result.plan_seconds.size(); ++plan) {
    json["plan_seconds"][plan_names[plan]] = result.plan_seconds[plan];
  }
  json["compiler"] = result.toolchain ? Json(result.toolchain->describe()) : Json();
  json["boards_under_gcc"] = boards_right_under_gcc(result);
  json["warnings"] = Json::array();
  for (const auto& [kind, message] : result.warnings) {
    json["warnings"].push_back({{"kind", kind}, {"message", message}});
  }
  json["saved_failures"] = result.saved_failures;
  for (const StageResult& stage : result.stages) {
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

}  // namespace shisen::cli
