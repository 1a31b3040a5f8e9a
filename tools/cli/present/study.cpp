#include "tools/cli/present/study.hpp"

#include "tools/cli/present/estimates.hpp"
#include "tools/study/deal_tables.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

std::string deals_text(std::span<const DealsRow> rows) {
  TextTable table{{"Size", "Kinds", "Deals", "Solvable", "Impossible", "Confirmed", "Undecided",
                   "Solvable share", "Mean time", "Longest"}};
  for (const DealsRow& row : rows) {
    const DealCounts& counts = row.counts;
    table.push_back({describe(row.size), with_commas(row.kinds), with_commas(counts.deals),
                     with_commas(counts.solvable), with_commas(row.impossible()),
                     with_commas(counts.confirmed), with_commas(counts.undecided),
                     describe_share(row.solvable_share()), format_seconds(row.mean_seconds()),
                     format_seconds(row.max_seconds())});
  }
  return aligned(table, "r");
}

std::string wins_text(std::span<const WinsRow> rows) {
  TextTable table{{"Size", "Strategy", "Won", "Win rate", "Of the solvable deals"}};
  for (const WinsRow& row : rows) {
    const std::optional<Share> of_solvable = row.share_of_solvable();
    table.push_back({describe(row.deals.size), row.strategy, with_commas(row.won),
                     describe_share(row.share_of_all()),
                     of_solvable ? describe_share(*of_solvable) : "-"});
  }
  return aligned(table, "rlr");
}

std::string differences_text(std::span<const DifferenceRow> rows) {
  TextTable table{
      {"Size", "A", "B", "Only A won", "Only B won", "A minus B, in percentage points"}};
  for (const DifferenceRow& row : rows) {
    table.push_back({describe(row.size), row.strategy, row.against,
                     with_commas(row.only_strategy_won), with_commas(row.only_against_won),
                     with_interval(row.difference * 100)});
  }
  return aligned(table, "rllr");
}

}  // namespace

Report with_table(Report report, const StudyTable& table, const std::optional<std::string>& csv) {
  if (report.verdict) report.json["verdict"] = report.verdict->name();
  report.json["results"] = table.rows;
  report.add_file(csv, study_table_file,
                  [rows = table.cited_rows] { return rows.empty() ? "" : as_csv(rows); });
  return report;
}

void add_deal_tables(Report& report, const DealTally& tally,
                     const std::optional<std::string>& csv) {
  const DealTables tables = tabulate_deals(report.json, tally);
  StudyTable deals;
  StudyTable wins;
  Json differences = Json::array();
  for (const DealsRow& row : tables.deals) deals.add(shisen::json_of(row), row.citation);
  for (const WinsRow& row : tables.wins) wins.add(shisen::json_of(row), row.deals.citation);
  for (const DifferenceRow& row : tables.differences) differences.push_back(shisen::json_of(row));
  const bool has_strategies = !report.json["solutions"].empty();
  if (has_strategies)
    report.json.update({{"deal_results", deals.rows}, {"differences", differences}});
  report = with_table(std::move(report), has_strategies ? wins : deals, csv);

  if (tables.deals.empty()) return;
  report.text += "\n" + deals_text(tables.deals);
  if (!tables.wins.empty()) report.text += "\n" + wins_text(tables.wins);
  if (!tables.differences.empty()) report.text += "\n" + differences_text(tables.differences);
  report.text +=
      "\nIn brackets are 95% intervals. The oracle replayed every clearing. \"Confirmed\" counts "
      "the\nimpossible deals that its own search could also finish.\n";
}

}  // namespace shisen::cli
