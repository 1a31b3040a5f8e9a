#include "cli/options.hpp"
#include "cli/present/deals.hpp"
#include "cli/present/findings.hpp"
#include "crosscheck/records/shard.hpp"

namespace shisen::cli {
namespace {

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
                                 with_commas(merged.tally.boards),
                                 merged.total ? " of " + with_commas(*merged.total) : "");
  if (!merged.solutions.empty())
    text += "Solutions: " + printable(join(merged.solutions, ", ")) + "\n";
  text += fmt::format("Rules: {}\nOptions: {}\n", json_text(first["rules"]),
                      json_text(first["options"]));
  if (first["command"] == "exhaust") {
    text += describe_sampling(flag_in(first["options"], "layouts")) + "\n";
  }
  return text;
}

std::string describe_outcome(const Merged& merged, bool is_study) {
  std::string text;
  for (const Json& failure : merged.failures()) {
    text +=
        fmt::format("{}  {}: {} on {}\n  {}\n", verdict_label(merged.verdict()),
                    printable(text_in(failure, "solution")), printable(text_in(failure, "kind")),
                    json_text(failure["calls"].back()), printable(text_in(failure, "message")));
  }
  if (merged.verdict().is_fail()) return text;
  if (is_study) {
    return fmt::format("{}  {} decided, {} undecided.\n", verdict_label(merged.verdict()),
                       counted(merged.tally.boards - merged.tally.undecided, "deal"),
                       with_commas(merged.tally.undecided));
  }
  return describe_verdict({.tally = merged.tally, .complete = merged.is_complete()},
                          "Every solution");
}

Report merge(const Arguments& arguments) {
  arguments.expect_operands(1, max_shards, "the --json results of the shards");
  const auto csv = read_output_path(arguments, "csv", study_table_file);
  const Merged merged = merge_shards(arguments.operands());
  const bool is_study = text_in(merged.first, "command").starts_with("study");
  if (csv && !is_study) throw Error("--csv: only a study has a table");
  const std::string gaps = name_shards("missing", merged.missing(), merged.shards) +
                           name_shards("unfinished", merged.unfinished(), merged.shards);
  if (arguments.has("json")) std::ranges::for_each(merged.notes, warn);
  if (!gaps.empty() && arguments.has("json")) warn(trimmed(gaps));
  Report report{merged.verdict(), shisen::json_of(merged), describe_run(merged)};
  if (is_study) {
    add_deal_tables(report, merged.tally, csv);
  } else {
    report.text += describe_oracle_work(merged.tally);
  }
  report.text += "\n" + describe_notes(merged.notes) + gaps + describe_outcome(merged, is_study);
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
      .options = {{csv_option, json_option}},
      .examples = {"shisen merge 0.json 1.json"},
      .run = merge};
}

}  // namespace shisen::cli
