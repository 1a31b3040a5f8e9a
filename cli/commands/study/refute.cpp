#include "study/refute.hpp"

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "cli/commands/study/tables.hpp"
#include "cli/options/boards.hpp"
#include "cli/options/judging.hpp"
#include "cli/options/solutions.hpp"
#include "cli/present/progress.hpp"
#include "cli/terminal.hpp"

namespace shisen::cli {
namespace {

// The most cells at which every size can be indexed under any rules.
constexpr int max_cells = 20;

Refutation search(const Submission& submission, const Judge& judge, RefuteOptions options) {
  ProgressBar bar("refute");
  options.on_progress = [&](Size size, double share) {
    bar.show_part(share, fmt::format("{}x{}", size.rows, size.cols));
  };
  return refute(submission, judge, options);
}

ExitCode run_refute(const Arguments& arguments) {
  arguments.expect_operands(0, 1, "one solution");
  const StudyOutput output(arguments);
  const Judge judge = read_judge(arguments, 0);
  const RefuteOptions options{arguments.small_whole("max-cells", 2, max_cells).value_or(10),
                              read_jobs(arguments),
                              arguments.decimal("duration", some_seconds).value_or(no_time_limit)};
  const Submission submission =
      read_solution(arguments.operands().empty() ? "greedy" : arguments.operands()[0], arguments);
  const Refutation result = search(submission, judge, options);

  Findings findings{.complete = result.right_up_to_cells == options.max_cells,
                    .interrupted = is_interrupted()};
  if (result.failure) findings.failures.push_back({*result.failure});
  Json rows = Json::array();
  for (const SizeSearched& each : result.sizes) {
    findings.tally += each.tally;
    const bool is_witness = result.failure && &each == &result.sizes.back();
    rows.push_back({{"rows", each.size.rows},
                    {"cols", each.size.cols},
                    {"boards", each.tally.boards},
                    {"total", each.total},
                    {"wrong_on",
                     is_witness ? Json(write_board(result.failure->calls.back(), Notation::slashes))
                                : Json()}});
  }
  Report report{findings.exit_code(), json_header("study refute", judge.rules)};
  report.json.update({{"options", {{"max_cells", options.max_cells}}},
                      {"solution", submission.name},
                      {"right_up_to_cells", result.right_up_to_cells}});
  add_findings(report.json, findings);
  report.text = fmt::format(
      "{}\nWith {}, {} is right on every board of up to {} (letter sets are sampled).\n\n{}",
      draw_rows(rows), describe(judge.rules), printable(submission.name),
      counted(result.right_up_to_cells, "cell"),
      describe_verdict(findings, printable(submission.name)));
  return output.deliver(report, rows);
}

}  // namespace

Command refute_command() {
  return {"study refute",
          "[SOLUTION]",
          "the smallest board on which a solution is wrong (experimental)",
          "Enumerates every board in order of size. Exits 1 at the first wrong answer, or says how "
          "far it\n"
          "found none. The default SOLUTION is greedy.",
          {{{"max-cells", "N", "the largest boards to try (default: 10)"},
            {"duration", "SECONDS", "give up after this long"},
            csv_option,
            jobs_option,
            json_option},
           rules_options(),
           oracle_options(),
           solution_options()},
          {"shisen study refute greedy --copies 4", "shisen study refute my.cpp --max-cells 12"},
          run_refute};
}

}  // namespace shisen::cli
