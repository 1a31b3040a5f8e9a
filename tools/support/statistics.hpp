// Quantiles and confidence intervals.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace shisen {

/// An estimate with its confidence interval.
struct Interval {
  double estimate = 0;
  double low = 0;
  double high = 0;

  /// The ends are NaN if there were too few values.
  bool has_ends() const { return !std::isnan(low); }
  /// The factor must be positive.
  Interval operator*(double factor) const {
    return {estimate * factor, low * factor, high * factor};
  }
};

/// What a mean and its interval need of whole numbers that are too many to keep.
struct Moments {
  double count = 0;
  double sum = 0;
  double squares = 0;

  void add(double value) { *this += {1, value, value * value}; }
  void operator+=(const Moments& other);
  /// As `mean_interval`.
  Interval mean(double alpha) const;
};

/// The line that fits some weighted points best.
struct LeastSquares {
  double weight = 0;
  double mean_x = 0;
  double mean = 0;
  /// Sums of the products of the distances from those means.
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
  double at(double x) const { return mean + slope() * (x - mean_x); }
};

/// These need at least one value. Quantiles interpolate between neighbours.
double quantile(std::vector<double> values, double share);
double median(std::vector<double> values);
double mean(std::span<const double> values);
double geometric_mean(std::span<const double> values);

/// The rest take `alpha`, the chance that the interval misses the truth on either side.

/// The mean, by Student's t. One value gives no ends.
Interval mean_interval(std::span<const double> values, double alpha);
/// The geometric mean, by the same on the logarithms.
Interval geometric_interval(std::span<const double> values, double alpha);

/// The slope of the least-squares line through points with at least two different xs. The interval
/// comes from their distances to that line, so two points give no ends.
Interval fitted_slope(std::span<const double> xs, std::span<const double> ys, double alpha);

/// The geometric mean of `after` over `before`, value by value, as far as both have values.
Interval paired_ratio(std::span<const double> before, std::span<const double> after, double alpha);
/// The ratio of two geometric means, `after` over `before`, by Welch's t on the logarithms.
Interval unpaired_ratio(std::span<const double> before, std::span<const double> after,
                        double alpha);

/// A share of at least one trial, with the exact interval of Clopper and Pearson.
Interval share_interval(std::uint64_t hits, std::uint64_t trials, double alpha);

/// The difference of two shares of the same trials, from the trials that only one side hit. The
/// interval is that of Bonett and Price.
Interval paired_difference(std::uint64_t only_first, std::uint64_t only_second,
                           std::uint64_t trials, double alpha);

}  // namespace shisen
