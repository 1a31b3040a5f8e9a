#include <cmath>
#include <map>
#include <set>

#include "tools/cli/command.hpp"
#include "tools/cli/options/outputs.hpp"
#include "tools/cli/options/timing.hpp"
#include "tools/cli/present/page.hpp"
#include "tools/gate/history/action_file.hpp"
#include "tools/gate/history/trends.hpp"
#include "tools/support/statistics.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

constexpr std::array measure_names{"seconds", "yardsticks", "instructions"};
constexpr std::array cause_names{"commit", "build", "machine", "commit-or-machine"};

std::string short_commit(const RecordedResult& result) {
  if (!result.revision) return "no commit";
  return printable(result.revision->short_name()) + (result.revision->dirty ? "+" : "");
}

std::string describe_point(const TrendPoint& point) {
  const auto& revision = point.result->revision;
  return fmt::format("{}{} ({})", short_commit(*point.result),
                     revision ? " " + in_quotes(revision->subject, 100) : "",
                     printable(point.record->time));
}

std::string describe_change(const Shift& shift) {
  return fmt::format("{:+.1f}%", 100 * (shift.ratio - 1));
}

// What a reader should know before blaming the commit.
Strings caveats_of(const Trend& trend, const Shift& shift) {
  Strings caveats;
  if (shift.first + 1 == trend.points.size() && trend.measure != Measure::instructions) {
    caveats.emplace_back("only the latest record shows it");
  }
  if (shift.is_blurred) caveats.emplace_back("it may be one record earlier or later");
  const Cause cause = trend.cause_of(shift);
  if (cause == Cause::build) caveats.emplace_back("the compiler or its flags changed there");
  if (cause == Cause::machine) {
    caveats.emplace_back("the code did not change there, so the machine is the cause");
  }
  if (cause == Cause::commit_or_machine) {
    caveats.push_back(fmt::format(
        "the yardstick's time changed by {:+.0f}% there too, so the machine may be the cause",
        100 * (shift.machine_change - 1)));
  }
  const Revision before = trend.result_at(shift.first - 1).revision.value_or(Revision{});
  const Revision at = trend.result_at(shift.first).revision.value_or(Revision{});
  if (before.depth > 0 && at.depth > before.depth + 1) {
    caveats.push_back(fmt::format("or in the {} before it that were not measured",
                                  counted(at.depth - before.depth - 1, "commit")));
  }
  if (trend.measure == Measure::seconds) caveats.emplace_back("these records have no yardstick");
  if (trend.result_at(shift.first - 1).boards != trend.result_at(shift.last).boards) {
    caveats.emplace_back("the number of boards timed changed too");
  }
  return caveats;
}

// "a step of +20.0% at COMMIT", or "a drift of +20.0% from COMMIT to COMMIT".
std::string describe_span(const Trend& trend, const Shift& shift) {
  const std::string change =
      describe_change(shift) + (trend.measure == Measure::instructions ? " instructions" : "");
  const std::string first = describe_point(trend.points[shift.first]);
  if (!shift.is_drift()) return fmt::format("a step of {} at {}", change, first);
  return fmt::format("a drift of {} from {} to {}", change, first,
                     short_commit(trend.result_at(shift.last)));
}

// A solution has two trends on one set if its measure or its method changed. For counts of
// instructions, each release of shisen is a method.
Strings describe_changes_of_measure(const TrendGroup& group) {
  Strings lines;
  std::set<std::pair<std::string, std::string>> seen;
  std::set<std::string> described;
  for (const Trend& trend : group.trends) {
    const bool is_first_on_its_set = seen.emplace(trend.solution, trend.set).second;
    if (is_first_on_its_set || !described.insert(trend.solution).second) continue;
    lines.push_back(fmt::format(
        "{} is measured in another way from {} on; those records are not compared with the others.",
        printable(trend.solution), short_commit(trend.result_at(0))));
  }
  return lines;
}

std::string describe_left_out(const std::string& solution, std::span<const Revision> commits) {
  constexpr std::size_t max_named = 10;
  const auto named = commits.last(std::min(commits.size(), max_named));
  return printable(fmt::format("Left out for {}: {} not on the branch of its newest record ({}{}).",
                               solution, counted(commits.size(), "commit"),
                               named.size() < commits.size() ? "..., " : "",
                               join(named, ", ", &Revision::short_name)));
}

