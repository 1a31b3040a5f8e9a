// Change-point detection by penalised least squares. The series is cut into segments in which both
// the cost and the machine's speed are flat, or gently sloped. The level of each segment is then
// compared with the earlier levels, the nearest first.

#include "tools/gate/history/shifts.hpp"

#include <algorithm>
#include <cmath>

#include "tools/support/statistics.hpp"

namespace shisen {
namespace {

// A change must be this many standard errors. That is high, since every place is tested.
constexpr double significance = 4.5;
// The instruction counts of one program vary by this share, depending on its environment.
constexpr double error_of_a_count = 1e-5;
// A larger gap between neighbouring records is taken for a change of the code, and not for noise.
constexpr double max_gap_of_noise = 0.2;

// The standard deviation of a record, estimated from the gaps between neighbours. Noise goes up as
// often as down, so the smaller of the two quartiles is used. Real steps then do not inflate it.
double noise_between_records(std::span<const Reading> series) {
  constexpr std::size_t min_gaps = 8;
  constexpr double quartile_of_a_gap = 0.954;  // In standard deviations of a record.
  std::vector<double> gaps;
  for (std::size_t i = 1; i < series.size(); ++i) {
    const double gap = std::log(series[i].cost / series[i - 1].cost);
    gaps.push_back(std::abs(gap) > max_gap_of_noise ? 0 : gap);
  }
  if (gaps.size() < min_gaps) return 0;
  const double quartile = std::min(quantile(gaps, 0.75), -quantile(gaps, 0.25));
  return std::max(quartile / quartile_of_a_gap, 0.0);
}

// The mean of the records from `begin` up to `end`. Its weight is 1 over its variance.
struct Level {
  std::size_t begin = 0;
  std::size_t end = 0;
  double weight = 0;
  double log_cost = 0;
  double log_machine = 0;
};

struct Segment {
  std::size_t begin = 0;
  LeastSquares cost;  ///< Against the number of the record.
  LeastSquares machine;
  bool is_sloped = false;
  double loss = HUGE_VAL;  ///< The squared errors and penalties of this and the earlier segments.
};

// How much the yardstick's time at a record differs from that of its neighbours, as a logarithm.
double disturbance_at(std::span<const Reading> series, std::size_t at) {
  constexpr std::size_t reach = 4;
  std::vector<double> near;
  for (std::size_t i = at - std::min(at, reach); i <= at + reach && i < series.size(); ++i) {
    near.push_back(series[i].machine);
  }
  return std::abs(std::log(series[at].machine / median(near)));
}

// A disturbance can move a cost by at most its own size, which counts as three standard errors.
std::vector<Level> weighted_records(std::span<const Reading> series) {
  const double noise = noise_between_records(series);
  std::vector<Level> records;
  for (const auto& [cost, error, machine] : series) {
    const double disturbance = disturbance_at(series, records.size());
    const double deviation =
        error == 0 ? error_of_a_count : std::max({error, noise, disturbance / 3});
    records.push_back({.begin = records.size(),
                       .end = records.size() + 1,
                       .weight = 1 / (deviation * deviation),
                       .log_cost = std::log(cost),
                       .log_machine = std::log(machine)});
  }
  return records;
}

// Element n is the last segment of the best partition of the first n records. Each segment has a
// penalty, so that only a significant change starts a new one, and a slope adds half of that. A
// rise of more than the threshold for each record is no slope, but a series of steps.
std::vector<Segment> best_partitions(std::span<const Level> records, double threshold) {
  constexpr double penalty = significance * significance;
  std::vector<Segment> best(records.size() + 1);
  best[0].loss = 0;
  for (std::size_t begin = 0; begin < records.size(); ++begin) {
    Segment segment{begin};
    auto& [first, cost, machine, is_sloped, loss] = segment;
    for (const Level& record : records.subspan(begin)) {
      cost.add(double(record.begin), record.log_cost, record.weight);
      machine.add(double(record.begin), record.log_machine, record.weight);
      const double slope_gain = cost.slope() * cost.xy + machine.slope() * machine.xy - penalty / 2;
      is_sloped = slope_gain > 0 && std::abs(cost.slope()) < std::log1p(threshold);
      loss = best[begin].loss + cost.yy + machine.yy + penalty - (is_sloped ? slope_gain : 0);
      if (loss < best[record.end].loss) best[record.end] = segment;
    }
  }
  return best;
}

// A flat segment has one level, and a sloped one has a level at each end.
std::vector<Level> levels_of(std::span<const Level> records, double threshold) {
  const std::vector<Segment> best = best_partitions(records, threshold);
  std::vector<Level> levels;
  for (std::size_t end = records.size(); end > 0; end = best[end].begin) {
    const auto& [begin, cost, machine, is_sloped, loss] = best[end];
    if (!is_sloped) {
      levels.push_back({begin, end, cost.weight, cost.mean, machine.mean});
      continue;
    }
    for (const std::size_t at : {end - 1, begin}) {
      const double variance = 1 / cost.weight + std::pow(double(at) - cost.mean_x, 2) / cost.xx;
      levels.push_back({at, at + 1, 1 / variance, cost.at(double(at)), machine.at(double(at))});
    }
  }
  std::ranges::reverse(levels);
  return levels;
}

Shift change_between(const Level& before, const Level& after) {
  return {.first = before.end,
          .last = after.begin,
          .ratio = std::exp(after.log_cost - before.log_cost),
          .machine_change = std::exp(after.log_machine - before.log_machine)};
}

// Whether the change is significant, beyond the threshold, and clearly more than the machine's.
bool is_real_change(const Level& before, const Level& after, double threshold) {
  const Shift change = change_between(before, after);
  const double size = std::abs(std::log(change.ratio));
  const auto [less, more] = std::minmax(
      {significance * std::sqrt(1 / before.weight + 1 / after.weight), std::log1p(threshold)});
  return size > more && size > std::abs(std::log(change.machine_change)) + less;
}

// Whether some other two levels, one on each side, ran at much more similar speeds of the machine.
// Those are then compared instead, so that a long busy period does not add to the size of a shift.
bool has_better_matched_pair(std::span<const Level> up_to, std::span<const Level> from_on) {
  const Shift change = change_between(up_to.back(), from_on.front());
  if (!change.may_be_the_machine()) return false;
  const double half = std::abs(std::log(change.machine_change)) / 2;
  return std::ranges::any_of(up_to, [&](const Level& before) {
    return std::ranges::any_of(from_on, [&](const Level& after) {
      return std::abs(after.log_machine - before.log_machine) < half;
    });
  });
}

// A change is a step if the two records beside it are each clearly nearer to their own level.
// Otherwise it is a drift, which covers all the records that may lie between the levels.
Shift locate_shift(const Level& before, const Level& after, std::span<const Level> records) {
  // A record is in doubt if so many standard errors would take it halfway to the other level.
  constexpr double likely = 1.5;
  constexpr double possibly = 3;
  // One that has moved this share of the way has left its level.
  constexpr double least_drift = 0.05;
  Shift shift = change_between(before, after);
  const double rise = std::log(shift.ratio);
  // A record's distance from its own level, plus some standard errors, as a share of the change.
  const auto distance = [&](std::size_t at, double errors) {
    const Level& record = records[at];
    const double share = (record.log_cost - before.log_cost) / rise;
    return std::max(at < before.end ? share : 1 - share, 0.0) +
           errors / std::sqrt(record.weight) / std::abs(rise);
  };
  const auto is_in_doubt = [&](std::size_t at, double errors) {
    return distance(at, errors) > 0.5;
  };
  const auto is_between = [&](std::size_t at) {
    return is_in_doubt(at, possibly) || distance(at, 0) > least_drift;
  };
  if (!shift.is_drift() && !is_in_doubt(shift.first - 1, likely) &&
      !is_in_doubt(shift.last, likely)) {
    shift.is_blurred = is_in_doubt(shift.first - 1, possibly) || is_in_doubt(shift.last, possibly);
    return shift;
  }
  while (shift.first - 1 > before.begin && is_between(shift.first - 1)) --shift.first;
  while (shift.last + 1 < after.end && is_between(shift.last)) ++shift.last;
  return shift;
}

// The larger of two changes of the yardstick's time: between the levels, and between the quickest
// records on each side. The second shows a lasting change that a busy period may have hidden.
double change_of_machine_at(const Shift& shift, std::span<const Reading> series) {
  constexpr std::size_t reach = 8;
  const auto quickest = [](std::span<const Reading> part) {
    return std::ranges::min(part, {}, &Reading::machine).machine;
  };
  const auto before = series.first(shift.first);
  const auto after = series.subspan(shift.last);
  const double nearby = quickest(after.first(std::min(reach, after.size()))) /
                        quickest(before.last(std::min(reach, before.size())));
  return std::ranges::max(shift.machine_change, nearby, {},
                          [](double change) { return std::abs(std::log(change)); });
}

}  // namespace

std::vector<Shift> find_shifts(std::span<const Reading> series, double threshold) {
  const std::vector<Level> records = weighted_records(series);
  const std::vector<Level> levels = levels_of(records, threshold);
  const std::span<const Level> all(levels);
  std::vector<Shift> shifts;
  std::size_t since = 0;  // The level that the last shift led to.
  for (std::size_t after = 1; after < levels.size(); ++after) {
    for (std::size_t before = after; before-- > since;) {
      if (!is_real_change(levels[before], levels[after], threshold) ||
          has_better_matched_pair(all.subspan(since, before + 1 - since), all.subspan(after)))
        continue;
      shifts.push_back(locate_shift(levels[before], levels[after], records));
      shifts.back().machine_change = change_of_machine_at(shifts.back(), series);
      since = after;
    }
  }
  return shifts;
}

}  // namespace shisen
