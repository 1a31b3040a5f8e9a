// Sorts a history into series that can be compared, and finds their shifts.
#pragma once

#include "bench/history/history.hpp"
#include "bench/history/shifts.hpp"

namespace shisen {

struct TrendPoint {
  std::size_t record = 0;  ///< Counted among those of the group.
  const RecordedResult* result = nullptr;
};

/// One solution on one set of boards, over time.
struct Trend {
  std::string solution;
  std::string set;  ///< With its hash, if the history has two sets of that name.
  std::vector<TrendPoint> points;
  std::vector<Shift> shifts;  ///< They count points.
};

/// The records that can be compared: of one machine, one build type and one set of rules.
struct TrendGroup {
  std::string machine;
  std::vector<const HistoryRecord*> records;
  std::vector<Trend> trends;
};

/// Shifts are looked for in this many of the latest points of a trend.
inline constexpr std::size_t max_points_searched = 1000;

/// The groups point into the history.
std::vector<TrendGroup> find_trends(const History& history, double threshold);

}  // namespace shisen
