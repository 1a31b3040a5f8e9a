#include "tools/study/refute.hpp"

#include "crosscheck/pipeline.hpp"
#include "tools/cli/options/boards.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/solutions.hpp"
#include "tools/cli/present/findings.hpp"
#include "tools/cli/present/progress_bar.hpp"
#include "tools/cli/present/study.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

// The most cells at which every size can be indexed under any rules.
constexpr int max_indexed_cells = 20;

struct RefuteArguments : CrossCheckArguments {
  int max_cells = 10;
  std::optional<double> seconds;
  std::optional<std::string> csv;

  RefuteArguments() { saves_failures = false; }

  void declare(OptionTable& table) {
    table.allow_operands(0, 1, "one solution");
    table.add({"max-cells", "N", "the largest boards to try"}, max_cells,
              WholeNumber{2, max_indexed_cells});
    table.add({"duration", "SECONDS", "give up after this long"}, seconds, positive_seconds);
    add_csv(table, csv);
    add_jobs(table, jobs);
    add_rules(table, rules);
    add_building(table, build);
    add_oracle(table, oracle);
  }
};

Report refute_solution(const RefuteArguments& arguments) {
  const RunSettings settings = arguments.settings(0);
  const int max_cells = arguments.max_cells;
  const double seconds = arguments.seconds.value_or(no_time_limit);
  const std::string name = arguments.operands.empty() ? "greedy" : arguments.operands[0];
  ProgressBar bar("refute");
  const auto [rows, findings, cells] =
      refute(load_solution(name, arguments), settings, max_cells, seconds, bar);

  StudyTable table;
  for (const RefutationRow& row : rows) {
    table.add(shisen::json_of(row), citation_of(nullptr, "", arguments.rules));
  }
  Json json = json_header("study refute", arguments.rules);
  json.update(
      {{"options", {{"max_cells", max_cells}}}, {"solution", name}, {"right_up_to_cells", cells}});
  json.update(shisen::json_of(findings));
  const std::string text = fmt::format(
      "{}\nWith {}, {} is right on every board of up to {} (letter sets are sampled).\n\n{}",
      replace_all(aligned(table_of(table.rows), "r"), "wrong_on", "wrong on"),
      describe(arguments.rules), printable(name), counted(cells, "cell"),
      describe_verdict(findings, printable(name)));
  return with_table({findings.verdict(), json, text}, table, arguments.csv);
}

}  // namespace

Command refute_command() {
  return {
      .name = "study refute",
      .operands = "[SOLUTION]",
      .summary = "the smallest board on which a solution is wrong",
      .details =
          "Enumerates every board in order of size. Exits 1 at the first wrong answer, or says\n"
          "how far it found none. The default SOLUTION is greedy.",
      .examples = {"shisen study refute greedy --copies 4",
                   "shisen study refute my.cpp --max-cells 12"},
      .handler = handler_of<RefuteArguments, refute_solution>};
}

}  // namespace shisen::cli
