#include "bench/history/trends.hpp"

#include <algorithm>
#include <map>

#include "board/rules.hpp"

namespace shisen {
namespace {

std::string group_name(const HistoryRecord& record) {
  const std::string rules = record.rules == describe(judge_rules) ? "" : "; " + record.rules;
  return record.environment.machine() + "; " + record.environment.build_type + " build" + rules;
}

void gather_trends(TrendGroup& group) {
  std::map<std::string, std::string> first_hashes;
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  for (std::size_t record = 0; record < group.records.size(); ++record) {
    for (const RecordedResult& result : group.records[record]->results) {
      const bool is_first_kind =
          first_hashes.emplace(result.set, result.set_hash).first->second == result.set_hash;
      const std::string set =
          is_first_kind ? result.set : result.set + " (" + result.set_hash + ")";
      const auto [place, is_new] =
          places.emplace(std::pair(result.solution, set), group.trends.size());
      if (is_new) group.trends.push_back({result.solution, set});
      group.trends[place->second].points.push_back({record, &result});
    }
  }
}

void search(Trend& trend, double threshold) {
  const std::size_t skipped =
      trend.points.size() - std::min(trend.points.size(), max_points_searched);
  std::vector<std::vector<double>> samples;
  for (const TrendPoint& point : std::span(trend.points).subspan(skipped)) {
    samples.push_back(point.result->samples);
  }
  for (const Shift& shift : find_shifts(samples, threshold)) {
    trend.shifts.push_back(
        {.first = shift.first + skipped, .last = shift.last + skipped, .ratio = shift.ratio});
  }
}

}  // namespace

std::vector<TrendGroup> find_trends(const History& history, double threshold) {
  std::vector<TrendGroup> groups;
  for (const HistoryRecord& record : history.records) {
    auto group = std::ranges::find(groups, group_name(record), &TrendGroup::machine);
    if (group == groups.end()) group = groups.insert(group, {group_name(record)});
    group->records.push_back(&record);
  }
  for (TrendGroup& group : groups) {
    gather_trends(group);
    for (Trend& trend : group.trends) search(trend, threshold);
  }
  return groups;
}

}  // namespace shisen
