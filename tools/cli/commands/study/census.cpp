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
    add_rules(table, rules);
  }
};

Report count_boards(const CensusArguments& arguments) {
  const Rules& rules = arguments.rules;
  ProgressBar bar("census");
  const CensusResult census =
      run_census(sizes_of(arguments.rows, arguments.cols), rules, arguments.jobs, bar);

  StudyTable table;
  TextTable shown{{"size", "pairs", "layouts", "solvable layouts", "share"}};
  for (const CensusRow& row : census.rows) {
    table.add(shisen::json_of(row), citation_of(nullptr, "", rules));
    shown.push_back({describe(row.size), fmt::to_string(row.count.pairs),
                     with_commas(row.count.layouts), with_commas(row.count.solvable),
                     fmt::format("{:#.4g}%", 100 * row.solvable_share())});
  }
  const std::string text = fmt::format(
      "Exact counts, with {}. A layout with k pairs stands for k! boards, one for each "
      "ranking.\n\n{}",
      describe(rules), aligned(shown, "r"));
  return with_table({Verdict(census.evidence), json_header("study census", rules), text}, table,
                    arguments.csv);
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
