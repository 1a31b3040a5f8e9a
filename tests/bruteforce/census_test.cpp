#include "bruteforce/census.hpp"

#include <gmock/gmock.h>

#include <map>

#include "generators/enumeration.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

TEST(Census, GivesTheKnownCountsByPairs) {
  const std::vector<Strings> rows = table_rows("cases/counts.tsv");
  ASSERT_EQ(rows.size(), 5U);
  for (const Strings& row : rows) {
    const auto counts = take_census({std::stoi(row[0]), std::stoi(row[1])}, judge_rules, 2);
    EXPECT_EQ(
        join(counts, " ", [](const LayoutCount& each) { return std::to_string(each.solvable); }),
        row[2]);
  }
}

TEST(Census, AgreesWithTheEnumerationUnderEachRule) {
  for (const Size size : {Size{1, 2}, Size{1, 7}, Size{4, 2}, Size{3, 3}}) {
    for (int variant = 0; variant < 7; ++variant) {
      const Rules rules{
          .bends = variant % 3, .ring = variant / 3 == 1, .kinds = variant == 6 ? 2 : letter_count};
      const Enumeration all({.size = size, .layouts_only = true, .rules = rules});
      std::map<int, LayoutCount> visited;
      for (std::uint64_t index = 0; index < all.size(); ++index) {
        const Board board = all.at(index);
        LayoutCount& count = visited[count_pairs(board)];
        ++count.layouts;
        if (right_answer(board, rules).is_cleared()) ++count.solvable;
      }
      SCOPED_TRACE(describe(size) + ", " + describe(rules));
      const std::vector<LayoutCount> counts = take_census(size, rules, 1);
      ASSERT_EQ(counts.size(), visited.size());
      for (const auto& [pairs, layouts, solvable] : counts) {
        EXPECT_EQ(layouts, visited[pairs].layouts) << pairs;
        EXPECT_EQ(solvable, visited[pairs].solvable) << pairs;
      }
    }
  }
}

// The enumeration counts with numbers of any length, and refuses a space past 2^63.
TEST(Census, NoCountCanOverflow) {
  EXPECT_NO_THROW(Enumeration({.size = {1, max_census_cells}, .layouts_only = true}));
  EXPECT_THAT([] { take_census({2, 13}, judge_rules, 1); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("out of reach")));
}

TEST(Census, RefusesRulesUnderWhichAMoveCanSpoilABoard) {
  EXPECT_THROW(take_census({2, 2}, {.copies = 4}, 1), Error);
  EXPECT_THROW(take_census({2, 2}, {.gravity = true}, 1), Error);
}

}  // namespace
}  // namespace shisen
