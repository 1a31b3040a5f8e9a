#include "tools/gate/history/trends.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "board/rules.hpp"
#include "tools/gate/noise.hpp"
#include "tools/support/statistics.hpp"

namespace shisen {
namespace {

// Only the latest are searched, since the search takes quadratic time.
constexpr std::size_t max_points_searched = 1000;

using Commits = std::set<std::string>;

// The depth of the last commit of the newest record's branch. `revisions` has the newest first.
std::uint64_t end_of_branch(std::span<const Revision> revisions) {
  const Revision& newest = revisions.front();
  // A commit older than the first one recorded was added later, so the end is unknown.
  const bool fills_in_the_past = newest.depth > 0 && newest.depth < revisions.back().depth;
  if (newest.branch_depth == 0 && fills_in_the_past) return endless;
  return std::max(newest.depth, newest.branch_depth);
}

// A branch has one commit at each depth, and none past its end. In a conflict, the newer record
// wins.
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

// If git does not know the branch of a solution's newest record, it is worked out from the depths
// and parents in the records.
void leave_out_other_branches(TrendGroup& group, const BranchFinder& find_branch) {
  std::map<std::string, std::vector<Revision>> by_solution;
  for (const HistoryRecord* record : group.records) {
    for (const RecordedResult& result : record->results) {
      if (result.revision) by_solution[result.solution].push_back(*result.revision);
    }
  }
  for (const auto& [solution, revisions] : by_solution) {
    const std::vector<Revision> newest_first(revisions.rbegin(), revisions.rend());
    const Strings from_git = find_branch(newest_first[0].commit);
    Commits seen = from_git.empty() ? branch_by_depths(newest_first)
                                    : Commits(from_git.begin(), from_git.end());
    for (const Revision& revision : revisions) {
      if (seen.insert(revision.commit).second) group.left_out[solution].push_back(revision);
    }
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

// How the values were measured, beyond their unit. A count is exact, so any change in the worker of
// a release shows in it.
std::string method_of(const HistoryRecord& record, const RecordedResult& result) {
  return result.instructions ? record.release : record.method + "\n" + result.yardstick_id;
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

// The error is at least 1%, since each build has another layout in memory.
Reading reading_of(const std::vector<double>& values, double least_error = 0.01) {
  const double spread = std::log(quantile(values, 0.75) / quantile(values, 0.25));
  // The standard error of a median, from the interquartile range, for normal noise.
  const double error = 0.93 * spread / std::sqrt(double(values.size()));
  return {median(values), std::max(error, least_error)};
}

std::vector<Shift> find_latest_shifts(std::span<const Reading> series, double threshold) {
  const std::size_t skipped = series.size() - std::min(series.size(), max_points_searched);
  std::vector<Shift> shifts = find_shifts(series.subspan(skipped), threshold);
  for (Shift& shift : shifts) {
    shift.first += skipped;
    shift.last += skipped;
  }
  return shifts;
}

void find_shifts_of(Trend& trend, double threshold) {
  // Without a yardstick, the machine's own changes are noise too.
  constexpr double least_error_of_plain_times = 0.03;
  std::vector<Reading> costs;
  std::vector<Reading> yardstick;
  for (TrendPoint& point : trend.points) {
    const RecordedResult& result = *point.result;
    if (result.instructions) {
      point.values = {*result.instructions};
      costs.push_back({*result.instructions});
    } else if (result.yardstick.empty()) {
      point.values = result.samples;
      costs.push_back(reading_of(point.values, least_error_of_plain_times));
    } else {
      const Timings kept = Timings{result.samples, result.yardstick}.without_busy_samples();
      point.values = kept.scaled_to(1);
      yardstick.push_back(reading_of(kept.yardstick));
      costs.push_back(reading_of(point.values));
      costs.back().machine = yardstick.back().cost;
    }
  }
  trend.shifts = find_latest_shifts(costs, threshold);
  trend.yardstick_shifts = find_latest_shifts(yardstick, threshold);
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

Cause Trend::cause_of(const Shift& shift) const {
  const TrendPoint& before = points[shift.first - 1];
  const TrendPoint& after = points[shift.last];
  if (build_of(before) != build_of(after)) return Cause::build;
  if (has_same_code(before, after)) return Cause::machine;
  return shift.may_be_the_machine() ? Cause::commit_or_machine : Cause::commit;
}

BranchFinder branch_finder_for(const fs::path& history) {
  return [folder = fs::absolute(history).parent_path()](const std::string& commit) {
    const Strings here = line_through(".", commit);
    return here.empty() ? line_through(folder, commit) : here;
  };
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
      find_shifts_of(trend, threshold);
    }
  }
  return groups;
}

}  // namespace shisen
