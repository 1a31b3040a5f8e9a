#include "tools/jobs/merge.hpp"

#include "tools/cli/options/outputs.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/cli/present/study.hpp"
#include "tools/study/deal_tally.hpp"
#include "tools/support/files.hpp"

namespace shisen::cli {
namespace {

struct MergeArguments : Arguments {
  std::optional<std::string> csv;

  void declare(OptionTable& table) {
    table.allow_operands(1, max_shards, "the --json results of the shards");
    add_csv(table, csv);
  }
};

std::string name_shards(std::string_view label, std::span<const std::uint64_t> indices,
                        std::uint64_t count) {
  if (indices.empty()) return {};
  const std::size_t named = std::min<std::size_t>(indices.size(), 50);
  std::string text = fmt::format("{} shards:", label);
  for (const std::uint64_t index : indices.first(named)) {
    text += fmt::format(" {}/{}", index, count);
  }
  if (indices.size() > named) text += fmt::format(" and {} more", indices.size() - named);
  return text + "\n";
}

std::string describe_run(const Merged& merged) {
  const Json& first = merged.first;
  std::string text = fmt::format("Merged {} of {} of {}: {}{} boards.\n", merged.parts.size(),
                                 counted(merged.shards, "shard"), text_in(first, "command"),
                                 with_commas(merged.items),
                                 merged.total ? " of " + with_commas(*merged.total) : "");
  if (!merged.solutions.empty())
    text += "Solutions: " + printable(join(merged.solutions, ", ")) + "\n";
  text += fmt::format("Rules: {}\nOptions: {}\n", describe(rules_from(member(first, "rules"))),
                      json_text(first["options"]));
  if (first["command"] == "exhaust") {
    text += describe_sampling(flag_in(first["options"], "layouts")) + "\n";
  }
  return text;
}

// What the shards of one kind of job add up to.
struct Summed {
  Report report;
  std::string last_line;  ///< The verdict, which is shown only if there is no failure.
};

Summed sum_cross_checks(const Merged& merged) {
  const Tally tally = merged.sum(tally_from);
  return {{merged.verdict(tally.undecided), shisen::json_of(merged, shisen::json_of(tally)),
           describe_run(merged) + describe_oracle_work(tally)},
          describe_verdict({.tally = tally, .complete = merged.is_complete()}, "Every solution")};
}

Summed sum_deals(const Merged& merged, const std::optional<std::string>& csv) {
  const DealTally tally = merged.sum(DealTally::from_result);
  const Verdict verdict = merged.verdict(tally.undecided);
  Report report{verdict, shisen::json_of(merged, shisen::json_of(tally)), describe_run(merged)};
  report.is_whole = merged.is_complete() && !verdict.is_fail();
  add_deal_tables(report, tally, csv);
  return {report, fmt::format("{}  {} decided, {} undecided.\n", verdict_label(verdict),
                              counted(tally.deals - tally.undecided, "deal"),
                              with_commas(tally.undecided))};
}

std::string describe_stored_failure(const Json& failure) {
  return fmt::format("{}  {}: {} on {}\n  {}\n", coloured("FAIL", Colour::red),
                     printable(text_in(failure, "solution")), printable(text_in(failure, "kind")),
                     json_text(failure["calls"].back()), printable(text_in(failure, "message")));
}

Report merge(const MergeArguments& arguments) {
  Merged merged;
  for (const auto& file : arguments.operands) merged.add(file, read_file(file, max_record_bytes));
  // Of the studies, only those of deals take shards.
  const bool is_study = text_in(merged.first, "command").starts_with("study ");
  if (arguments.csv && !is_study) throw Error("--csv: only a study has a table");
  auto [report, last_line] = is_study ? sum_deals(merged, arguments.csv) : sum_cross_checks(merged);

  const std::string gaps = name_shards("missing", merged.missing(), merged.shards) +
                           name_shards("unfinished", merged.unfinished(), merged.shards);
  if (arguments.json) std::ranges::for_each(merged.notes, warn);
  if (!gaps.empty() && arguments.json) warn(trimmed(gaps));
  const std::string failures = join(merged.failures(), "", describe_stored_failure);
  report.text +=
      "\n" + describe_notes(merged.notes) + gaps + (failures.empty() ? last_line : failures);
  return report;
}

}  // namespace

Command merge_command() {
  return {
      .name = "merge",
      .operands = "FILE...",
      .summary = "add up the results of shards",
      .details =
          "Joins the --json results of the shards of one run of fuzz, exhaust, study deals or\n"
          "study play. It refuses duplicates, and results of other runs or solutions. If a shard\n"
          "is missing, it names it and exits 3.",
      .examples = {"shisen merge 0.json 1.json"},
      .handler = handler_of<MergeArguments, merge>};
}

}  // namespace shisen::cli
