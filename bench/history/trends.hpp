// Sorts a history into series that can be compared, and finds their shifts.
#pragma once

#include "bench/history/branches.hpp"
#include "bench/history/shifts.hpp"

namespace shisen {

struct TrendPoint {
  const HistoryRecord* record = nullptr;
  const RecordedResult* result = nullptr;
  std::vector<double> values;  ///< In the trend's measure.
};

/// What a trend follows: the surest that its records have.
enum class Measure : std::uint8_t { seconds, yardsticks, instructions };

/// What changed at a shift: the code; the compiler or its flags; neither of them; or both the code
/// and the machine's speed, so that either may be the cause.
enum class Cause : std::uint8_t { commit, build, machine, commit_or_machine };

/// One solution on one set of boards, by one measure, in the order of its commits.
struct Trend {
  std::string solution;
  std::string set;  ///< With its hash, if the history has two sets of that name.
  Measure measure = Measure::seconds;
  std::vector<TrendPoint> points;
  std::vector<Shift> shifts;  ///< They count points.

  /// The yardstick's time after the shift, over its time before. 1 if there is none.
  double machine_change(const Shift& shift) const;
  Cause cause_of(const Shift& shift) const;
};

/// The records that can be compared: of one machine, one build type and one set of rules.
struct TrendGroup {
  std::string machine;
  std::vector<const HistoryRecord*> records;
  std::vector<Trend> trends;
  /// By solution, the commits that are not on the line of its newest record.
  std::map<std::string, std::vector<Revision>> left_out;
};

/// Shifts are looked for in this many of the latest points of a trend.
inline constexpr std::size_t max_points_searched = 1000;

/// The groups point into the history.
std::vector<TrendGroup> find_trends(const History& history, double threshold,
                                    const LineFinder& find_line);

}  // namespace shisen
