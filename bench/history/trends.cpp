#include "bench/history/trends.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "bench/statistics.hpp"
#include "board/rules.hpp"

namespace shisen {
namespace {

// Only the latest are searched, since the cost is their number squared.
constexpr std::size_t max_points_searched = 1000;

using Commits = std::set<std::string>;

// The depth of the last commit of the newest record's branch. `revisions` has the newest first.
std::uint64_t end_of_branch(std::span<const Revision> revisions) {
  const Revision& newest = revisions.front();
  // A record from before the very first one fills in the past, and says nothing of the end.
  const bool fills_in_the_past = newest.depth > 0 && newest.depth < revisions.back().depth;
  if (newest.branch_depth == 0 && fills_in_the_past) return endless;
  return std::max(newest.depth, newest.branch_depth);
}

// A branch has one commit at each depth, and none past its end. Newer records are believed first.
Commits branch_by_depths(std::span<const Revision> revisions) {
  const std::uint64_t end = end_of_branch(revisions);
  std::map<std::uint64_t, std::string> commit_at;
  Commits branch;
  for (const Revision& revision : revisions) {
    const bool is_depth_known = end > 0 && revision.depth > 0;
    if (is_depth_known) {
      commit_at.emplace(revision.depth, revision.commit);
      if (revision.depth > end || commit_at[revision.depth] != revision.commit) continue;
      if (!revision.parent.empty()) commit_at.emplace(revision.depth - 1, revision.parent);
    }
    branch.insert(revision.commit);
  }
  return branch;
}

// Of one solution's revisions, in the order of their recording, each commit that is not on the
// branch of the newest. Where git cannot tell, it goes by the depths and parents in the records.
std::vector<Revision> on_other_branches(const std::vector<Revision>& revisions,
                                        const BranchFinder& find_branch) {
  const std::vector<Revision> newest_first(revisions.rbegin(), revisions.rend());
  const Strings from_git = find_branch(newest_first[0].commit);
  const Commits branch =
      from_git.empty() ? branch_by_depths(newest_first) : Commits(from_git.begin(), from_git.end());
  std::vector<Revision> others;
  Commits listed;
  for (const Revision& revision : revisions) {
    if (branch.contains(revision.commit) || listed.contains(revision.commit)) continue;
    listed.insert(revision.commit);
    others.push_back(revision);
  }
  return others;
}

void leave_out_other_branches(TrendGroup& group, const BranchFinder& find_branch) {
  std::map<std::string, std::vector<Revision>> by_solution;
  for (const HistoryRecord* record : group.records) {
    for (const RecordedResult& result : record->results) {
      if (result.revision) by_solution[result.solution].push_back(*result.revision);
    }
  }
  for (const auto& [solution, revisions] : by_solution) {
    std::vector<Revision> others = on_other_branches(revisions, find_branch);
    if (!others.empty()) group.left_out[solution] = std::move(others);
  }
}

bool is_left_out(const RecordedResult& result, const TrendGroup& group) {
  const auto others = group.left_out.find(result.solution);
  if (!result.revision || others == group.left_out.end()) return false;
  return std::ranges::count(others->second, result.revision->commit, &Revision::commit) > 0;
}

std::string group_name(const HistoryRecord& record) {
  const std::string rules = record.rules == describe(judge_rules) ? "" : "; " + record.rules;
  return record.environment.machine() + "; " + record.environment.build_type + " build" + rules;
}

Measure measure_of(const RecordedResult& result) {
  if (result.instructions) return Measure::instructions;
  return result.yardstick.empty() ? Measure::seconds : Measure::yardsticks;
}

// How the values were measured, beyond their unit.
std::string method_of(const HistoryRecord& record, const RecordedResult& result) {
  return result.instructions ? "" : record.method + "\n" + result.yardstick_id;
}

// A new method or yardstick starts a new trend, so that it is never taken for a change of the code.
void gather_trends(TrendGroup& group) {
  std::map<std::string, std::string> first_hash_of_set;
  std::map<std::tuple<std::string, std::string, Measure, std::string>, std::size_t> trend_indices;
  for (const HistoryRecord* record : group.records) {
    for (const RecordedResult& result : record->results) {
      if (is_left_out(result, group)) continue;
      first_hash_of_set.emplace(result.set, result.set_hash);
      std::string set = record->label_of(result);
      if (first_hash_of_set[result.set] != result.set_hash) set += " (" + result.set_hash + ")";
      const Measure measure = measure_of(result);
      const auto [entry, is_new] = trend_indices.emplace(
          std::tuple(result.solution, set, measure, method_of(*record, result)),
          group.trends.size());
      if (is_new) group.trends.push_back({result.solution, set, measure});
      group.trends[entry->second].points.push_back({record, &result});
    }
  }
}

// An older commit may have been recorded after a newer one.
void order_by_commit(Trend& trend) {
  const auto depth_of = [](const TrendPoint& point) {
    return point.result->revision ? point.result->revision->depth : 0;
  };
  if (!std::ranges::all_of(trend.points, depth_of)) return;
  std::ranges::sort(trend.points, {}, [&](const TrendPoint& point) {
    return std::pair(depth_of(point), point.record);
  });
}

void fill_in_values(Trend& trend) {
  std::vector<const RecordedResult*> results;
  for (TrendPoint& point : trend.points) {
    const RecordedResult& result = *results.emplace_back(point.result);
    point.values = result.instructions ? std::vector{*result.instructions} : result.samples;
  }
  if (trend.measure != Measure::yardsticks) return;
  const std::vector<CalmSamples> calm = without_spells(results);
  for (std::size_t i = 0; i < calm.size(); ++i) {
    trend.points[i].calm = calm[i];
    trend.points[i].values = calm[i].costs;
  }
}

void find_shifts_of(Trend& trend, double threshold) {
  std::vector<double> counts;
  std::vector<std::vector<double>> times;
  std::vector<std::vector<double>> yardstick_times;
  const std::size_t skipped =
      trend.points.size() - std::min(trend.points.size(), max_points_searched);
  for (const TrendPoint& point : std::span(trend.points).subspan(skipped)) {
    counts.push_back(point.values[0]);
    times.push_back(point.values);
    yardstick_times.push_back(point.calm.yardstick);
  }
  trend.shifts = trend.measure == Measure::instructions ? find_exact_shifts(counts, threshold)
                                                        : find_shifts(times, threshold);
  if (trend.measure == Measure::yardsticks) {
    trend.yardstick_shifts = find_shifts(yardstick_times, threshold);
  }
  for (std::vector<Shift>* shifts : {&trend.shifts, &trend.yardstick_shifts}) {
    for (Shift& shift : *shifts) {
      for (auto* index :
           {&shift.first, &shift.last, &shift.old_level.first, &shift.new_level.first})
        *index += skipped;
    }
  }
}

std::string build_of(const TrendPoint& point) {
  const Toolchain& own = point.result->toolchain;
  return own.compiler.empty() ? point.record->environment.build() : own.describe();
}

bool has_same_code(const TrendPoint& one, const TrendPoint& other) {
  const auto& first = one.result->revision;
  const auto& second = other.result->revision;
  if (!first || !second || first->dirty || second->dirty) return false;
  return first->commit == second->commit;
}

}  // namespace

double Trend::yardstick_change(const Shift& shift) const {
  if (measure != Measure::yardsticks) return 1;
  const auto yardstick_at = [&](IndexRange level) {
    std::vector<double> times;
    for (const TrendPoint& point : std::span(points).subspan(level.first, level.count)) {
      times.push_back(point.calm.machine);
    }
    return median(times);
  };
  const auto change_over = [&](std::uint64_t records) {
    const std::uint64_t before = std::min(shift.old_level.count, records);
    const std::uint64_t after = std::min(shift.new_level.count, records);
    return yardstick_at({shift.last, after}) / yardstick_at({shift.first - before, before});
  };
  // Only a change of the machine close to a step can have made it.
  constexpr std::uint64_t near = 5;
  return std::ranges::max(change_over(1), change_over(shift.is_drift() ? points.size() : near), {},
                          [](double change) { return std::abs(std::log(change)); });
}

Cause Trend::cause_of(const Shift& shift) const {
  const TrendPoint& before = points[shift.first - 1];
  const TrendPoint& after = points[shift.last];
  if (build_of(before) != build_of(after)) return Cause::build;
  if (has_same_code(before, after)) return Cause::machine;
  // A solution may feel the machine's change not at all, or twice as much as the yardstick does. So
  // the machine alone can move their ratio by as much as it moves the yardstick.
  const double by_machine = std::abs(std::log(yardstick_change(shift)));
  const bool could_explain_half = by_machine >= std::abs(std::log(shift.ratio)) / 2;
  return could_explain_half ? Cause::commit_or_machine : Cause::commit;
}

std::vector<TrendGroup> find_trends(const History& history, double threshold,
                                    const BranchFinder& find_branch) {
  std::vector<TrendGroup> groups;
  for (const HistoryRecord& record : history.records) {
    auto group = std::ranges::find(groups, group_name(record), &TrendGroup::machine);
    if (group == groups.end()) group = groups.insert(group, {group_name(record)});
    group->records.push_back(&record);
  }
  for (TrendGroup& group : groups) {
    leave_out_other_branches(group, find_branch);
    gather_trends(group);
    for (Trend& trend : group.trends) {
      order_by_commit(trend);
      fill_in_values(trend);
      find_shifts_of(trend, threshold);
    }
  }
  return groups;
}

}  // namespace shisen
