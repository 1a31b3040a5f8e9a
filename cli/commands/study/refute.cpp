#include "study/refute.hpp"

#include "cli/options.hpp"
#include "cli/present/findings.hpp"
#include "cli/present/progress_bar.hpp"
#include "cli/present/study.hpp"
#include "crosscheck/pipeline.hpp"

namespace shisen::cli {
namespace {

// The most cells at which every size can be indexed under any rules.
constexpr int max_indexed_cells = 20;

Report refute_solution(const Arguments& arguments) {
  arguments.expect_operands(0, 1, "one solution");
  const auto csv = read_output_path(arguments, "csv", study_table_file);
  RunSettings settings = read_settings(arguments, 0);
  settings.saves_failures = false;
  const int max_cells = arguments.small_whole("max-cells", 2, max_indexed_cells).value_or(10);
  const double seconds = arguments.decimal("duration", some_seconds).value_or(no_time_limit);
  const std::string name = arguments.operands().empty() ? "greedy" : arguments.operands()[0];
  ProgressBar bar("refute");
  const auto [rows, findings, cells] =
      refute(read_solution(name, arguments), settings, max_cells, seconds, bar);

  Json json = json_header("study refute", settings.judge.rules);
  json.update(
      {{"options", {{"max_cells", max_cells}}}, {"solution", name}, {"right_up_to_cells", cells}});
  json.update(shisen::json_of(findings));
  const std::string text = fmt::format(
      "{}\nWith {}, {} is right on every board of up to {} (letter sets are sampled).\n\n{}",
      replace_all(aligned(table_of(rows), "r"), "wrong_on", "wrong on"),
      describe(settings.judge.rules), printable(name), counted(cells, "cell"),
      describe_verdict(findings, printable(name)));
  return with_rows({findings.verdict(), json, text}, rows, csv);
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
      .options = {{{"max-cells", "N", "the largest boards to try (default: 10)"},
                   {"duration", "SECONDS", "give up after this long"},
                   csv_option,
                   jobs_option,
                   json_option},
                  rules_options(),
                  oracle_options(),
                  solution_options()},
      .examples = {"shisen study refute greedy --copies 4",
                   "shisen study refute my.cpp --max-cells 12"},
      .run = refute_solution};
}

}  // namespace shisen::cli
