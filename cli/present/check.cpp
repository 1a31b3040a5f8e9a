#include "base/table.hpp"
#include "base/translate.hpp"
#include "cli/options.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/reports.hpp"
#include "cli/terminal.hpp"
#include "crosscheck/result.hpp"

namespace shisen::cli {
namespace {

std::string describe_stages(const CheckResult& result) {
  TextTable table;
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

// One line for each reason.
std::string describe_skipped(std::span<const SkippedFile> skipped) {
  constexpr std::size_t max_named = 20;
  std::map<std::string, Strings> files_by_reason;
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

std::string draw_diff(std::string_view hunks) {
  return join(split(trimmed(hunks), '\n'), "", [](std::string_view line) {
    const std::string text = printable(replace_all(std::string(line), "\t", "    "));
    if (!line.starts_with('-') && !line.starts_with('+')) return "  " + text + "\n";
    return "  " + coloured(text, line[0] == '-' ? Colour::red : Colour::green) + "\n";
  });
}

std::string summary_of(const Failure& failure) {
  const auto& [cause, cause_has_line, suspects, printed, blame] = failure.diagnosis;
  std::string text = cause;
  if (text.empty())
    text = suspects.empty() ? std::string(split(failure.message, '\n')[0]) : suspects[0].why;
  if (!suspects.empty() && !cause_has_line) text = tr("line {}: {}", suspects[0].line, text);
  if (failure.fix) text += "; " + tr("the fix is at line {}", failure.fix->edits[0].line);
  return fmt::format("{}: {}", translated(name_of(failure.kind)), text);
}

Strings row_of(const CheckEntry& entry) {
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

}  // namespace

std::string status_of(const StageReport& stage) {
  if (stage.failed) return "failed";
  if (stage.met_minimum) return "passed";
  return stage.boards == 0 ? "not run" : "cut short";
}

std::string describe_fix(const Fix& fix) {
  return tr("With this change, it passes the {} plan on a fresh seed.", fix.plan);
}

std::string describe_check(const CheckResult& result, bool verbose) {
  const bool failed = !result.findings.failures.empty();
  std::string text = rules_line(result.options.settings.setup.rules);
  if (verbose || !failed) text += describe_stages(result);
  if (verbose) text += describe_oracle_work(result.findings.tally);
  if (!failed) text += describe_slowest(result.slowest);
  if (verbose || !failed) text += describe_compilers(result);
  if (verbose || !failed) text += "\n";
  const std::string name = printable(result.solution);
  text += describe_verdict(result.findings, tr("{}, in the {} plan,", name, name_of(result.plan)));
  if (result.findings.verdict().is_pass()) text += describe_coverage(result.covered);
  if (result.is_too_slow_for_default) text += describe_plan_costs(result);
  if (!result.warnings.empty()) text += "\n";
  for (const Warning& warning : result.warnings) {
    text += fmt::format("  {} {}\n", coloured(tr("Warning:"), Colour::yellow),
                        printable(warning.message));
  }
  return text;
}

std::string describe_search(const CheckResult& result) {
  if (result.findings.failures.empty()) return {};
  const Failure& failure = result.findings.failures[0];
  if (failure.fix) {
    return fmt::format("\n{}  {}\n\n{}", coloured("FIX", Colour::green), describe_fix(*failure.fix),
                       draw_diff(failure.fix->diff));
  }
  return failure.why_no_fix.empty()
             ? ""
             : "\n" + tr("No fix: {}.", printable(failure.why_no_fix)) + "\n";
}

std::string tabulate_checks(FolderResult all) {
  auto& [entries, skipped] = all;
  const auto rank = [](const CheckEntry& entry) {
    const bool passed = entry.result && entry.result->findings.verdict().is_pass();
    return std::tuple(passed ? entry.result->quick_seconds : HUGE_VAL, !entry.result,
                      entry.solution);
  };
  std::ranges::sort(entries, {}, rank);
  TextTable table;
  std::ranges::transform(entries, std::back_inserter(table), row_of);
  return aligned(table, "llrl") + "\n" + describe_skipped(skipped) +
         tr("A time is for the boards of the quick plan. Check one file alone for its full "
            "report.") +
         "\n";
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

Json check_json(const FolderResult& all, const OracleSetup& setup) {
  Json json = json_header("check", setup.rules, setup.sample_seed);
  json.update(
      {{"verdict", all.verdict().name()}, {"results", Json::array()}, {"skipped", Json::array()}});
  for (const auto& [name, result, error] : all.entries) {
    json["results"].push_back(result ? check_json(*result)
                                     : Json{{"solution", name}, {"error", error}});
  }
  for (const auto& [file, why] : all.skipped)
    json["skipped"].push_back({{"file", file}, {"why", why}});
  return json;
}

}  // namespace shisen::cli
