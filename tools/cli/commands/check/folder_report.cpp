// The check of several solutions: a line for each as it ends, the totals, and their table.

#include "base/translate.hpp"
#include "tools/cli/commands/check/reports.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/cli/present/page.hpp"
#include "tools/cli/terminal.hpp"
#include "tools/jobs/result.hpp"
#include "tools/notation/writer.hpp"
#include "tools/support/output.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

// One line for each reason.
std::string describe_skipped(std::span<const SkippedFile> skipped) {
  constexpr std::size_t max_named = 20;
  std::map<std::string, Strings> files_by_reason;
  for (const SkippedFile& each : skipped) files_by_reason[each.why].push_back(each.file);
  std::string text;
  for (const auto& [why, files] : files_by_reason) {
    const auto named = std::span(files).first(std::min(files.size(), max_named));
    std::string list = join(named, ", ");
    if (named.size() < files.size()) list += " " + tr("and {} more", files.size() - named.size());
    text += printable(tr("Skipped, since {}: {}", why, list)) + "\n";
  }
  return text.empty() ? text : text + "\n";
}

std::string failure_in_short(const Failure& failure) {
  const std::vector<Suspect>& suspects = failure.diagnosis.suspects;
  std::string text = failure.diagnosis.likely_cause;
  if (text.empty())
    text = suspects.empty() ? std::string(split(failure.message, '\n')[0]) : suspects[0].why;
  if (!suspects.empty()) text = tr("line {}: {}", suspects[0].line, text);
  if (failure.fix) text += "; " + tr("the fix is at line {}", failure.fix->line());
  return fmt::format("{}: {}", translated(name_of(failure.kind)), text);
}

std::string warnings_of(const CheckResult& result) {
  std::set<std::string_view> kinds;
  for (const Warning& warning : result.warnings) kinds.insert(warning.kind);
  return join(kinds, ", ");
}

// What several solutions can share. The cause of a crash or a leak names one solution's variables.
std::string mistake_of(const Failure& failure) {
  const std::string& cause = failure.diagnosis.likely_cause;
  if (failure.kind != FailureKind::wrong_answer)
    return std::string(translated(name_of(failure.kind)));
  return cause.empty() ? tr("a wrong answer of no known kind") : cause;
}

// The commonest first, each with the number of solutions that make it.
TextTable commonest_mistakes(const FolderResult& all) {
  constexpr std::size_t max_shown = 5;
  std::map<std::string, int> counts;
  for (const CheckEntry& entry : all.entries) {
    if (const Failure* failure = entry.failure()) ++counts[mistake_of(*failure)];
  }
  std::multimap<int, std::string, std::greater<>> by_count;
  for (const auto& [mistake, count] : counts) by_count.emplace(count, mistake);
  TextTable table;
  for (const auto& [count, mistake] : by_count) {
    if (table.size() < max_shown) table.push_back({fmt::to_string(count), printable(mistake)});
  }
  return table;
}

TextTable right_ones_by_speed(const FolderResult& all) {
  std::multimap<double, std::string> by_time;
  for (const auto& [name, result, error, submission] : all.entries) {
    if (result && result->findings.verdict().is_pass())
      by_time.emplace(result->quick_seconds(), name);
  }
  TextTable table;
  for (const auto& [seconds, name] : by_time)
    table.push_back({format_seconds(seconds), printable(name)});
  return table;
}

std::size_t count_of(const FolderResult& all, std::string_view verdict) {
  return std::ranges::count(all.entries, verdict, &CheckEntry::verdict_name);
}

std::string totals_of(const FolderResult& all) {
  return tr("{} passed, {} failed, {} incomplete, {} could not be checked; skipped: {}",
            count_of(all, "pass"), count_of(all, "fail"), count_of(all, "incomplete"),
            count_of(all, "error"), all.skipped.size());
}

// In paragraphs, without colour.
std::string describe_class(const FolderResult& all) {
  std::string text = describe_skipped(all.skipped);
  if (!all.unchecked.empty())
    text += tr("Nothing was checked of") + ": " + printable(join(all.unchecked, ", ")) + "\n\n";
  if (const TextTable right = right_ones_by_speed(all); right.size() > 1) {
    text += tr("The right ones, by their time on the boards of the quick plan:") + "\n" +
            aligned(right, "rl") + "\n";
  }
  if (const TextTable mistakes = commonest_mistakes(all); !mistakes.empty())
    text += tr("The commonest mistakes") + ":\n" + aligned(mistakes, "rl") + "\n";
  return text;
}

Json plain_row(std::string_view solution, std::string_view verdict, std::string_view summary,
               std::string_view submission) {
  Json row{{"solution", solution}, {"verdict", verdict}, {"summary", summary}};
  for (const char* key :
       {"kind", "line", "board", "expected", "actual", "plan", "quick_seconds", "warnings"})
    row[key] = nullptr;
  row.update({{"submission", submission}, {"checksum", nullptr}});
  return row;
}

