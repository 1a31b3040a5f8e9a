// Quantiles and confidence intervals.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace shisen {

/// An estimate with its confidence interval.
struct Interval {
  double estimate = 0;
  double low = 0;
  double high = 0;
};

/// These need at least one value. Quantiles interpolate between neighbours.
double quantile(std::vector<double> values, double share);
double median(std::vector<double> values);
double mean(std::span<const double> values);
double geometric_mean(std::span<const double> values);

/// The rest take `alpha`, the chance that the interval misses the truth on either side.

/// The geometric mean of at least two ratios, by Student's t on their logarithms.
Interval paired_ratio(std::span<const double> ratios, double alpha);

/// Whether the samples of one side are off by chances of their own, or may all be off together.
enum class Noise : std::uint8_t { independent, shared };

/// The ratio of two geometric means, `after` over `before`, by Welch's t on the logarithms. With
/// shared noise, a mean is taken to be no surer than one sample.
Interval unpaired_ratio(std::span<const double> before, std::span<const double> after, double alpha,
                        Noise noise = Noise::independent);

/// A share of at least one trial, with the exact interval of Clopper and Pearson.
Interval share_interval(std::uint64_t hits, std::uint64_t trials, double alpha);

/// The difference of two shares of the same trials, from the trials that only one side hit. The
/// interval is that of Bonett and Price.
Interval paired_difference(std::uint64_t only_first, std::uint64_t only_second,
                           std::uint64_t trials, double alpha);

}  // namespace shisen
