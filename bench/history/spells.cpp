// A solution seldom feels a spell just as the yardstick does, so a spell moves their ratio. The
// samples of one record all have the same code, so they show by how much, whatever the commits did.

#include "bench/history/spells.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "bench/statistics.hpp"

namespace shisen {
namespace {

using Series = std::span<const RecordedResult* const>;

// Of a sample's yardstick, over the quickest in its record.
constexpr double calm_factor = 1.1;
constexpr double spell_factor = 1.2;
constexpr std::size_t min_samples_in_spells = 5;

struct Sample {
  double yardstick = 0;
  double seconds = 0;
};

std::vector<Sample> calmest_first(const RecordedResult& result) {
  std::vector<Sample> samples(result.yardstick.size());
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i] = {result.yardstick[i], result.samples[i]};
  }
  std::ranges::sort(samples, {}, &Sample::yardstick);
  return samples;
}

// The solution's time goes with the yardstick's to this power. Nothing if too few samples show it.
std::optional<double> sensitivity_in(Series results) {
  std::vector<double> powers;
  for (const RecordedResult* result : results) {
    const std::vector<Sample> samples = calmest_first(*result);
    for (const Sample& sample : samples) {
      const double spell = sample.yardstick / samples[0].yardstick;
      if (spell < spell_factor) continue;
      powers.push_back(std::log(sample.seconds / samples[0].seconds) / std::log(spell));
    }
  }
  if (powers.size() < min_samples_in_spells) return std::nullopt;
  return std::clamp(median(powers), 0.0, 2.0);
}

std::vector<CalmSamples> corrected(Series results, std::optional<double> sensitivity) {
  const double first = median(results[0]->yardstick);
  std::vector<CalmSamples> records;
  for (const RecordedResult* result : results) {
    const std::vector<Sample> samples = calmest_first(*result);
    CalmSamples& calm = records.emplace_back();
    const double limit = std::max(calm_factor * samples[0].yardstick, median(result->yardstick));
    for (const auto& [yardstick, seconds] : samples) {
      if (yardstick > limit) break;
      calm.costs.push_back(seconds / first / std::pow(yardstick / first, sensitivity.value_or(1)));
      calm.yardstick.push_back(yardstick);
    }
    calm.machine = sensitivity ? calm.yardstick[0] : median(calm.yardstick);
  }
  return records;
}

// How far the cost moves from record to record, in all.
double roughness_of(std::span<const CalmSamples> records) {
  double sum = 0;
  for (std::size_t i = 1; i < records.size(); ++i) {
    sum += std::abs(std::log(median(records[i].costs) / median(records[i - 1].costs)));
  }
  return sum;
}

}  // namespace

// What changes the machine between two records need not be what changes it within one. So the
// measured sensitivity is used only if it makes the records agree better than the plain ratio does.
std::vector<CalmSamples> without_spells(Series results) {
  const std::vector<CalmSamples> plain = corrected(results, std::nullopt);
  const std::vector<CalmSamples> measured = corrected(results, sensitivity_in(results));
  return roughness_of(measured) < roughness_of(plain) ? measured : plain;
}

}  // namespace shisen