Strings describe_shifts(const TrendGroup& group) {
  Strings lines;
  Strings of_yardstick;
  for (const Trend& trend : group.trends) {
    const std::string name = printable(trend.solution + " on " + trend.set);
    for (const Shift& shift : trend.shifts) {
      lines.push_back(name + ": " + describe_span(trend, shift));
      for (const std::string& caveat : caveats_of(trend, shift)) lines.back() += "; " + caveat;
    }
    for (const Shift& shift : trend.yardstick_shifts) {
      of_yardstick.push_back(
          fmt::format("{}: the yardstick's time has {}; a change of up to that size in the code "
                      "there cannot be told from the machine's",
                      name, describe_span(trend, shift)));
    }
  }
  if (lines.empty()) lines.emplace_back("No step or drift stands out from the noise.");
  append(lines, of_yardstick);
  append(lines, describe_changes_of_measure(group));
  for (const auto& [solution, commits] : group.left_out) {
    lines.push_back(describe_left_out(solution, commits));
  }
  return lines;
}

// The index of the name, which is added if it is new.
std::size_t index_in(Strings& names, const std::string& name) {
  if (std::ranges::count(names, name) == 0) names.push_back(name);
  return std::ranges::find(names, name) - names.begin();
}

std::string title_of(const TrendGroup& group) {
  return printable(group.machine) + ": " + counted(group.records.size(), "record");
}

// Solutions down, sets across.
TextTable latest_times(const TrendGroup& group) {
  Strings solutions{""};
  TextTable grid{{"latest time per board"}};
  for (const Trend& trend : group.trends) {
    const std::size_t row = index_in(solutions, trend.solution);
    const std::size_t column = index_in(grid[0], printable(trend.set));
    if (row >= grid.size()) grid.push_back({printable(trend.solution)});
    grid[row].resize(std::max(grid[row].size(), column + 1), "-");
    grid[row][column] = format_seconds(median(trend.points.back().result->samples));
  }
  return grid;
}

Json series_of(const Trend& trend) {
  const double baseline = median(trend.points[0].values);
  Json series{{"name", printable(trend.set)}, {"marks", Json::array()}};
  for (const TrendPoint& point : trend.points) {
    const RecordedResult& result = *point.result;
    const std::string cost = result.instructions
                                 ? counted(std::llround(*result.instructions), "instruction")
                                 : format_seconds(median(result.samples));
    const Interval middle_half{median(point.values), quantile(point.values, 0.25),
                               quantile(point.values, 0.75)};
    const std::string note =
        fmt::format("{:+.1f}%\n{} per board\n{}", 100 * (middle_half.estimate / baseline - 1), cost,
                    describe_point(point));
    series["points"].push_back(
        chart_point(double(series["points"].size()), middle_half * (1 / baseline), note));
  }
  for (const Shift& shift : trend.shifts) series["marks"].push_back(shift.first);
  return series;
}

// One chart for each solution, with the sets that were recorded together as its series.
Json charts_of(const TrendGroup& group) {
  constexpr std::array titles{"time", "time against the yardstick", "instructions"};
  Strings keys;
  Strings sets;
  Json charts = Json::array();
  for (const Trend& trend : group.trends) {
    Strings commits(trend.points.size());
    std::ranges::transform(trend.points, commits.begin(),
                           [](const TrendPoint& point) { return short_commit(*point.result); });
    const std::string title =
        fmt::format("{}: {}", printable(trend.solution), titles.at(std::size_t(trend.measure)));
    const std::string& method = trend.points[0].record->method;
    Json& chart = charts[index_in(keys, title + method + join(commits, " "))];
    chart.update({{"title", title},
                  {"xTitle", "Commit"},
                  {"yTitle", "Change from the start"},
                  {"format", "change"},
                  {"log", true},
                  {"xNames", commits}});
    chart["series"].push_back(series_of(trend));
    chart["series"].back()["colour"] = index_in(sets, trend.set);
  }
  return charts;
}

Json regression_row(const Trend& trend, const Shift& shift, const Strings& notes) {
  const RecordedResult& result = trend.result_at(shift.first);
  const Revision revision = result.revision.value_or(Revision{});
  const Json link{{"text", short_commit(result)}, {"href", revision.url}};
  return Json::array({link, describe_change(shift), printable(revision.subject),
                      printable(trend.solution), printable(trend.set), join(notes, "; ")});
}