Json row_of(const CheckEntry& entry) {
  Json row = plain_row(entry.solution, entry.verdict_name(), summary_of(entry), entry.submission);
  if (const auto& result = entry.result) {
    row.update({{"plan", name_of(result->plan)}, {"warnings", warnings_of(*result)}});
    if (result->findings.verdict().is_pass()) row["quick_seconds"] = result->quick_seconds();
  }
  if (const Failure* failure = entry.failure()) {
    row.update({{"kind", name_of(failure->kind)},
                {"board", as_slashes(failure->calls.back())},
                {"expected", failure->expected.text()},
                {"actual", or_null(failure->actual)}});
    if (!failure->diagnosis.suspects.empty()) row["line"] = failure->diagnosis.suspects[0].line;
    if (failure->fix) row["line"] = failure->fix->line();
  }
  return row;
}

}  // namespace

std::string summary_of(const CheckEntry& entry) {
  if (!entry.result) {
    // A short error is given whole, and of a compiler's long one only the start.
    constexpr std::size_t max_lines = 4;
    const std::string error = replace_all(entry.error, ":\n", ": ");
    std::vector<std::string_view> lines = split(error, '\n');
    if (lines.size() > max_lines) lines.resize(1);
    return replace_all(join(lines, " ", trimmed), entry.solution + ": ", "");
  }
  if (const Failure* failure = entry.failure()) return failure_in_short(*failure);
  const CheckResult& result = *entry.result;
  Strings notes;
  if (result.is_too_slow_for_default) {
    notes.push_back(
        tr("it would take {}, so only quick was run", format_seconds(result.plan_seconds.at(1))));
  }
  if (!result.warnings.empty()) notes.push_back(tr("warnings: {}", warnings_of(result)));
  return join(notes, "; ");
}

std::string describe_hand_in(const FolderResult& one, std::size_t number, std::size_t total) {
  const auto line = [&](std::string_view label, std::string_view name, std::string_view summary) {
    const std::string place = fmt::format("{:>{}}", number, fmt::to_string(total).size());
    return fmt::format("{}  {}  {}{}{}\n", tr("{} of {}", place, total), label, printable(name),
                       summary.empty() ? "" : ": ", printable(summary));
  };
  if (one.entries.empty()) {
    return line(coloured("SKIPPED", Colour::yellow), one.unchecked.at(0),
                one.skipped.size() == 1 ? one.skipped[0].why : tr("it has nothing to check"));
  }
  return join(one.entries, "", [&](const CheckEntry& entry) {
    return line(entry.result ? verdict_label(entry.result->findings.verdict())
                             : coloured("ERROR", Colour::yellow),
                entry.solution, summary_of(entry));
  });
}

std::string describe_folder(const FolderResult& all) {
  std::string text = fmt::format("\n{}{}  {}.\n", describe_class(all), verdict_label(all.verdict()),
                                 totals_of(all));
  if (count_of(all, "fail") == 0) return text;
  return text + tr("For a full report, check one file alone, or write them all with --html FILE.") +
         "\n";
}

Json facts_of(const FolderResult& all) {
  return Json::array({fact_with_code(tr("Totals"), totals_of(all), describe_class(all))});
}

std::string check_csv(const FolderResult& all, const OracleSetup& setup) {
  std::multimap<std::string, Json> by_submission;
  for (const CheckEntry& entry : all.entries)
    by_submission.emplace(entry.submission, row_of(entry));
  for (const auto& [file, why, submission, is_used] : all.skipped) {
    if (!is_used) by_submission.emplace(submission, plain_row(file, "skipped", why, submission));
  }
  Json rows = Json::array();
  for (auto& [submission, row] : by_submission) {
    row.update(citation_of(setup.sample_seed, "", setup.rules));
    rows.push_back(row);
  }
  rows.back()["checksum"] = checksum_mark;
  // Without the mark, Excel reads the file in the system's own encoding.
  return std::string(byte_order_mark) + as_csv(rows);
}

Json check_json(const FolderResult& all, const OracleSetup& setup) {
  Json json = json_header("check", setup.rules, setup.sample_seed);
  json.update(
      {{"verdict", all.verdict().name()}, {"results", Json::array()}, {"skipped", Json::array()}});
  for (const char* verdict : {"pass", "fail", "incomplete", "error"})
    json["totals"][verdict] = count_of(all, verdict);
  for (const auto& [name, result, error, submission] : all.entries) {
    json["results"].push_back(result ? check_json(*result)
                                     : Json{{"solution", name}, {"error", error}});
    json["results"].back()["submission"] = submission;
  }
  for (const SkippedFile& each : all.skipped)
    json["skipped"].push_back(
        {{"file", each.file}, {"why", each.why}, {"submission", each.submission}});
  json["unchecked"] = all.unchecked;
  return json;
}

}  // namespace shisen::cli
