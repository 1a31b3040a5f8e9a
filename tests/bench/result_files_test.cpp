// The error rates of a comparison of result files, on simulated machines.

#include <gtest/gtest.h>

#include <cmath>

#include "bench/regression/result_file.hpp"
#include "generators/random.hpp"

namespace shisen {
namespace {

struct Recording {
  double code = 1;         ///< The solution's true cost.
  double machine = 1;      ///< How slow the machine is, as the yardstick feels it.
  double sensitivity = 1;  ///< The solution feels that to this power.
  int busy_percent = 0;    ///< Of the samples, which find the machine slower by half again.
};

// The machine also wavers by 5% from sample to sample, and each time has 3% of noise of its own.
Results simulate(const Recording& recording, Random& random) {
  const auto noise = [&](double size) {
    return std::exp(size * random.between(-1000, 1000) / 1000);
  };
  std::vector<double> solution;
  std::vector<double> yardstick;
  for (int sample = 0; sample < 100; ++sample) {
    const double spell = random.below(100) < recording.busy_percent ? 1.5 : 1;
    const double machine = recording.machine * spell * noise(0.05);
    solution.push_back(recording.code * std::pow(machine, recording.sensitivity) * noise(0.03));
    yardstick.push_back(machine * noise(0.03));
  }
  return {.samples = {{"a", solution}}, .yardstick = {{"a", yardstick}}, .yardstick_ids = {"1"}};
}

constexpr int simulated_runs = 100;

std::map<Change, int> verdicts_on(const Recording& after) {
  std::map<Change, int> counts;
  for (int run = 0; run < simulated_runs; ++run) {
    Random random(1836, run);
    const Results before = simulate({.sensitivity = after.sensitivity}, random);
    ++counts[compare_results(before, simulate(after, random), 0.05).rows.at(0).change];
  }
  return counts;
}

TEST(ResultFiles, NoChangeOfTheMachineHidesOrInventsARegression) {
  for (const double sensitivity : {0.0, 0.5, 1.0, 1.5, 2.0}) {
    for (const double machine : {0.7, 0.9, 0.97, 1.0, 1.03, 1.1, 1.4}) {
      for (const int busy : {0, 30, 50, 80}) {
        SCOPED_TRACE(
            fmt::format("sensitivity {}, machine {}, busy {}", sensitivity, machine, busy));
        EXPECT_LE(verdicts_on({1, machine, sensitivity, busy})[Change::slower], 1);
        auto regressed = verdicts_on({1.1, machine, sensitivity, busy});
        EXPECT_LE(regressed[Change::same] + regressed[Change::faster], 1);
      }
    }
  }
}

TEST(ResultFiles, ASteadyMachineOrALargeChangeGetsAVerdict) {
  EXPECT_GE(verdicts_on({})[Change::same], 0.9 * simulated_runs);
  EXPECT_GE(verdicts_on({.busy_percent = 20})[Change::same], 0.9 * simulated_runs);
  EXPECT_GE(verdicts_on({.code = 1.1})[Change::slower], 0.9 * simulated_runs);
  EXPECT_EQ(verdicts_on({.code = 2, .machine = 1.3})[Change::slower], simulated_runs);
  EXPECT_EQ(verdicts_on({.code = 0.5, .machine = 0.8})[Change::faster], simulated_runs);
}

}  // namespace
}  // namespace shisen
