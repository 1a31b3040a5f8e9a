#include "tools/cli/command.hpp"

#include "tools/cli/commands/report/trends.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/timing.hpp"
#include "tools/gate/history/action_file.hpp"

namespace shisen::cli {
namespace {

constexpr FileKind action_file{"a file for github-action-benchmark", is_action_file};

struct ReportArguments : Arguments {
  double threshold = default_threshold;
  std::optional<std::string> page;
  std::optional<std::string> action;

  void declare(OptionTable& table) {
    table.allow_operands(1, 1, "one history file");
    add_html(table, page);
    add_output(
        table,
        file_option("github-benchmark", "write the latest record for github-action-benchmark"),
        action, action_file);
    add_threshold(table, threshold);
    add_json(table, json);
  }
};

Report report_history(const ReportArguments& arguments) {
  const std::string& path = arguments.operands[0];
  const History history = read_history_file(path);
  for (const std::string& problem : history.problems) warn(fmt::format("{}: {}", path, problem));
  const std::vector<TrendGroup> groups =
      find_trends(history, arguments.threshold, branch_finder_for(path));

  Report report{.json = json_header("report"), .text = join(groups, "\n", describe_trends)};
  report.json.update({{"options", {{"threshold", 100 * arguments.threshold}}},
                      {"records", history.records.size()},
                      {"skipped", history.problems}});
  for (const TrendGroup& group : groups) report.json["machines"].push_back(trends_as_json(group));
  report.add_file(arguments.page, page_file,
                  [page = history_page(path, history.problems, groups)] { return page; });
  report.add_file(arguments.action, action_file,
                  [latest = history.records.back()] { return action_file_text(latest); });
  return report;
}

}  // namespace

Command report_command() {
  return {
      .name = "report",
      .operands = "HISTORY",
      .summary = "show the trends in a history of benchmarks",
      .details =
          "Reads what bench --record wrote, keeps machines apart, and names the commit where a\n"
          "step or a slow drift began. A damaged line is reported, and the rest is read.",
      .examples = {"shisen report history.jsonl --html trends.html"},
      .handler = handler_of<ReportArguments, report_history>};
}

}  // namespace shisen::cli
