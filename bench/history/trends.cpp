#include "bench/history/trends.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "bench/statistics.hpp"
#include "bench/yardstick.hpp"
#include "board/rules.hpp"

namespace shisen {
namespace {

std::string group_name(const HistoryRecord& record) {
  const std::string rules = record.rules == describe(judge_rules) ? "" : "; " + record.rules;
  return record.environment.machine() + "; " + record.environment.build_type + " build" + rules;
}

Measure measure_of(const RecordedResult& result) {
  if (result.instructions) return Measure::instructions;
  return result.yardstick.empty() ? Measure::seconds : Measure::yardsticks;
}

// Whether a shift keeps more than half its size, were the solution's sensitivity at its highest.
bool is_beyond_doubt(const Trend& trend, const Shift& shift, const Sensitivity& sensitivity) {
  const double machine = std::log(trend.machine_change(shift));
  return (sensitivity.highest - sensitivity.fitted) * machine / std::log(shift.ratio) < 0.5;
}

// Notes in the group what it leaves out.
std::set<const RecordedResult*> on_other_branches(TrendGroup& group, const LineFinder& find_line) {
  std::map<std::string, std::vector<const RecordedResult*>> by_solution;
  for (const HistoryRecord* record : group.records) {
    for (const RecordedResult& result : record->results)
      by_solution[result.solution].push_back(&result);
  }
  std::set<const RecordedResult*> all;
  for (const auto& [solution, results] : by_solution) {
    all.merge(off_the_newest_line(results, find_line));
    std::set<std::string> named;
    for (const RecordedResult* result : results) {
      if (all.contains(result) && result->revision &&
          named.insert(result->revision->commit).second) {
        group.left_out[solution].push_back(*result->revision);
      }
    }
  }
  return all;
}

// A new yardstick starts a new trend, so that its change is never taken for the solution's.
void gather_trends(TrendGroup& group, const std::set<const RecordedResult*>& left_out) {
  std::map<std::string, std::string> first_hashes;
  std::map<std::tuple<std::string, std::string, Measure, std::string>, std::size_t> places;
  for (const HistoryRecord* record : group.records) {
    for (const RecordedResult& result : record->results) {
      if (left_out.contains(&result)) continue;
      const bool is_first_kind =
          first_hashes.emplace(result.set, result.set_hash).first->second == result.set_hash;
      const std::string set =
          is_first_kind ? result.set : result.set + " (" + result.set_hash + ")";
      const Measure measure = measure_of(result);
      const std::string yardstick = measure == Measure::yardsticks ? result.yardstick_id : "";
      const auto [place, is_new] =
          places.emplace(std::tuple(result.solution, set, measure, yardstick), group.trends.size());
      if (is_new) group.trends.push_back({result.solution, set, measure});
      group.trends[place->second].points.push_back(
          {record, &result,
           result.instructions ? std::vector{*result.instructions} : result.samples});
    }
  }
}

// The past may have been filled in later.
void order_by_commit(Trend& trend) {
  const auto depth_of = [](const TrendPoint& point) {
    return point.result->revision ? point.result->revision->depth : 0;
  };
  if (!std::ranges::all_of(trend.points, depth_of)) return;
  std::ranges::sort(trend.points, {}, [&](const TrendPoint& point) {
    return std::pair(depth_of(point), point.record);
  });
}

void search(Trend& trend, double threshold) {
  const std::size_t skipped =
      trend.points.size() - std::min(trend.points.size(), max_points_searched);
  std::vector<std::vector<double>> samples;
  std::vector<double> counts;
  for (const TrendPoint& point : std::span(trend.points).subspan(skipped)) {
    samples.push_back(point.values);
    counts.push_back(point.values[0]);
  }
  const bool is_exact = trend.measure == Measure::instructions;
  for (const Shift& shift :
       is_exact ? find_exact_shifts(counts, threshold) : find_shifts(samples, threshold)) {
    trend.shifts.push_back(
        {.first = shift.first + skipped, .last = shift.last + skipped, .ratio = shift.ratio});
  }
}

void search_at_usual_speed(Trend& trend, double threshold) {
  std::vector<PairedTimes> times(trend.points.size());
  std::ranges::transform(trend.points, times.begin(), [](const TrendPoint& point) {
    return PairedTimes{point.result->samples, point.result->yardstick};
  });
  const Sensitivity sensitivity = sensitivity_of(times);
  for (std::size_t i = 0; i < times.size(); ++i) {
    trend.points[i].values = at_usual_speed(times[i], sensitivity.fitted, times[0].yardstick[0]);
  }
  search(trend, threshold);
  std::erase_if(trend.shifts,
                [&](const Shift& shift) { return !is_beyond_doubt(trend, shift, sensitivity); });
}

}  // namespace

double Trend::machine_change(const Shift& shift) const {
  constexpr std::size_t reach = 5;
  if (measure != Measure::yardsticks) return 1;
  const auto yardstick_in = [&](std::size_t first, std::size_t end) {
    std::vector<double> times;
    for (std::size_t i = first; i < std::min(end, points.size()); ++i) {
      std::ranges::copy(points[i].result->yardstick, std::back_inserter(times));
    }
    return geometric_mean(times);
  };
  return yardstick_in(shift.last, shift.last + reach) /
         yardstick_in(shift.first - std::min(shift.first, reach), shift.first);
}

Cause Trend::cause_of(const Shift& shift) const {
  const TrendPoint& before = points[shift.first - 1];
  const TrendPoint& after = points[shift.last];
  const auto build_of = [](const TrendPoint& point) {
    const Toolchain& own = point.result->toolchain;
    return own.compiler.empty() ? point.record->environment.build() : own.describe();
  };
  if (build_of(before) != build_of(after)) return Cause::build;
  const auto& old_code = before.result->revision;
  const auto& new_code = after.result->revision;
  const bool is_same_code = old_code && new_code && old_code->commit == new_code->commit &&
                            !old_code->dirty && !new_code->dirty;
  if (is_same_code) return Cause::machine;
  // A solution may feel the machine's change not at all, or twice as much as the yardstick does.
  const bool machine_suffices =
      std::abs(std::log(machine_change(shift))) >= 0.9 * std::abs(std::log(shift.ratio));
  return machine_suffices ? Cause::commit_or_machine : Cause::commit;
}

std::vector<TrendGroup> find_trends(const History& history, double threshold,
                                    const LineFinder& find_line) {
  std::vector<TrendGroup> groups;
  for (const HistoryRecord& record : history.records) {
    auto group = std::ranges::find(groups, group_name(record), &TrendGroup::machine);
    if (group == groups.end()) group = groups.insert(group, {group_name(record)});
    group->records.push_back(&record);
  }
  for (TrendGroup& group : groups) {
    gather_trends(group, on_other_branches(group, find_line));
    for (Trend& trend : group.trends) {
      order_by_commit(trend);
      (trend.measure == Measure::yardsticks ? search_at_usual_speed : search)(trend, threshold);
    }
  }
  return groups;
}

}  // namespace shisen
