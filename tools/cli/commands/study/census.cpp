#include "tools/study/census.hpp"

#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/ranges.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/cli/present/study.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

struct CensusArguments : Arguments {
  std::vector<int> rows{4};
  std::vector<int> cols;  ///< If empty, each size has as many as it has rows.
  Rules rules;
  std::optional<std::string> csv;
  int jobs = 1;

  void declare(OptionTable& table) {
    table.add({"rows", "RANGE", "rows"}, rows, WholeRange{any_side});
    table.add({"cols", "RANGE", "columns", "as many as rows"}, cols, WholeRange{any_side});
    add_csv(table, csv);
    add_jobs(table, jobs);
    add_json(table, json);
    add_rules(table, rules);
  }

  std::vector<Size> sizes() const {
    std::vector<Size> all;
    for (const int height : rows) {
      for (const int width : cols.empty() ? std::vector{height} : cols)
        all.push_back({height, width});
    }
    return all;
  }
};

std::string census_text(const Json& rows) {
  TextTable table{{"size", "pairs", "layouts", "solvable layouts", "share"}};
  for (const Json& row : rows) {
    table.push_back({describe(Size{row["rows"], row["cols"]}), row["pairs"].dump(),
                     with_commas(text_in(row, "layouts")),
                     with_commas(text_in(row, "solvable_layouts")),
                     fmt::format("{:#.4g}%", 100 * row["share"].get<double>())});
  }
  return aligned(table, "r");
}

Report count_boards(const CensusArguments& arguments) {
  ProgressBar bar("census");
  const StudyTable table = run_census(arguments.sizes(), arguments.rules, arguments.jobs, bar);
  const std::string text = fmt::format(
      "Exact counts, with {}. A layout with k pairs stands for k! boards, one for each "
      "ranking.\n\n{}",
      describe(arguments.rules), census_text(table.rows));
  return with_rows({Verdict(table.evidence), json_header("study census", arguments.rules), text},
                   table.rows, arguments.csv);
}

}  // namespace

Command census_command() {
  return {
      .name = "study census",
      .summary = "exactly how many boards of a size are solvable",
      .details =
          "Counts by number of pairs, without visiting the boards. It takes up to 25 cells, and\n"
          "each cell triples the time. A RANGE is 2:5 or 3,4.",
      .examples = {"shisen study census --rows 2:4 --cols 2:5 --csv census.csv",
                   "shisen study census --rows 4 --bends 2 --ring"},
      .handler = handler_of<CensusArguments, count_boards>};
}

}  // namespace shisen::cli
