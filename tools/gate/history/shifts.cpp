// The series is cut by least squares into runs that are flat, or gently sloped, in both the cost
// and the machine's speed. Each level is then held against those before it, the nearest first, as
// one result file is against another.

#include "tools/gate/history/shifts.hpp"

#include <algorithm>
#include <cmath>

#include "tools/support/statistics.hpp"

namespace shisen {
namespace {

// A change must be so many standard errors. That is high, since every place is tried.
constexpr double significance = 4.5;
// Exact counts of one program still differ by this share, with its environment.
constexpr double error_of_a_count = 1e-5;
// Neighbours that agree worse than this are taken to differ in their code.
constexpr double max_gap_of_noise = 0.2;

// How much records differ for no reason. Noise goes up as often as down, so this goes by the
// direction that moves less, and a staircase or a few spikes add nothing to it.
double wobble_of(std::span<const Reading> series) {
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

// The records from `begin` up to `end`, or one end of a slope. Its weight is 1 over its variance.
struct Level {
  std::size_t begin = 0;
  std::size_t end = 0;
  double weight = 0;
  double log_cost = 0;
  double log_machine = 0;
};

// Weighted least squares of one value against the number of the record.
struct Line {
  double weight = 0;
  double mean_x = 0;
  double mean = 0;
  double xx = 0;
  double xy = 0;
  double yy = 0;

  void add(double x, double y, double more_weight) {
    const double share = more_weight / (weight + more_weight);
    xx += weight * share * (x - mean_x) * (x - mean_x);
    xy += weight * share * (x - mean_x) * (y - mean);
    yy += weight * share * (y - mean) * (y - mean);
    mean_x += share * (x - mean_x);
    mean += share * (y - mean);
    weight += more_weight;
  }
  double slope() const { return xx == 0 ? 0 : xy / xx; }
  double at(std::size_t x) const { return mean + slope() * (double(x) - mean_x); }
};

struct Run {
  std::size_t begin = 0;
  Line cost;
  Line machine;
  bool is_sloped = false;
  double price = HUGE_VAL;  ///< The misfit and the penalties, of this run and of those before it.
};

// How far the machine was from its state in the records round this one, as in a slow spell.
double spell_at(std::span<const Reading> series, std::size_t at) {
  constexpr std::size_t reach = 4;
  std::vector<double> near;
  for (std::size_t i = at - std::min(at, reach); i <= at + reach && i < series.size(); ++i) {
    near.push_back(series[i].machine);
  }
  return std::abs(std::log(series[at].machine / median(near)));
}

// A spell can move a cost by at most its own size, which counts as three standard errors.
std::vector<Level> one_for_each(std::span<const Reading> series) {
  const double wobble = wobble_of(series);
  std::vector<Level> records;
  for (const auto& [cost, error, machine] : series) {
    const double spell = spell_at(series, records.size());
    const double deviation = error == 0 ? error_of_a_count : std::max({error, wobble, spell / 3});
    records.push_back({.begin = records.size(),
                       .end = records.size() + 1,
                       .weight = 1 / (deviation * deviation),
                       .log_cost = std::log(cost),
                       .log_machine = std::log(machine)});
  }
  return records;
}

// For each number of records, the last run of the best cuts. A run must be significant to pay for
// itself, and a slope costs half as much again. One steeper than the threshold is a staircase.
std::vector<Run> best_runs(std::span<const Level> records, double threshold) {
  constexpr double penalty = significance * significance;
  std::vector<Run> best(records.size() + 1);
  best[0].price = 0;
  for (std::size_t begin = 0; begin < records.size(); ++begin) {
    Run run{begin};
    for (const Level& record : records.subspan(begin)) {
      run.cost.add(double(record.begin), record.log_cost, record.weight);
      run.machine.add(double(record.begin), record.log_machine, record.weight);
      const double gain =
          run.cost.slope() * run.cost.xy + run.machine.slope() * run.machine.xy - penalty / 2;
      run.is_sloped = gain > 0 && std::abs(run.cost.slope()) < std::log1p(threshold);
      run.price =
          best[begin].price + run.cost.yy + run.machine.yy + penalty - (run.is_sloped ? gain : 0);
      if (run.price < best[record.end].price) best[record.end] = run;
    }
  }
  return best;
}

// A flat run is one level, and a slope has one at each end.
std::vector<Level> levels_of(std::span<const Level> records, double threshold) {
  const std::vector<Run> best = best_runs(records, threshold);
  std::vector<Level> levels;
  for (std::size_t end = records.size(); end > 0; end = best[end].begin) {
    const auto& [begin, cost, machine, is_sloped, price] = best[end];
    if (!is_sloped) {
      levels.push_back({begin, end, cost.weight, cost.mean, machine.mean});
      continue;
    }
    for (const std::size_t at : {end - 1, begin}) {
      const double variance = 1 / cost.weight + std::pow(double(at) - cost.mean_x, 2) / cost.xx;
      levels.push_back({at, at + 1, 1 / variance, cost.at(at), machine.at(at)});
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
bool is_sure(const Level& before, const Level& after, double threshold) {
  const Shift change = change_between(before, after);
  const double size = std::abs(std::log(change.ratio));
  const auto [less, more] = std::minmax(
      {significance * std::sqrt(1 / before.weight + 1 / after.weight), std::log1p(threshold)});
  return size > more && size > std::abs(std::log(change.machine_change)) + less;
}

// Whether two other levels, one on each side, ran on a much more similar machine. Those then
// decide, so that a long slow spell lends its size to no shift.
bool has_fairer_pair(std::span<const Level> up_to, std::span<const Level> from_on) {
  const Shift change = change_between(up_to.back(), from_on.front());
  if (!change.may_be_the_machine()) return false;
  const double half = std::abs(std::log(change.machine_change)) / 2;
  return std::ranges::any_of(up_to, [&](const Level& before) {
    return std::ranges::any_of(from_on, [&](const Level& after) {
      return std::abs(after.log_machine - before.log_machine) < half;
    });
  });
}

// It is a step only if the records on its two sides are each nearer to their own level. Otherwise
// it reaches as far as the records that are in doubt, or lie between the levels.
Shift located(const Level& before, const Level& after, std::span<const Level> records) {
  Shift shift = change_between(before, after);
  const double rise = std::log(shift.ratio);
  // How far a record has come toward the other level, as a share, if it errs by so many errors.
  const auto stray = [&](std::size_t at, double errors) {
    const Level& record = records[at];
    const double share = (record.log_cost - before.log_cost) / rise;
    return std::max(at < before.end ? share : 1 - share, 0.0) +
           errors / std::sqrt(record.weight) / std::abs(rise);
  };
  const auto is_in_doubt = [&](std::size_t at, double errors) { return stray(at, errors) > 0.5; };
  const auto is_between = [&](std::size_t at) { return is_in_doubt(at, 3) || stray(at, 0) > 0.05; };
  if (!shift.is_drift() && !is_in_doubt(shift.first - 1, 1.5) && !is_in_doubt(shift.last, 1.5)) {
    shift.is_blurred = is_in_doubt(shift.first - 1, 3) || is_in_doubt(shift.last, 3);
    return shift;
  }
  while (shift.first - 1 > before.begin && is_between(shift.first - 1)) --shift.first;
  while (shift.last + 1 < after.end && is_between(shift.last)) ++shift.last;
  return shift;
}

// Or the change of the machine at its quickest nearby, if that is larger: a solution may feel a
// lasting change in another way than a spell.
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
  const std::vector<Level> records = one_for_each(series);
  const std::vector<Level> levels = levels_of(records, threshold);
  const std::span<const Level> all(levels);
  std::vector<Shift> shifts;
  std::size_t since = 0;  // The level that the last shift led to.
  for (std::size_t after = 1; after < levels.size(); ++after) {
    for (std::size_t before = after; before-- > since;) {
      if (!is_sure(levels[before], levels[after], threshold) ||
          has_fairer_pair(all.subspan(since, before + 1 - since), all.subspan(after)))
        continue;
      shifts.push_back(located(levels[before], levels[after], records));
      shifts.back().machine_change = change_of_machine_at(shifts.back(), series);
      since = after;
    }
  }
  return shifts;
}

}  // namespace shisen
