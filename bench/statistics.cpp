#include "bench/statistics.hpp"

#include <boost/math/distributions/beta.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace shisen {
namespace {

// The mean of the logarithms, and the variance of that mean.
struct LogMean {
  double value = 0;
  double variance = 0;
  double degrees = 0;
};

LogMean log_mean(std::span<const double> values) {
  std::vector<double> logs(values.size());
  std::ranges::transform(values, logs.begin(), [](double value) { return std::log(value); });
  const double centre = mean(logs);
  double squares = 0;
  for (const double value : logs) squares += (value - centre) * (value - centre);
  const auto count = static_cast<double>(logs.size());
  return {.value = centre, .variance = squares / (count - 1) / count, .degrees = count - 1};
}

Interval interval_of(const LogMean& estimate, double alpha) {
  const double t =
      boost::math::quantile(complement(boost::math::students_t(estimate.degrees), alpha / 2));
  const double margin = t * std::sqrt(estimate.variance);
  return {.estimate = std::exp(estimate.value),
          .low = std::exp(estimate.value - margin),
          .high = std::exp(estimate.value + margin)};
}

}  // namespace

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  const double position = share * static_cast<double>(values.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                   position - double(below));
}

double median(std::vector<double> values) { return quantile(std::move(values), 0.5); }

double mean(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double geometric_mean(std::span<const double> values) {
  return values.size() == 1 ? values[0] : std::exp(log_mean(values).value);
}

Interval paired_ratio(std::span<const double> ratios, double alpha) {
  return interval_of(log_mean(ratios), alpha);
}

Interval unpaired_ratio(std::span<const double> before, std::span<const double> after, double alpha,
                        Noise noise) {
  LogMean a = log_mean(before);
  LogMean b = log_mean(after);
  if (noise == Noise::shared) {
    a.variance *= double(before.size());
    b.variance *= double(after.size());
  }
  const double variance = a.variance + b.variance;
  const double share = variance > 0 ? a.variance / variance : 1;
  const double degrees = 1 / (share * share / a.degrees + (1 - share) * (1 - share) / b.degrees);
  return interval_of({.value = b.value - a.value, .variance = variance, .degrees = degrees}, alpha);
}

Interval share_interval(std::uint64_t hits, std::uint64_t trials, double alpha) {
  using Beta = boost::math::beta_distribution<double>;
  const auto yes = static_cast<double>(hits);
  const auto no = static_cast<double>(trials - hits);
  Interval share{.estimate = yes / (yes + no), .low = 0, .high = 1};
  if (hits > 0) share.low = boost::math::quantile(Beta(yes, no + 1), alpha / 2);
  if (hits < trials) share.high = boost::math::quantile(Beta(yes + 1, no), 1 - alpha / 2);
  return share;
}

Interval paired_difference(std::uint64_t only_first, std::uint64_t only_second,
                           std::uint64_t trials, double alpha) {
  // One more trial for each side keeps the interval honest when the counts are small.
  const auto padded = static_cast<double>(trials + 2);
  const double first = double(only_first + 1) / padded;
  const double second = double(only_second + 1) / padded;
  const double centre = first - second;
  const double margin = boost::math::quantile(boost::math::normal(), 1 - alpha / 2) *
                        std::sqrt((first + second - centre * centre) / padded);
  return {.estimate = (double(only_first) - double(only_second)) / double(trials),
          .low = std::max(centre - margin, -1.0),
          .high = std::min(centre + margin, 1.0)};
}

}  // namespace shisen