// The largest comes first.
Json regressions_of(std::span<const TrendGroup> groups) {
  std::multimap<double, Json, std::greater<>> rows;
  for (const TrendGroup& group : groups) {
    for (const Trend& trend : group.trends) {
      for (const Shift& shift : trend.shifts) {
        if (shift.ratio < 1 || trend.cause_of(shift) == Cause::machine) continue;
        Strings notes = caveats_of(trend, shift);
        if (shift.is_drift())
          notes.push_back("a drift, up to " + short_commit(trend.result_at(shift.last)));
        if (groups.size() > 1) notes.push_back(printable(group.machine));
        rows.emplace(shift.ratio, regression_row(trend, shift, notes));
      }
    }
  }
  if (rows.empty())
    return {{"title", "Regressions"}, {"notes", {"None stands out from the noise."}}};
  Json table = Json::array({Strings{"commit", "change", "subject", "solution", "set", "notes"}});
  for (const auto& [ratio, row] : rows) table.push_back(row);
  return {{"title", "Regressions"}, {"table", table}, {"isText", true}};
}

Json trend_as_json(const Trend& trend) {
  Json json{{"solution", trend.solution},
            {"set", trend.set},
            {"measure", measure_names.at(std::size_t(trend.measure))},
            {"method", trend.points.back().record->method},
            {"records", trend.points.size()},
            {"latest_seconds", median(trend.points.back().result->samples)},
            {"shifts", Json::array()},
            {"yardstick_shifts", Json::array()}};
  for (const Shift& shift : trend.yardstick_shifts) {
    json["yardstick_shifts"].push_back(
        {{"ratio", shift.ratio}, {"first", shift.first}, {"last", shift.last}});
  }
  for (const Shift& shift : trend.shifts) {
    const Cause cause = trend.cause_of(shift);
    Json row{{"kind", shift.is_drift() ? "drift" : "step"},
             {"cause", cause_names.at(std::size_t(cause))},
             {"ratio", shift.ratio},
             {"first", shift.first},
             {"last", shift.last},
             {"blurred", shift.is_blurred},
             {"commit", nullptr},
             {"subject", nullptr}};
    const auto& revision = trend.result_at(shift.first).revision;
    if (revision && cause != Cause::machine) {
      row.update({{"commit", revision->commit}, {"subject", revision->subject}});
    }
    json["shifts"].push_back(row);
  }
  return json;
}

std::string describe_trends(const TrendGroup& group) {
  std::string text = fmt::format("{}\n{}\n", coloured(title_of(group), Colour::bold),
                                 aligned(latest_times(group), "lr"));
  for (const std::string& line : describe_shifts(group)) text += "  " + line + "\n";
  return text;
}

Json trends_as_json(const TrendGroup& group) {
  Json machine{{"machine", group.machine}, {"records", group.records.size()}};
  for (const Trend& trend : group.trends) machine["trends"].push_back(trend_as_json(trend));
  machine["left_out"] = Json::array();
  for (const auto& [solution, commits] : group.left_out) {
    for (const Revision& each : commits) {
      machine["left_out"].push_back(
          {{"solution", solution}, {"commit", each.commit}, {"subject", each.subject}});
    }
  }
  return machine;
}

// A table of regressions, and then each group's charts.
std::string history_page(const std::string& path, const Strings& problems,
                         std::span<const TrendGroup> groups) {
  const Strings legend{
      "Each line is relative to its own start, on a log axis, with a band round the middle half of "
      "its samples. A large dot marks a step or the start of a drift, and + an uncommitted change.",
      "Drag across a chart to zoom in. Click a name to hide or show its line."};
  Json facts = Json::array({fact("History", path)});
  for (const std::string& problem : problems) facts.push_back(fact("Problem", problem));
  Json sections = Json::array({regressions_of(groups)});
  for (const TrendGroup& group : groups) {
    sections.push_back(
        {{"title", title_of(group)}, {"notes", legend}, {"charts", charts_of(group)}});
    sections.push_back({{"table", latest_times(group)}});
    sections.push_back({{"notes", describe_shifts(group)}});
  }
  return chart_page("Performance history", facts, sections);
}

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
  std::string page = arguments.page ? history_page(path, history.problems, groups) : "";
  report.add_file(arguments.page, page_file, [page] { return page; });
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
