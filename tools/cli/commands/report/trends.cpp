#include "tools/cli/commands/report/trends.hpp"

#include <cmath>
#include <map>
#include <set>

#include "tools/cli/present/page.hpp"
#include "tools/cli/terminal.hpp"
#include "tools/support/statistics.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {
namespace {

constexpr std::array measure_names{"seconds", "yardsticks", "instructions"};
constexpr std::array cause_names{"commit", "build", "machine", "commit-or-machine"};
// A series is drawn relative to the median of its first points, up to its first shift.
constexpr std::size_t max_baseline_points = 5;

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

std::string describe_shift(const Trend& trend, const Shift& shift) {
  const std::string change =
      describe_change(shift) + (trend.measure == Measure::instructions ? " instructions" : "");
  std::string text =
      fmt::format("{} on {}: a {} {}", printable(trend.solution), printable(trend.set),
                  shift.is_drift() ? "drift of " + change + " from" : "step of " + change + " at",
                  describe_point(trend.points[shift.first]));
  if (shift.is_drift()) text += " to " + short_commit(trend.result_at(shift.last));
  for (const std::string& caveat : caveats_of(trend, shift)) text += "; " + caveat;
  return text;
}

std::string describe_yardstick_shifts(const Trend& trend) {
  const auto describe_one = [&](const Shift& shift) {
    const std::string first = short_commit(trend.result_at(shift.first));
    const std::string last = short_commit(trend.result_at(shift.last));
    if (!shift.is_drift()) return fmt::format("{} at {}", describe_change(shift), first);
    return fmt::format("{} from {} to {}", describe_change(shift), first, last);
  };
  return fmt::format(
      "{} on {}: the yardstick's time changed by {}; a change of up to that size in the code "
      "there cannot be told from the machine's",
      printable(trend.solution), printable(trend.set),
      join(trend.yardstick_shifts, ", and by ", describe_one));
}

// A solution has two trends on one set if its measure or its method changed.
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
  for (const Trend& trend : group.trends) {
    for (const Shift& shift : trend.shifts) lines.push_back(describe_shift(trend, shift));
  }
  if (lines.empty()) lines.emplace_back("No step or drift stands out from the noise.");
  for (const Trend& trend : group.trends) {
    if (!trend.yardstick_shifts.empty()) lines.push_back(describe_yardstick_shifts(trend));
  }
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

double baseline_of(const Trend& trend) {
  const std::size_t level_end = trend.shifts.empty() ? trend.points.size() : trend.shifts[0].first;
  std::vector<double> first;
  first.reserve(max_baseline_points);
  for (std::size_t i = 0; i < std::min(level_end, max_baseline_points); ++i)
    first.push_back(median(trend.points[i].values));
  return median(first);
}

Json series_of(const Trend& trend) {
  const double baseline = baseline_of(trend);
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

}  // namespace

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

}  // namespace shisen::cli
