#include <fstream>

#include "base/table.hpp"
#include "bench/history/trends.hpp"
#include "bench/statistics.hpp"
#include "cli/options.hpp"
#include "cli/present/page.hpp"

namespace shisen::cli {
namespace {

std::string short_commit(const RecordedResult& result) {
  if (!result.revision) return "no commit";
  return printable(result.revision->commit.substr(0, 7)) + (result.revision->dirty ? "+" : "");
}

std::string describe_point(const TrendGroup& group, const TrendPoint& point) {
  const auto& revision = point.result->revision;
  return fmt::format("{}{} ({})", short_commit(*point.result),
                     revision ? " " + in_quotes(revision->subject, 100) : "",
                     printable(group.records[point.record]->time));
}

std::string describe_shift(const TrendGroup& group, const Trend& trend, const Shift& shift) {
  const TrendPoint& first = trend.points[shift.first];
  const std::string change = fmt::format("{:+.1f}%", 100 * (shift.ratio - 1));
  std::string text =
      fmt::format("{} on {}: a {} {}", printable(trend.solution), printable(trend.set),
                  shift.is_drift() ? "drift of " + change + " from" : "step of " + change + " at",
                  describe_point(group, first));
  if (shift.is_drift()) text += " to " + short_commit(*trend.points[shift.last].result);
  if (shift.first + 1 == trend.points.size()) text += "; only the latest record shows it";
  const Environment& before = group.records[trend.points[shift.first - 1].record]->environment;
  if (before.build() != group.records[first.record]->environment.build()) {
    text += "; the build changed there too";
  }
  return text;
}

Words describe_shifts(const TrendGroup& group) {
  Words lines;
  for (const Trend& trend : group.trends) {
    for (const Shift& shift : trend.shifts) lines.push_back(describe_shift(group, trend, shift));
  }
  if (lines.empty()) lines.emplace_back("No step or drift stands out from the noise.");
  return lines;
}

std::size_t place_of(Words& names, const std::string& name) {
  if (std::ranges::count(names, name) == 0) names.push_back(name);
  return std::ranges::find(names, name) - names.begin();
}

// Solutions down, sets across.
Table latest_times(const TrendGroup& group) {
  Words solutions{""};
  Table grid{{"latest time per board"}};
  for (const Trend& trend : group.trends) {
    const std::size_t row = place_of(solutions, trend.solution);
    const std::size_t column = place_of(grid[0], printable(trend.set));
    if (row >= grid.size()) grid.push_back({printable(trend.solution)});
    grid[row].resize(std::max(grid[row].size(), column + 1), "-");
    grid[row][column] = format_seconds(median(trend.points.back().result->samples));
  }
  return grid;
}

Json charts_of(const TrendGroup& group) {
  Words commits;
  for (const HistoryRecord* record : group.records) {
    commits.push_back(short_commit(record->results[0]));
  }
  Words sets;
  Words solutions;
  Json charts = Json::array();
  for (const Trend& trend : group.trends) {
    Json series{{"name", printable(trend.solution)},
                {"colour", place_of(solutions, trend.solution)}};
    for (const TrendPoint& point : trend.points) {
      const std::vector<double>& samples = point.result->samples;
      series["points"].push_back({{"x", point.record},
                                  {"y", median(samples)},
                                  {"low", quantile(samples, 0.1)},
                                  {"high", quantile(samples, 0.9)},
                                  {"note", describe_point(group, point)}});
    }
    for (const Shift& shift : trend.shifts) {
      series["marks"].push_back(trend.points[shift.first].record);
    }
    Json& chart = charts[place_of(sets, trend.set)];
    chart.update({{"title", printable(trend.set)},
                  {"xTitle", "commit"},
                  {"format", "seconds"},
                  {"log", true},
                  {"xNames", commits}});
    chart["series"].push_back(series);
  }
  return charts;
}

Json trend_as_json(const Trend& trend) {
  Json json{{"solution", trend.solution},
            {"set", trend.set},
            {"records", trend.points.size()},
            {"latest_seconds", median(trend.points.back().result->samples)},
            {"shifts", Json::array()}};
  for (const Shift& shift : trend.shifts) {
    Json row{{"kind", shift.is_drift() ? "drift" : "step"},
             {"ratio", shift.ratio},
             {"first", shift.first},
             {"last", shift.last},
             {"commit", nullptr},
             {"subject", nullptr}};
    if (const auto& revision = trend.points[shift.first].result->revision) {
      row.update({{"commit", revision->commit}, {"subject", revision->subject}});
    }
    json["shifts"].push_back(row);
  }
  return json;
}

// github-action-benchmark keeps a history of its own, so it gets only the latest record.
Json for_github_action(const HistoryRecord& record) {
  Json entries = Json::array();
  for (const RecordedResult& result : record.results) {
    const double spread = (quantile(result.samples, 0.75) - quantile(result.samples, 0.25)) / 2;
    entries.push_back({{"name", result.solution + "/" + result.set},
                       {"unit", "ns/board"},
                       {"value", 1e9 * median(result.samples)},
                       {"range", fmt::format("{:.1f}", 1e9 * spread)}});
  }
  return entries;
}

Report report_history(const Arguments& arguments) {
  arguments.expect_operands(1, 1, "one history file");
  const std::string& path = arguments.operands()[0];
  const auto page = read_output_path(arguments, "html");
  const auto action = read_output_path(arguments, "github-benchmark");
  const double threshold = read_threshold(arguments);
  std::ifstream input(path, std::ios::binary);
  if (!input) throw_system_error("cannot open " + path);
  const History history = naming_errors(path, [&] { return read_history(input); });
  for (const std::string& problem : history.problems) warn(fmt::format("{}: {}", path, problem));

  Report report{.json = json_header("report")};
  report.json.update({{"options", {{"threshold", 100 * threshold}}},
                      {"records", history.records.size()},
                      {"skipped", history.problems}});
  Json sections = Json::array();
  for (const TrendGroup& group : find_trends(history, threshold)) {
    const std::string title =
        printable(group.machine) + ": " + counted(group.records.size(), "record");
    const Table latest = latest_times(group);
    const Words shifts = describe_shifts(group);
    sections.push_back(
        {{"title", title}, {"table", latest}, {"notes", shifts}, {"charts", charts_of(group)}});

    report.text += fmt::format("{}{}\n{}\n", report.text.empty() ? "" : "\n",
                               coloured(title, Colour::bold), aligned(latest, "lr"));
    for (const std::string& line : shifts) report.text += "  " + line + "\n";
    Json machine{{"machine", group.machine}, {"records", group.records.size()}};
    for (const Trend& trend : group.trends) machine["trends"].push_back(trend_as_json(trend));
    report.json["machines"].push_back(machine);
  }
  Json facts = Json::array(
      {fact("History", path),
       fact("Charts",
            "Median time per board, with a band from the 10th to the 90th percentile. A large dot "
            "marks where a step or drift began, and + an uncommitted change.")});
  for (const std::string& problem : history.problems) facts.push_back(fact("Problem", problem));
  report.write_files = [=, latest = for_github_action(history.records.back())] {
    if (page) write_chart_page(*page, "Performance history", facts, sections);
    if (action) replace_file(*action, json_text(latest) + "\n");
  };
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
          "step or a slow drift began. A torn line is reported, and the rest is read.",
      .options = {{html_option,
                   {"github-benchmark", "FILE",
                    "write the latest record for github-action-benchmark"},
                   threshold_option,
                   json_option}},
      .examples = {"shisen report history.jsonl --html trends.html"},
      .run = report_history};
}

}  // namespace shisen::cli
