#include "tools/gate/scaling.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "generators/random.hpp"

namespace shisen {
namespace {

using TimeAt = std::function<double(const SetPoint&)>;

// Made-up times at some points, each sample off by up to `noise`.
class Curves : public testing::Test {
 protected:
  void add_points(const std::vector<Size>& sizes, const std::vector<int>& pairs = {26}) {
    for (const Size size : sizes) {
      for (const int count : pairs) sets_.push_back({.point = SetPoint{size, count}});
    }
  }

  void add_squares() {
    for (int side = 10; side <= 100; side += 10) add_points({{side, side}});
  }

  void add_times(const std::string& solution, const TimeAt& time_at, double noise = 0.02) {
    for (const BoardSet& set : sets_) {
      Measurement measurement{solution, &set};
      for (int round = 0; round < 10; ++round) {
        measurement.samples.push_back(time_at(set.point.value_or(SetPoint{})) *
                                      std::exp(noise * random_.between(-1000, 1000) / 1000));
      }
      result_.measurements.push_back(measurement);
    }
  }

  // It forgets the times.
  Scaling scaling() { return find_scaling(std::exchange(result_, {}), sets_); }

 private:
  std::vector<BoardSet> sets_;
  BenchResult result_;
  Random random_{1, 0};
};

double by_cells(const SetPoint& at) { return at.size.area(); }

TEST_F(Curves, TheIntervalHoldsTheTruePowerInNineteenRunsOfTwenty) {
  add_squares();
  int held = 0;
  for (int run = 0; run < 200; ++run) {
    add_times("a", by_cells, 0.3);
    const Interval power = scaling().exponents.at(0).value;
    if (power.low <= 2 && 2 <= power.high) ++held;
    EXPECT_LT(power.high - power.low, 0.4);
  }
  EXPECT_GE(held, 190);
}

TEST_F(Curves, ABentCurveGetsAWideInterval) {
  add_squares();
  add_times("bent", [](const SetPoint& at) { return 2000 + by_cells(at); }, 0);
  const Interval power = scaling().exponents.at(0).value;
  EXPECT_GT(power.high - power.low, 0.3);
}

TEST_F(Curves, ACrossoverIsPlacedBetweenItsPoints) {
  add_squares();
  add_times("linear", [](const SetPoint& at) { return 55.0 * at.size.rows; });
  add_times("square", by_cells);
  add_times("memchr", [](const SetPoint&) { return 1000; });
  const std::vector<Crossover> found = scaling().crossovers;
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].faster_below, "square");
  EXPECT_EQ(found[0].faster_above, "linear");
  EXPECT_NEAR(found[0].at.estimate, 55, 1);
  EXPECT_EQ(found[0].at.low, 50);
  EXPECT_EQ(found[0].at.high, 60);
}

TEST_F(Curves, NoiseMakesNoCrossover) {
  add_squares();
  for (int run = 0; run < 200; ++run) {
    add_times("a", by_cells, 0.3);
    add_times("b", by_cells, 0.3);
    EXPECT_THAT(scaling().crossovers, testing::IsEmpty());
  }
}

TEST_F(Curves, TheSideAndThePairsAreFollowedApart) {
  add_points({{10, 10}, {10, 20}, {20, 10}, {20, 20}}, {2, 4, 8});
  add_times("a", [](const SetPoint& at) { return by_cells(at) * std::pow(at.pairs, 3); }, 0);
  const std::vector<Exponent> found = scaling().exponents;
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].parameter, Parameter::side);
  EXPECT_NEAR(found[0].value.estimate, 2, 1e-9);
  EXPECT_EQ(found[1].parameter, Parameter::pairs);
  EXPECT_NEAR(found[1].value.estimate, 3, 1e-9);
}

TEST_F(Curves, ASizeWithFewerPairsIsNotOnTheCurveOfTheSide) {
  add_points({{6, 6}}, {2});
  add_points({{10, 10}, {20, 20}}, {2, 26});
  add_times("by pairs", [](const SetPoint& at) { return at.pairs; }, 0);
  add_times("flat", [](const SetPoint&) { return 10; }, 0);
  const Scaling found = scaling();
  EXPECT_NEAR(found.exponents.at(0).value.estimate, 0, 1e-9);
  ASSERT_EQ(found.crossovers.size(), 1U);
  EXPECT_EQ(found.crossovers[0].parameter, Parameter::pairs);
}

TEST_F(Curves, IfOnlyOneSideVariesItIsTheParameter) {
  add_points({{10, 10}, {10, 20}, {10, 40}});
  add_times("a", by_cells, 0);
  EXPECT_NEAR(scaling().exponents.at(0).value.estimate, 1, 1e-9);
}

}  // namespace
}  // namespace shisen
