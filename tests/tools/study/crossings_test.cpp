#include "tools/study/crossings.hpp"

#include <gtest/gtest.h>

#include "generators/random.hpp"
#include "tools/study/sweep_grid.hpp"
#include "tools/support/statistics.hpp"

namespace shisen {
namespace {

Json row_of(int walls, std::uint64_t solvable, std::uint64_t boards) {
  const auto [share, low, high] = share_interval(solvable, boards, 0.05);
  Json row{{"share", share}, {"share_low", low}, {"share_high", high}};
  for (const std::string& key : sweep_parameters()) row[key] = 1;
  row["walls"] = walls;
  return row;
}

TEST(Crossings, LieBetweenTwoPointsAndEndAtTheSureOnes) {
  const Json rows{row_of(0, 100, 100), row_of(10, 90, 100), row_of(20, 55, 100),
                  row_of(30, 35, 100), row_of(40, 0, 100)};
  const Json crossing = find_crossings(rows, {"walls"}).at(0);
  EXPECT_DOUBLE_EQ(crossing["at"], 22.5);
  EXPECT_EQ(crossing["low"], 10);
  EXPECT_EQ(crossing["high"], 30);
  EXPECT_EQ(crossing["bends"], 1);
  EXPECT_FALSE(crossing.contains("walls"));
}

TEST(Crossings, AreOpenWhereNoPointIsSureAndAbsentWhereTheShareStaysOnOneSide) {
  const Json open = find_crossings({row_of(0, 52, 100), row_of(9, 0, 100)}, {"walls"}).at(0);
  EXPECT_TRUE(open["low"].is_null());
  EXPECT_EQ(open["high"], 9);
  EXPECT_TRUE(find_crossings({row_of(0, 99, 100), row_of(9, 60, 100)}, {"walls"}).empty());
}

TEST(Crossings, AreFoundEachTimeThatTheShareTurnsBack) {
  const Json rows{row_of(0, 70, 100), row_of(10, 0, 100), row_of(20, 52, 100), row_of(30, 48, 100),
                  row_of(40, 100, 100)};
  const Json crossings = find_crossings(rows, {"walls"});
  ASSERT_EQ(crossings.size(), 2U);
  EXPECT_EQ(crossings[0]["high"], 10);
  EXPECT_EQ(crossings[1]["low"], 10);
  EXPECT_EQ(crossings[1]["high"], 40);
}

// The true share falls slowly, and is one half between two of the many points.
TEST(Crossings, TheIntervalHoldsTheTrueOneInNineteenSweepsOfTwenty) {
  constexpr int sweeps = 200;
  constexpr std::uint64_t boards = 100;
  Random random(1, 0);
  int misses = 0;
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    Json rows = Json::array();
    for (int walls = 0; walls <= 40; ++walls) {
      std::uint64_t solvable = 0;
      for (std::uint64_t i = 0; i < boards; ++i)
        solvable += random.below(1000) < 910 - 20 * walls ? 1 : 0;
      rows.push_back(row_of(walls, solvable, boards));
    }
    const Json crossing = find_crossings(rows, {"walls"}).at(0);
    if (crossing["low"] > 20.5 || crossing["high"] < 20.5) ++misses;
  }
  EXPECT_LE(misses, sweeps / 20);
}

}  // namespace
}  // namespace shisen
