#include <algorithm>
#include <cmath>

#include "bench/statistics.hpp"
#include "bench/yardstick.hpp"

namespace shisen {

// Least squares on the logarithms, of the solution on the yardstick and the other way round: the
// truth lies between the two. Both are drawn toward 1, as if the machine had also moved them
// together by a little.
Sensitivity sensitivity_of(std::span<const PairedTimes> recordings) {
  constexpr double prior = 0.05 * 0.05;
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for (const auto& [solution, yardstick] : recordings) {
    const double usual_solution = geometric_mean(solution);
    const double usual_yardstick = geometric_mean(yardstick);
    for (std::size_t i = 0; i < solution.size(); ++i) {
      const double x = std::log(yardstick[i] / usual_yardstick);
      const double y = std::log(solution[i] / usual_solution);
      xx += x * x + prior;
      xy += x * y + prior;
      yy += y * y + prior;
    }
  }
  const double fitted = std::clamp(xy / xx, 0.0, 2.0);
  return {fitted, std::max(fitted, xy > yy ? yy / xy : 1)};
}

std::vector<double> at_usual_speed(const PairedTimes& times, double sensitivity, double usual) {
  std::vector<double> scaled(times.solution.begin(), times.solution.end());
  for (std::size_t i = 0; i < scaled.size(); ++i)
    scaled[i] *= std::pow(usual / times.yardstick[i], sensitivity);
  return scaled;
}

}  // namespace shisen
