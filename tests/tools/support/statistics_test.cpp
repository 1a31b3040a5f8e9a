#include "tools/support/statistics.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "tools/gate/regression/comparison.hpp"

namespace shisen {
namespace {

std::vector<double> exponentials(std::vector<double> values) {
  for (double& value : values) value = std::exp(value);
  return values;
}

// Student's sleep data, whose t intervals are in every textbook.
TEST(Statistics, ThePairedIntervalIsStudents) {
  const Interval ratio =
      geometric_interval(exponentials({1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4}), 0.05);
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

TEST(Change, MustBeSignificantAndBeyondTheThreshold) {
  EXPECT_EQ(classify_change({1.10, 1.02, 1.18}, 0.05), Change::slower);
  EXPECT_EQ(classify_change({1.10, 0.99, 1.22}, 0.05), Change::too_noisy);
  EXPECT_EQ(classify_change({1.03, 1.02, 1.04}, 0.05), Change::same);
  EXPECT_EQ(classify_change({1.03, 1.01, 1.06}, 0.05), Change::too_noisy);
  EXPECT_EQ(classify_change({0.90, 0.85, 0.95}, 0.05), Change::faster);
  EXPECT_EQ(classify_change({0.90, 0.80, 1.02}, 0.05), Change::same);
}

TEST(Statistics, AFittedSlopeHasTheTextbookInterval) {
  // The slope is 0.6, its standard error the root of 0.08, and t is 3.182 with three degrees.
  const std::vector<double> xs{1, 2, 3, 4, 5};
  const std::vector<double> ys{2, 4, 5, 4, 5};
  const Interval slope = fitted_slope(xs, ys, 0.05);
  EXPECT_NEAR(slope.estimate, 0.6, 1e-9);
  EXPECT_NEAR(slope.high, 1.5001, 1e-3);
  EXPECT_FALSE(fitted_slope(std::span(xs).first(2), std::span(ys).first(2), 0.05).has_ends());
}

}  // namespace
}  // namespace shisen
