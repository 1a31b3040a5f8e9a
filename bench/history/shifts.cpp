#include "bench/history/shifts.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "bench/statistics.hpp"

namespace shisen {
namespace {

constexpr double min_noise = 0.004;
// For normal noise: the interquartile range, and the median gap between two draws, in standard
// deviations; and how much more a median varies than a mean.
constexpr double quartile_range = 1.349;
constexpr double median_gap = 0.954;
constexpr double median_inefficiency = 1.253;
constexpr std::size_t min_gaps = 3;
// How far outside its neighbours an outlier lies, in standard deviations.
constexpr double outlier_distance = 2;
// What each further level must gain, in variances: so much, and more as the series grows.
constexpr double level_penalty = 12;
constexpr double level_penalty_per_log_record = 2;
// How much better than a single step a ramp must fit, in variances, to be believed.
constexpr double ramp_penalty = 6;

// The standard deviation of a record's level: by its own samples, or by how neighbours differ.
double noise_of(std::span<const std::vector<double>> records, const std::vector<double>& levels) {
  std::vector<double> errors;
  for (const std::vector<double>& samples : records) {
    const double deviation =
        std::log(quantile(samples, 0.75) / quantile(samples, 0.25)) / quartile_range;
    errors.push_back(median_inefficiency * deviation /
                     std::sqrt(static_cast<double>(samples.size())));
  }
  std::vector<double> jumps;
  for (std::size_t i = 1; i < levels.size(); ++i) {
    jumps.push_back(std::abs(levels[i] - levels[i - 1]));
  }
  const double between = jumps.size() >= min_gaps ? median(jumps) / median_gap : 0;
  return std::max({median(errors), between, min_noise});
}

// A record far outside both its neighbours takes the value of the nearer.
std::vector<double> without_outliers(const std::vector<double>& levels, double noise) {
  std::vector<double> result = levels;
  for (std::size_t i = 1; i + 1 < levels.size(); ++i) {
    const double middle = median({levels[i - 1], levels[i], levels[i + 1]});
    if (std::abs(levels[i] - middle) > outlier_distance * noise) result[i] = middle;
  }
  return result;
}

// Least squares over any run [begin, end) of a series, in constant time.
class Fits {
 public:
  explicit Fits(const std::vector<double>& values) {
    for (const double raw : values) {
      const double value = raw - values[0];
      moments_.push_back(moments_.back() + value * static_cast<double>(sums_.size() - 1));
      squares_.push_back(squares_.back() + value * value);
      sums_.push_back(sums_.back() + value);
    }
  }

  double level(std::size_t begin, std::size_t end) const {
    return (sums_[end] - sums_[begin]) / double(end - begin);
  }

  double flat_error(std::size_t begin, std::size_t end) const {
    return squares_[end] - squares_[begin] - level(begin, end) * (sums_[end] - sums_[begin]);
  }

  /// Flat before `first`, rising evenly, and flat from `last` on. Gives the error and the rise.
  std::pair<double, double> ramp(std::size_t begin, std::size_t first, std::size_t last,
                                 std::size_t end) const {
    const auto steps = static_cast<double>(last - first + 1);
    const auto after = static_cast<double>(end - last);
    const double sum_x = (steps - 1) / 2 + after;
    const double sum_xx = (steps - 1) * (2 * steps - 1) / (6 * steps) + after;
    const double sum_xy =
        (moments_[last] - moments_[first] - (double(first) - 1) * (sums_[last] - sums_[first])) /
            steps +
        sums_[end] - sums_[last];
    const double covariance = sum_xy - sum_x * level(begin, end);
    const double rise = covariance / (sum_xx - sum_x * sum_x / double(end - begin));
    return {flat_error(begin, end) - rise * covariance, rise};
  }

