#include "tools/cli/present/estimates.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace shisen::cli {
namespace {

TEST(Estimates, HaveOnlyTheDigitsThatTheirIntervalsSupport) {
  EXPECT_EQ(with_interval({0.008768, 0, 0.02}), "0.009 (0.000 to 0.020)");
  EXPECT_EQ(with_interval({1944.3, 1873, 2035}), "1,940 (1,870 to 2,040)");
  EXPECT_EQ(with_interval({91.86, 91.31, 92.39}, "%"), "91.9% (91.3 to 92.4)");
  EXPECT_EQ(with_interval({-0.003, -2.4, 2.4}), "0 (-2 to 2)");
  EXPECT_EQ(describe_seconds({766e-9, 730e-9, 800e-9}), "770 ns");
}

TEST(Estimates, WithOddIntervalsStillSayWhatIsKnown) {
  EXPECT_EQ(with_interval({24.137, NAN, 26}), "24.1 (unknown to 26.0)");
  EXPECT_EQ(with_interval({24.137, NAN, NAN}), "24.1 (unknown to unknown)");
  EXPECT_EQ(with_interval({0, 0, 0}), "0 (0 to 0)");
  EXPECT_EQ(with_interval({1.47, 0.37, 5.84}), "1.5 (0.4 to 5.8)");
}

TEST(Estimates, OneBoardInAnyNumberIsNeverRoundedAway) {
  for (std::uint64_t boards = 2; boards < 1'000'000; boards += 1 + boards / 50) {
    EXPECT_GT(std::stod(describe_share(share_of(1, 0, boards))), 0) << boards;
    EXPECT_LT(std::stod(describe_share(share_of(boards - 1, 0, boards))), 100) << boards;
  }
  EXPECT_EQ(describe_share(share_of(963, 2, 1000)), "96.3% to 96.5% (94.9 to 97.6)");
}

}  // namespace
}  // namespace shisen::cli
