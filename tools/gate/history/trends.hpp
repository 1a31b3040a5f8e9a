// Sorts a history into series that can be compared, and finds their shifts.
#pragma once

#include <cstdint>
#include <functional>
#include <map>

#include "tools/gate/history/history.hpp"
#include "tools/gate/history/shifts.hpp"

namespace shisen {

struct TrendPoint {
  const HistoryRecord* record = nullptr;
  const RecordedResult* result = nullptr;
  std::vector<double> values;  ///< In the trend's measure.
};

/// What a trend follows: instructions if its records have them, or else times divided by the
/// yardstick's, or else plain times.
enum class Measure : std::uint8_t { seconds, yardsticks, instructions };

/// What changed at a shift: the code; the compiler or its flags; neither of them; or both the code
/// and the machine's speed, so that either may be the cause.
enum class Cause : std::uint8_t { commit, build, machine, commit_or_machine };

/// One solution on one set of boards, by one measure, in the order of its commits.
struct Trend {
  std::string solution;
  std::string set;  ///< Its label, with its hash if the history has two sets of that name.
  Measure measure = Measure::seconds;
  std::vector<TrendPoint> points;
  std::vector<Shift> shifts;  ///< Their indices are those of points.
  /// Of the yardstick's own time. A change of the code at one of these may be hidden by it.
  std::vector<Shift> yardstick_shifts;

  const RecordedResult& result_at(std::size_t point) const { return *points[point].result; }
  Cause cause_of(const Shift& shift) const;
};

/// The records that can be compared: of one machine, one build type and one set of rules.
struct TrendGroup {
  std::string machine;
  std::vector<const HistoryRecord*> records;
  std::vector<Trend> trends;
  /// By solution, the commits that are not on the branch of its newest record.
  std::map<std::string, std::vector<Revision>> left_out;
};

/// The commits of the branch that this one is on, or none if git cannot tell. See line_through.
using BranchFinder = std::function<Strings(const std::string& commit)>;

/// Asks git in the current folder, and then in the folder of the history.
BranchFinder branch_finder_for(const fs::path& history);

/// The groups point into the history.
std::vector<TrendGroup> find_trends(const History& history, double threshold,
                                    const BranchFinder& find_branch);

}  // namespace shisen
