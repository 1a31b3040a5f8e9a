#include "tools/gate/scaling.hpp"

#include <algorithm>
#include <cmath>

#include "bench/floor.hpp"

namespace shisen {
namespace {

// A set for which `value_of` gives 0 is left off the curve.
Curve curve_by(Parameter parameter, std::span<const BoardSet> sets,
               const std::function<int(const SetPoint&)>& value_of) {
  Curve curve{parameter};
  for (const BoardSet& set : sets) {
    const int value = value_of(set.point.value_or(SetPoint{}));
    if (value > 0) curve.points.push_back({double(value), &set});
  }
  return curve;
}

// Only one thing varies along a curve, and all else is as at the last point. The curve of the side
// follows the square boards; without two of those, the rows, or else the columns.
std::vector<Curve> curves_of(std::span<const BoardSet> sets) {
  const SetPoint last = sets.back().point.value_or(SetPoint{});
  const auto side_of_square = [&](const SetPoint& at) {
    return at.pairs == last.pairs && at.size.rows == at.size.cols ? at.size.rows : 0;
  };
  const auto rows = [&](const SetPoint& at) {
    return at.pairs == last.pairs && at.size.cols == last.size.cols ? at.size.rows : 0;
  };
  const auto cols = [&](const SetPoint& at) {
    return at.pairs == last.pairs && at.size.rows == last.size.rows ? at.size.cols : 0;
  };
  const auto pairs = [&](const SetPoint& at) { return at.size == last.size ? at.pairs : 0; };

  Curve by_side = curve_by(Parameter::side, sets, side_of_square);
  if (by_side.points.size() < 2) by_side = curve_by(Parameter::side, sets, rows);
  if (by_side.points.size() < 2) by_side = curve_by(Parameter::side, sets, cols);
  std::vector curves{by_side, curve_by(Parameter::pairs, sets, pairs)};
  std::erase_if(curves, [](const Curve& curve) { return curve.points.size() < 2; });
  return curves;
}

// The slope on a log-log plot. Its interval allows both for the noise between rounds, and for
// points that do not lie on a straight line.
std::optional<Interval> exponent_of(const std::string& solution, const Curve& curve,
                                    const BenchResult& result) {
  std::vector<double> xs;
  std::vector<const Measurement*> timed;
  std::size_t rounds = SIZE_MAX;
  for (const auto& [x, set] : curve.points) {
    const Measurement* measurement = result.find(solution, *set);
    if (measurement == nullptr) continue;
    xs.push_back(std::log(x));
    timed.push_back(measurement);
    rounds = std::min(rounds, measurement->samples.size());
  }
  if (timed.size() < 2) return std::nullopt;
  const auto fit = [&](const std::function<double(const Measurement&)>& seconds_of) {
    std::vector<double> ys(timed.size());
    std::ranges::transform(timed, ys.begin(),
                           [&](const Measurement* each) { return std::log(seconds_of(*each)); });
    return fitted_slope(xs, ys, bench_alpha);
  };
  const Interval line = fit([](const Measurement& each) { return each.seconds().estimate; });
  std::vector<double> slopes(rounds);
  for (std::size_t round = 0; round < rounds; ++round) {
    slopes[round] = fit([&](const Measurement& each) { return each.samples[round]; }).estimate;
  }
  const Interval noise = mean_interval(slopes, bench_alpha);
  const double margin = std::fmax(line.high - line.estimate, noise.high - noise.estimate);
  return Interval{line.estimate, line.estimate - margin, line.estimate + margin};
}

// The time of one solution over that of another, at one point.
struct RatioAt {
  double x = 0;
  Interval ratio;

  bool is_significant() const { return ratio.low > 1 || ratio.high < 1; }
  bool is_first_faster() const { return ratio.estimate < 1; }
};

std::vector<RatioAt> ratios_along(const Curve& curve, const std::string& first,
                                  const std::string& second, const BenchResult& result) {
  const double alpha = bench_alpha / double(curve.points.size());
  std::vector<RatioAt> ratios;
  for (const auto& [x, set] : curve.points) {
    const Measurement* one = result.find(first, *set);
    const Measurement* other = result.find(second, *set);
    if (one == nullptr || other == nullptr) continue;
    ratios.push_back({x, paired_ratio(other->samples, one->samples, alpha)});
  }
  return ratios;
}

// Where the ratio first passes 1, interpolated on the log-log plot. The ratios of the first and the
// last point must be on opposite sides of 1.
double first_crossing(std::span<const RatioAt> points) {
  const auto before =
      std::ranges::adjacent_find(points, std::not_equal_to(), &RatioAt::is_first_faster);
  const auto after = std::next(before);
  const double from = std::log(before->ratio.estimate);
  const double to = std::log(after->ratio.estimate);
  return before->x * std::pow(after->x / before->x, from / (from - to));
}

// Only points at which one of the two is significantly faster count, so noise makes no crossover.
void add_crossovers(Scaling& scaling, const Curve& curve, const std::string& first,
                    const std::string& second, const BenchResult& result) {
  const std::vector<RatioAt> ratios = ratios_along(curve, first, second, result);
  const RatioAt* below = nullptr;
  for (const RatioAt& point : ratios) {
    if (!point.is_significant()) continue;
    if (below != nullptr && below->is_first_faster() != point.is_first_faster()) {
      scaling.crossovers.push_back(
          {.faster_below = below->is_first_faster() ? first : second,
           .faster_above = below->is_first_faster() ? second : first,
           .parameter = curve.parameter,
           .at = {first_crossing({below, &point + 1}), below->x, point.x}});
    }
    below = &point;
  }
}

}  // namespace

Scaling find_scaling(const BenchResult& result, std::span<const BoardSet> sets) {
  Scaling scaling{.curves = curves_of(sets)};
  const Strings solutions = result.solutions();
  for (const Curve& curve : scaling.curves) {
    for (const std::string& solution : solutions) {
      if (const auto exponent = exponent_of(solution, curve, result)) {
        scaling.exponents.push_back({solution, curve.parameter, *exponent});
      }
      for (const std::string& earlier : std::span(solutions.data(), &solution)) {
        if (solution == floor_name || earlier == floor_name) continue;
        add_crossovers(scaling, curve, earlier, solution, result);
      }
    }
  }
  return scaling;
}

}  // namespace shisen
