#include "generators/scatter.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace shisen {
namespace {

TEST(Scatter, InBulkGivesTheExactNumberAndEachEmptyCellTheSameChance) {
  constexpr int empty = 299;
  constexpr int runs = 2000;
  for (const int walls : {0, 1, 90, empty - 1, empty}) {
    std::vector<int> hits(empty);
    for (int run = 0; run < runs; ++run) {
      std::string cells = std::string(empty, '.') + "A";
      Random random(1, run);
      scatter_in_bulk(cells, walls, random);
      ASSERT_EQ(std::ranges::count(cells, '*'), walls);
      ASSERT_EQ(cells.back(), 'A');
      for (int cell = 0; cell < empty; ++cell) hits[cell] += cells[cell] == '*' ? 1 : 0;
    }
    const double share = double(walls) / empty;
    const double allowed = 5 * std::sqrt(runs * share * (1 - share));
    for (const int count : hits) ASSERT_NEAR(count, runs * share, allowed) << walls;
  }
}

}  // namespace
}  // namespace shisen
