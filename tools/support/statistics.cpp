#include "tools/support/statistics.hpp"

#include <boost/math/distributions/beta.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace shisen {
namespace {

// An estimate, with its variance and the degrees of freedom of that.
struct Estimate {
  double value = 0;
  double variance = 0;
  double degrees = 0;
};

Estimate mean_of(std::span<const double> values) {
  const double centre = mean(values);
  double squares = 0;
  for (const double value : values) squares += (value - centre) * (value - centre);
  const auto count = static_cast<double>(values.size());
  return {.value = centre, .variance = squares / (count - 1) / count, .degrees = count - 1};
}

Estimate log_mean(std::span<const double> values) {
  std::vector<double> logs(values.size());
  std::ranges::transform(values, logs.begin(), [](double value) { return std::log(value); });
  return mean_of(logs);
}

Interval interval_of(const Estimate& estimate, double alpha) {
  if (estimate.degrees == 0) return {estimate.value, NAN, NAN};
  const double t =
      boost::math::quantile(complement(boost::math::students_t(estimate.degrees), alpha / 2));
  const double margin = t * std::sqrt(estimate.variance);
  return {estimate.value, estimate.value - margin, estimate.value + margin};
}

Interval from_logarithms(const Interval& logs) {
  return {std::exp(logs.estimate), std::exp(logs.low), std::exp(logs.high)};
}

}  // namespace

void Moments::operator+=(const Moments& other) {
  *this = {count + other.count, sum + other.sum, squares + other.squares};
}

Interval Moments::mean(double alpha) const {
  const double spread = std::max(squares - sum * sum / count, 0.0);
  return interval_of({sum / count, spread / (count - 1) / count, count - 1}, alpha);
}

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

Interval mean_interval(std::span<const double> values, double alpha) {
  return interval_of(mean_of(values), alpha);
}

Interval geometric_interval(std::span<const double> values, double alpha) {
  return from_logarithms(interval_of(log_mean(values), alpha));
}

Interval fitted_slope(std::span<const double> xs, std::span<const double> ys, double alpha) {
  LeastSquares line;
  for (std::size_t i = 0; i < xs.size(); ++i) line.add(xs[i], ys[i], 1);
  const double unexplained = std::max(line.yy - line.slope() * line.xy, 0.0);
  const auto degrees = static_cast<double>(xs.size() - 2);
  return interval_of({line.slope(), unexplained / degrees / line.xx, degrees}, alpha);
}

Interval paired_ratio(std::span<const double> before, std::span<const double> after, double alpha) {
  std::vector<double> ratios(std::min(before.size(), after.size()));
  for (std::size_t i = 0; i < ratios.size(); ++i) ratios[i] = after[i] / before[i];
  return geometric_interval(ratios, alpha);
}

Interval unpaired_ratio(std::span<const double> before, std::span<const double> after,
                        double alpha) {
  const Estimate a = log_mean(before);
  const Estimate b = log_mean(after);
  const double variance = a.variance + b.variance;
  const double share = variance > 0 ? a.variance / variance : 1;
  const double degrees = 1 / (share * share / a.degrees + (1 - share) * (1 - share) / b.degrees);
  return from_logarithms(interval_of({b.value - a.value, variance, degrees}, alpha));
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
