// How time grows with the side and with the pairs, and where two solutions change places.
#pragma once

#include "tools/gate/timing.hpp"

namespace shisen {

enum class Parameter : std::uint8_t { side, pairs };

constexpr std::string_view name_of(Parameter parameter) {
  return parameter == Parameter::side ? "side" : "pairs";
}

struct CurvePoint {
  double x = 0;  ///< The value of the parameter.
  const BoardSet* set = nullptr;
};

/// At least two points, between which one parameter rises.
struct Curve {
  Parameter parameter = Parameter::side;
  std::vector<CurvePoint> points;
};

/// Time grows like the parameter to this power.
struct Exponent {
  std::string solution;
  Parameter parameter = Parameter::side;
  Interval value;
};

struct Crossover {
  std::string faster_below;
  std::string faster_above;
  Parameter parameter = Parameter::side;
  /// The ends are the nearest points at which each of the two is significantly faster.
  Interval at;
};

struct Scaling {
  std::vector<Curve> curves;
  std::vector<Exponent> exponents;
  std::vector<Crossover> crossovers;
};

/// The sets are those of make_range_sets, in its order. The curve of the side is taken at the most
/// pairs, and the curve of the pairs at the largest size. The result points to the sets.
Scaling find_scaling(const BenchResult& result, std::span<const BoardSet> sets);

}  // namespace shisen
