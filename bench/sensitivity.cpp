#include <algorithm>
#include <cmath>

#include "bench/statistics.hpp"
#include "bench/yardstick.hpp"

namespace shisen {

// Least squares on the logarithms, drawn toward 1. The yardstick's time varies by about so much
// on a machine that does not, and a slope fitted to that alone would be 0.
double sensitivity_of(std::span<const PairedTimes> recordings) {
  constexpr double own_noise = 0.05;
  double squares = 0;
  double products = 0;
  for (const auto& [solution, yardstick] : recordings) {
    const double usual_solution = geometric_mean(solution);
    const double usual_yardstick = geometric_mean(yardstick);
    for (std::size_t i = 0; i < solution.size(); ++i) {
      const double x = std::log(yardstick[i] / usual_yardstick);
      squares += x * x + own_noise * own_noise;
      products += x * std::log(solution[i] / usual_solution) + own_noise * own_noise;
    }
  }
  return std::clamp(products / squares, 0.0, 2.0);
}

std::vector<double> at_usual_speed(const PairedTimes& times, double sensitivity, double usual) {
  std::vector<double> scaled(times.solution.begin(), times.solution.end());
  for (std::size_t i = 0; i < scaled.size(); ++i)
    scaled[i] *= std::pow(usual / times.yardstick[i], sensitivity);
  return scaled;
}

}  // namespace shisen