 private:
  std::vector<double> sums_{0};
  std::vector<double> squares_{0};
  std::vector<double> moments_{0};
};

// Where each level begins, and then the end.
std::vector<std::size_t> partition(const Fits& fits, std::size_t count, double penalty) {
  std::vector<double> cost(count + 1, std::numeric_limits<double>::infinity());
  std::vector<std::size_t> start(count + 1);
  cost[0] = 0;
  for (std::size_t end = 1; end <= count; ++end) {
    for (std::size_t begin = 0; begin < end; ++begin) {
      const double total = cost[begin] + fits.flat_error(begin, end) + penalty;
      if (total < cost[end]) std::tie(cost[end], start[end]) = std::pair(total, begin);
    }
  }
  std::vector<std::size_t> bounds{count};
  while (bounds.back() > 0) bounds.push_back(start[bounds.back()]);
  std::ranges::reverse(bounds);
  return bounds;
}

// The new level is the records from `last` up to `end`, and the old one those from `begin` up to
// `first`.
Shift shift_between(std::size_t begin, std::size_t first, std::size_t last, std::size_t end,
                    double ratio) {
  return {first, last, ratio, {begin, first - begin}, {last, end - last}};
}

// The levels between the `bounds` all move the same way. They are one drift if a ramp fits them
// clearly better, and otherwise steps. Without the ramp, a slow drift would be blamed on one
// commit.
std::vector<Shift> steps_or_drift(const Fits& fits, std::span<const std::size_t> bounds,
                                  double variance, double penalty) {
  std::vector<Shift> shifts;
  double cost = fits.flat_error(bounds[0], bounds[1]) - penalty - ramp_penalty * variance;
  for (std::size_t i = 1; i + 1 < bounds.size(); ++i) {
    const double rise = fits.level(bounds[i], bounds[i + 1]) - fits.level(bounds[i - 1], bounds[i]);
    shifts.push_back(
        shift_between(bounds[i - 1], bounds[i], bounds[i], bounds[i + 1], std::exp(rise)));
    cost += fits.flat_error(bounds[i], bounds[i + 1]) + penalty;
  }
  // One record between two levels is a ramp only if it was clear enough to be a level of its own.
  const std::size_t shortest = shifts.size() > 1 ? 1 : 2;
  for (std::size_t first = bounds.front() + 1; first < bounds.back(); ++first) {
    for (std::size_t last = first + shortest; last < bounds.back(); ++last) {
      const auto [error, rise] = fits.ramp(bounds.front(), first, last, bounds.back());
      if (error >= cost) continue;
      cost = error;
      shifts = {shift_between(bounds.front(), first, last, bounds.back(), std::exp(rise))};
    }
  }
  return shifts;
}

// Whether a record beside the step is over a third of the way to the other level.
bool is_blurred(const Shift& step, const std::vector<double>& levels, const Fits& fits) {
  const double old_level = levels[0] + fits.level(step.old_level.first, step.first);
  const auto share_of_rise = [&](std::size_t at) {
    return (levels[at] - old_level) / std::log(step.ratio);
  };
  return share_of_rise(step.first - 1) > 1.0 / 3 || share_of_rise(step.first) < 2.0 / 3;
}

}  // namespace

std::vector<Shift> find_exact_shifts(std::span<const double> counts, double threshold) {
  const auto is_beyond = [&](double ratio) { return std::max(ratio, 1 / ratio) > 1 + threshold; };
  std::vector<Shift> shifts;
  std::size_t level = 0;  // The last record before small changes began to add up.
  for (std::size_t i = 1; i < counts.size(); ++i) {
    if (is_beyond(counts[i] / counts[i - 1])) level = i - 1;
    if (is_beyond(counts[i] / counts[level])) {
      shifts.push_back(shift_between(level, level + 1, i, i + 1, counts[i] / counts[level]));
      level = i;
    } else if (std::abs(counts[i] / counts[level] - 1) < threshold / 100) {
      level = i;
    }
  }
  return shifts;
}

std::vector<Shift> find_shifts(std::span<const std::vector<double>> records, double threshold) {
  if (records.size() < 2) return {};
  std::vector<double> levels;
  for (const std::vector<double>& samples : records) levels.push_back(std::log(median(samples)));
  const double noise = noise_of(records, levels);
  const double penalty =
      (level_penalty + level_penalty_per_log_record * std::log(double(levels.size()))) * noise *
      noise;
  const Fits fits(without_outliers(levels, noise));
  const std::vector<std::size_t> bounds = partition(fits, levels.size(), penalty);

  const auto rises = [&](std::size_t i) {
    return fits.level(bounds[i], bounds[i + 1]) > fits.level(bounds[i - 1], bounds[i]);
  };
  std::vector<Shift> shifts;
  for (std::size_t first = 1, last = 1; first + 1 < bounds.size(); first = ++last) {
    while (last + 2 < bounds.size() && rises(last + 1) == rises(first)) ++last;
    for (Shift shift : steps_or_drift(fits, std::span(bounds).subspan(first - 1, last - first + 3),
                                      noise * noise, penalty)) {
      shift.is_blurred = !shift.is_drift() && is_blurred(shift, levels, fits);
      if (std::max(shift.ratio, 1 / shift.ratio) > 1 + threshold) shifts.push_back(shift);
    }
  }
  return shifts;
}

}  // namespace shisen
