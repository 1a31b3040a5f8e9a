#include "bench/statistics.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "bench/history/shifts.hpp"
#include "bench/regression/comparison.hpp"
#include "bench/yardstick.hpp"
#include "generators/random.hpp"

namespace shisen {
namespace {

std::vector<double> exponentials(std::vector<double> values) {
  for (double& value : values) value = std::exp(value);
  return values;
}

// Student's sleep data, whose t intervals are in every textbook.
TEST(Statistics, ThePairedIntervalIsStudents) {
  const Interval ratio =
      paired_ratio(exponentials({1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4}), 0.05);
  EXPECT_NEAR(std::log(ratio.estimate), 1.58, 1e-9);
  EXPECT_NEAR(std::log(ratio.low), 0.7001142, 1e-6);
  EXPECT_NEAR(std::log(ratio.high), 2.4598858, 1e-6);
}

TEST(Statistics, TheUnpairedIntervalIsWelchs) {
  const Interval ratio =
      unpaired_ratio(exponentials({0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0}),
                     exponentials({1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4}), 0.05);
  EXPECT_NEAR(std::log(ratio.low), -0.2054832, 1e-6);
  EXPECT_NEAR(std::log(ratio.high), 3.3654832, 1e-6);
}

TEST(Statistics, SamplesWithNoSpreadGiveAPoint) {
  const Interval ratio = unpaired_ratio(std::vector(5, 1.0), std::vector(5, 2.0), 0.05);
  EXPECT_NEAR(ratio.low, 2, 1e-9);
  EXPECT_NEAR(ratio.high, 2, 1e-9);
}

TEST(Statistics, TheShareIntervalIsClopperAndPearsons) {
  EXPECT_NEAR(share_interval(5, 10, 0.05).low, 0.187086, 1e-6);
  EXPECT_NEAR(share_interval(0, 10, 0.05).high, 1 - std::pow(0.025, 0.1), 1e-9);
  EXPECT_EQ(share_interval(10, 10, 0.05).high, 1);
}

TEST(Statistics, QuantilesInterpolate) {
  EXPECT_EQ(median({4, 1, 2, 3}), 2.5);
  EXPECT_EQ(quantile({1, 2, 3, 4, 5}, 0.25), 2);
  EXPECT_EQ(quantile({7}, 1), 7);
}

TEST(Yardstick, SensitivityIsFittedWithinRecordingsAndIsOneOnASteadyMachine) {
  const std::vector<double> swinging{1, 4, 16};
  const std::vector<double> before{3, 6, 12};
  const std::vector<double> after{30, 60, 120};
  EXPECT_NEAR(
      sensitivity_of(std::array{PairedTimes{before, swinging}, PairedTimes{after, swinging}})
          .fitted,
      0.5, 0.01);
  const std::vector<double> steady(3, 2.0);
  EXPECT_NEAR(sensitivity_of(std::array{PairedTimes{before, steady}}).fitted, 1, 1e-9);
  // A yardstick that is only noisy says nothing of the solution.
  EXPECT_EQ(sensitivity_of(std::array{PairedTimes{steady, swinging}}).highest, 1);
  EXPECT_THAT(at_usual_speed({before, swinging}, 0.5, 4), testing::Each(testing::DoubleEq(6)));
}

TEST(Change, MustBeSignificantAndBeyondTheThreshold) {
  EXPECT_EQ(judge_change({1.10, 1.02, 1.18}, 0.05), Change::slower);
  EXPECT_EQ(judge_change({1.10, 0.99, 1.22}, 0.05), Change::too_noisy);
  EXPECT_EQ(judge_change({1.03, 1.02, 1.04}, 0.05), Change::same);
  EXPECT_EQ(judge_change({1.03, 1.01, 1.06}, 0.05), Change::too_noisy);
  EXPECT_EQ(judge_change({0.90, 0.85, 0.95}, 0.05), Change::faster);
  EXPECT_EQ(judge_change({0.90, 0.80, 1.02}, 0.05), Change::same);
}

// Forty records at the given levels, each off by up to 1%.
std::vector<Shift> shifts_in(const std::function<double(int)>& level, std::uint64_t seed = 0) {
  Random random(seed, 0);
  std::vector<std::vector<double>> records;
  for (int i = 0; i < 40; ++i) {
    const double centre = level(i) * (1 + random.between(-100, 100) / 1e4);
    records.push_back({centre * 0.99, centre, centre * 1.01});
  }
  return find_shifts(records, 0.05);
}

TEST(Shifts, NoiseAndALoneOutlierAreNone) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    EXPECT_THAT(shifts_in([](int i) { return i == 17 ? 1.5 : 1; }, seed), testing::IsEmpty());
  }
}

TEST(Shifts, StepsAreFoundWhereTheyAre) {
  const std::vector<Shift> shifts =
      shifts_in([](int i) { return (i < 10 ? 1 : 1.2) * (i < 20 ? 1 : 1.2) * (i < 33 ? 1 : 0.5); });
  ASSERT_EQ(shifts.size(), 3U);
  EXPECT_THAT((std::array{shifts[0].first, shifts[1].first, shifts[2].last}),
              testing::ElementsAre(10, 20, 33));
  EXPECT_FALSE(shifts[0].is_drift());
  EXPECT_NEAR(shifts[2].ratio, 0.5, 0.01);
}

TEST(Shifts, ExactCountsShowEachStepAndSmallOnesThatAddUp) {
  const auto shifts =
      find_exact_shifts(std::vector<double>{100, 100, 110, 110, 110, 113, 117, 117}, 0.05);
  ASSERT_EQ(shifts.size(), 2U);
  EXPECT_THAT((std::array{shifts[0].first, shifts[0].last, shifts[1].first, shifts[1].last}),
              testing::ElementsAre(2, 2, 5, 6));
}

TEST(Shifts, ADriftOfOnePercentARecordIsOneShift) {
  const std::vector<Shift> shifts =
      shifts_in([](int i) { return std::pow(1.01, std::max(i - 14, 0)); });
  ASSERT_EQ(shifts.size(), 1U);
  EXPECT_TRUE(shifts[0].is_drift());
  EXPECT_NEAR(double(shifts[0].first), 15, 1);
  EXPECT_NEAR(shifts[0].ratio, 1.28, 0.02);
}

}  // namespace
}  // namespace shisen
