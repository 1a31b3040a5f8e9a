// The series is cut into levels by least squares. Each level is then held against those before it,
// the nearest first, as one result file is held against another.

#include "bench/history/shifts.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "bench/noise.hpp"

namespace shisen {
namespace {

// A change must be so many standard errors. That is high, since every place is tried.
constexpr double significance = 4.5;
// Exact counts of one program still differ by this share, with its environment.
constexpr double error_of_a_count = 1e-5;
// Records that agree worse than this are taken to differ in their code.
constexpr double max_wobble = 0.05;

// How much records differ for no reason. Noise goes up as often as down, so this goes by the
// direction that moves less, and a staircase or a few spikes add nothing to it.
double wobble_of(std::span<const Reading> series) {
  constexpr std::size_t min_gaps = 8;
  constexpr double quartile_of_a_gap = 0.954;  // In standard deviations of a record.
  std::vector<double> gaps;
  for (std::size_t i = 1; i < series.size(); ++i) {
    gaps.push_back(std::log(series[i].cost / series[i - 1].cost));
  }
  if (gaps.size() < min_gaps) return 0;
  const double quartile = std::min(quantile(gaps, 0.75), -quantile(gaps, 0.25));
  return std::clamp(quartile / quartile_of_a_gap, 0.0, max_wobble);
}

// Neighbouring records, pooled. Each weighs by the inverse of its variance.
struct Level {
  std::size_t begin = 0;
  std::size_t end = 0;
  double weight = 0;
  double log_cost = 0;
  double log_machine = 0;
  double misfit = 0;  ///< The weighted sum of squares round the mean.

  void add_next(const Level& next) {
    const double share = next.weight / (weight + next.weight);
    const double gap = next.log_cost - log_cost;
    misfit += weight * share * gap * gap;
    log_cost += share * gap;
    log_machine += share * (next.log_machine - log_machine);
    weight += next.weight;
    end = next.end;
  }
};

std::vector<Level> one_for_each(std::span<const Reading> series) {
  const double wobble = wobble_of(series);
  std::vector<Level> records;
  for (const auto& [cost, error, machine] : series) {
    const double deviation = error == 0 ? error_of_a_count : std::max(error, wobble);
    records.push_back({.begin = records.size(),
                       .end = records.size() + 1,
                       .weight = 1 / (deviation * deviation),
                       .log_cost = std::log(cost),
                       .log_machine = std::log(machine)});
  }
  return records;
}

// The cuts with the least misfit, where each must be significant to pay for itself.
std::vector<Level> levels_of(std::span<const Level> records) {
  std::vector<double> best(records.size() + 1, HUGE_VAL);
  std::vector<Level> ending_at(records.size() + 1);
  best[0] = 0;
  for (const Level& first : records) {
    for (Level level = first;; level.add_next(records[level.end])) {
      const double total = best[first.begin] + level.misfit + significance * significance;
      if (total < best[level.end])
        std::tie(best[level.end], ending_at[level.end]) = std::pair(total, level);
      if (level.end == records.size()) break;
    }
  }
  std::vector<Level> levels;
  for (std::size_t end = records.size(); end > 0; end = ending_at[end].begin) {
    levels.push_back(ending_at[end]);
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

// Whether the change is significant, and beyond the threshold, however the machine was felt.
bool is_sure(const Level& before, const Level& after, double threshold) {
  const Shift change = change_between(before, after);
  const double size = std::max(change.ratio, 1 / change.ratio);
  const double margin = std::exp(significance * std::sqrt(1 / before.weight + 1 / after.weight));
  const Interval at_best =
      allow_for_machine({size, size / margin, size * margin}, change.machine_change).at_best;
  return at_best.low > 1 && size > 1 + threshold;
}

// A change that the records on its two sides do not show came gradually: it reaches as far as the
// records that lie between the levels.
Shift located(const Level& before, const Level& after, std::span<const Level> records) {
  Shift shift = change_between(before, after);
  const auto share_of_rise = [&](std::size_t at) {
    return (records[at].log_cost - before.log_cost) / std::log(shift.ratio);
  };
  const double jump = share_of_rise(shift.last) - share_of_rise(shift.first - 1);
  if (!shift.is_drift() && jump > 1.0 / 2) {
    shift.is_blurred =
        share_of_rise(shift.first - 1) > 1.0 / 3 || share_of_rise(shift.last) < 2.0 / 3;
    return shift;
  }
  while (shift.first - 1 > before.begin && share_of_rise(shift.first - 1) > 0) --shift.first;
  while (shift.last + 1 < after.end && share_of_rise(shift.last) < 1) ++shift.last;
  return shift;
}

// Drifts that follow each other in one direction are one.
void add_shift(std::vector<Shift>& shifts, const Shift& next, bool follows_on) {
  const bool goes_on = follows_on && shifts.back().is_drift() && next.is_drift() &&
                       (shifts.back().ratio > 1) == (next.ratio > 1);
  if (!goes_on) return shifts.push_back(next);
  shifts.back().last = next.last;
  shifts.back().ratio *= next.ratio;
  shifts.back().machine_change *= next.machine_change;
}

}  // namespace

std::vector<Shift> find_shifts(std::span<const Reading> series, double threshold) {
  const std::vector<Level> records = one_for_each(series);
  const std::vector<Level> levels = levels_of(records);
  std::vector<Shift> shifts;
  std::size_t since = 0;  // The level that the last shift led to.
  for (std::size_t after = 1; after < levels.size(); ++after) {
    for (std::size_t before = after; before-- > since;) {
      if (!is_sure(levels[before], levels[after], threshold)) continue;
      add_shift(shifts, located(levels[before], levels[after], records),
                !shifts.empty() && before == since);
      since = after;
    }
  }
  return shifts;
}

}  // namespace shisen
