
#include "tools/cli/present/study.hpp"

#include "tools/cli/options/outputs.hpp"
#include "tools/study/deals.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

std::string size_in(const Json& row) { return row["rows"].dump() + "x" + row["cols"].dump(); }
std::string number_in(const Json& row, const char* key) { return with_commas(count_in(row, key)); }

// "93.10% (91.35 to 94.59)". Undecided deals make bounds of the share itself.
std::string share_in(const Json& row, const std::string& key) {
  if (row[key].is_null()) return "-";
  const auto percent = [&](const char* ending) {
    return 100 * row.value(key + ending, row[key].get<double>());
  };
  std::string text = fmt::format("{:.2f}%", percent(""));
  if (percent("_at_most") > percent("")) text += fmt::format(" to {:.2f}%", percent("_at_most"));
  return fmt::format("{} ({:.2f} to {:.2f})", text, percent("_low"), percent("_high"));
}

std::string deals_text(const Json& rows) {
  TextTable table{{"Size", "Kinds", "Deals", "Solvable", "Impossible", "Confirmed", "Undecided",
                   "Solvable share", "Mean time", "Longest"}};
  for (const Json& row : rows) {
    table.push_back({size_in(row), number_in(row, "kinds"), number_in(row, "deals"),
                     number_in(row, "clearable"), number_in(row, "impossible"),
                     number_in(row, "confirmed"), number_in(row, "undecided"),
                     share_in(row, "share"), format_seconds(row["mean_seconds"]),
                     format_seconds(row["max_seconds"])});
  }
  return aligned(table, "r");
}

std::string wins_text(const Json& rows) {
  TextTable table{{"Size", "Strategy", "Won", "Win rate", "Of the solvable deals"}};
  for (const Json& row : rows) {
    table.push_back({size_in(row), row["strategy"], number_in(row, "won"), share_in(row, "share"),
                     share_in(row, "of_clearable")});
  }
  return aligned(table, "rlr");
}

std::string differences_text(const Json& rows) {
  TextTable table{
      {"Size", "A", "B", "Only A won", "Only B won", "A minus B, in percentage points"}};
  for (const Json& row : rows) {
    const auto points = [&](const char* key) { return 100 * row[key].get<double>(); };
    table.push_back({size_in(row), row["strategy"], row["against"],
                     number_in(row, "only_strategy_won"), number_in(row, "only_against_won"),
                     fmt::format("{:+.2f} ({:+.2f} to {:+.2f})", points("difference"),
                                 points("low"), points("high"))});
  }
  return aligned(table, "rllr");
}

// The rows of a sweep have rules of their own, and each size of deals has its own letters.
Rules rules_of_row(const Json& row, const Json& run) {
  if (member(run, "rules").is_null()) return rules_from(row);
  Rules rules = rules_from(run["rules"]);
  for (const Json& size : run.value(Json::json_pointer("/options/sizes"), Json::array())) {
    const bool is_its_size = size["rows"] == row["rows"] && size["cols"] == row["cols"];
    if (is_its_size) rules.kinds = size.value("letters", rules.kinds);
  }
  return rules;
}

Json with_citations(Json rows, const Json& run, std::string_view family) {
  for (Json& row : rows)
    row.update(citation_of(member(run, "seed"), family, rules_of_row(row, run)));
  return rows;
}

}  // namespace

Report with_rows(Report report, const Json& rows, const std::optional<std::string>& csv,
                 std::string_view family) {
  if (report.verdict) report.json["verdict"] = report.verdict->name();
  report.json["results"] = rows;
  report.add_file(csv, study_table_file, [rows, run = report.json, family = std::string(family)] {
    return rows.empty() ? "" : as_csv(with_citations(rows, run, family));
  });
  return report;
}

void add_deal_tables(Report& report, const DealTally& tally,
                     const std::optional<std::string>& csv) {
  const auto [deals, wins, differences] = tabulate_deals(report.json, tally);
  const bool has_strategies = !report.json["solutions"].empty();
  if (has_strategies) report.json.update({{"deal_results", deals}, {"differences", differences}});
  const bool is_of_a_file = report.json["options"].contains("boards_hash");
  report = with_rows(std::move(report), has_strategies ? wins : deals, csv,
                     is_of_a_file ? "" : deal_family);
  if (deals.empty()) return;
  report.text += "\n" + deals_text(deals);
  if (!wins.empty()) report.text += "\n" + wins_text(wins);
  if (!differences.empty()) report.text += "\n" + differences_text(differences);
  report.text +=
      "\nIn brackets are 95% intervals. The oracle replayed every clearing. \"Confirmed\" counts "
      "the\nimpossible deals that its own search could also finish.\n";
}

}  // namespace shisen::cli
