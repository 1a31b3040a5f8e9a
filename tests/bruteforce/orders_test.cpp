#include "bruteforce/orders.hpp"

#include <gmock/gmock.h>

#include "bruteforce/playback.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

constexpr Rules four_copies{.copies = 4};

// The naive twin of the counts and of the search: every sequence of moves, with nothing remembered.
void list_every_order(const Field& field, const std::string& order,
                      std::vector<std::string>& orders) {
  if (field.tiles().empty()) orders.push_back(order);
  for (const Move move : open_moves(field)) {
    Field after = field;
    after.play(move);
    list_every_order(after, order + field.at(move.from), orders);
  }
}

std::vector<std::string> every_order(const Board& board, const Rules& rules) {
  std::vector<std::string> orders;
  list_every_order(Field(board.rows, rules), "", orders);
  std::ranges::sort(orders);
  return orders;
}

// The count, and then the orders.
std::vector<std::string> orders_of(const Board& board, const Rules& rules = judge_rules,
                                   std::uint64_t listed = 0,
                                   std::uint64_t budget = default_order_positions) {
  std::vector<std::string> lines{count_orders(board, rules, budget).value_or("undecided")};
  if (listed > 0)
    list_orders(board, rules, listed, [&](const std::string& order) { lines.push_back(order); });
  return lines;
}

// For every set of pairs that may still stand, the number of orders that leave it. It walks paths
// on the board, and knows nothing of groups.
std::uint64_t plain_count(const Board& board, const Rules& rules) {
  Field field(board.rows, rules);
  const std::vector<Move> pairs = standing_moves(field);
  std::vector<std::uint64_t> ways(std::size_t{1} << pairs.size());
  ways.back() = 1;
  for (std::size_t standing = ways.size() - 1; standing > 0; --standing) {
    if (ways[standing] == 0) continue;
    for (std::size_t i = 0; i < pairs.size(); ++i)
      field.put(pairs[i], (standing >> i & 1) != 0 ? 'A' : empty_cell);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      if ((standing >> i & 1) != 0 && field.connects(pairs[i]))
        ways[standing ^ std::size_t{1} << i] += ways[standing];
    }
  }
  return ways[0];
}

int plain_depth(const Board& board, const Rules& rules) {
  Field field(board.rows, rules);
  int rounds = 0;
  for (; !open_moves(field).empty(); ++rounds) {
    for (const Move move : open_moves(field)) field.play(move);
  }
  return field.tiles().empty() ? rounds : 0;
}

TEST(Orders, AndDepthsMatchAPlainCountOnBoardsOfEveryFamily) {
  int with_many_orders = 0;
  for (const Rules rules : {Rules{0}, judge_rules, Rules{2, true}}) {
    for (const int side : {5, 8, 12}) {
      for (const Board& board :
           random_boards({"mix", 2, {side, side, rules.bends == 2 ? 8 : 12}, rules}, 60)) {
        const std::uint64_t expected = plain_count(board, rules);
        ASSERT_EQ(count_orders(board, rules), std::to_string(expected)) << board << describe(rules);
        ASSERT_EQ(chain_depth(board, rules).value_or(0), plain_depth(board, rules)) << board;
        with_many_orders += expected > 1000 ? 1 : 0;
      }
    }
  }
  EXPECT_GT(with_many_orders, 100);
}

TEST(Orders, OfOnePairThatWaitsOnManyNeedFewPositions) {
  const std::string inner = "BCDEFGHIJKLMNOPQRSTUVWXYZabcde";
  EXPECT_EQ(count_orders({{"A" + inner + "A", "*" + inner + "*"}}, {.kinds = 52}, 30),
            "265252859812191058636308480000000");
}

TEST(Orders, HaveABudgetOnlyIfOver26PairsAreLinked) {
  const auto nested = [](const std::string& letters) {
    return letters + std::string(letters.rbegin(), letters.rend());
  };
  const std::string capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  EXPECT_EQ(count_orders({{nested(capitals) + "aa"}}, {.kinds = 52}, 1), "27");
  EXPECT_EQ(count_orders({{nested(capitals + "a")}}, {.kinds = 52}, 1), std::nullopt);
}

TEST(Orders, OfAnImpossibleBoardNeedNoPositions) {
  EXPECT_EQ(count_orders(board_of("ABCDE*F/ABCDE**/******./F......"), {.bends = 2}, 1), "0");
}

TEST(ChainDepth, CountsRoundsOfFreePairs) {
  EXPECT_EQ(chain_depth(board_of("ABC/ABC"), judge_rules), 1);
  EXPECT_EQ(chain_depth(board_of("ABCCBADD"), judge_rules), 3);
  EXPECT_EQ(chain_depth(board_of("AB/BA"), judge_rules), std::nullopt);
  EXPECT_THROW(chain_depth(board_of("AAAA"), four_copies), Error);
}

TEST(Orders, MatchTheKnownCounts) {
  for (const KnownBoard& known : known_boards()) {
    EXPECT_EQ(orders_of(known.board)[0], std::to_string(known.orders));
  }
  EXPECT_THAT(orders_of(board_of("DBA/C*A/CDB"), judge_rules, 4),
              testing::ElementsAre("6", "ABCD", "ACBD", "ACDB", "CABD"));
  EXPECT_THAT(orders_of(board_of("AAAA"), four_copies, 9),
              testing::ElementsAre("3", "AA", "AA", "AA"));
}

TEST(Orders, GoPast64Bits) {
  const std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  EXPECT_EQ(orders_of({{alphabet, alphabet}})[0], "403291461126605635584000000");
  EXPECT_EQ(orders_of({{alphabet, alphabet}}, {.bends = 2}, 0, 1000)[0], "undecided");
  const std::string both = alphabet + "abcdefghijklmnopqrstuvwxyz";
  const Rules wide{.kinds = 52};
  EXPECT_EQ(orders_of({{both, both}}, wide)[0],
            "80658175170943878571660636856403766975289505440883277824000000000000");
  EXPECT_THAT(orders_of({{std::string(both.rbegin(), both.rend()) + both}}, wide, 2),
              testing::ElementsAre("1", both));
}

TEST(Orders, CountsListsAndAnswersMatchTheNaiveTwinUnderEveryRule) {
  for (const Rules rules :
       {Rules{0}, Rules{1}, Rules{2, true}, Rules{0, false, 4}, four_copies, Rules{2, true, 4},
        Rules{.kinds = 52}, Rules{.gravity = true}, Rules{2, true, 4, 52, true}}) {
    for (const Board& board : random_boards({"mix", 1, {3, 4, 4}, rules}, 150)) {
      std::vector<std::string> expected = every_order(board, rules);
      const Answer answer = right_answer(board, rules);
      ASSERT_EQ(answer, expected.empty() ? Answer::impossible() : Answer::cleared(expected[0]))
          << board;
      EXPECT_EQ(play_back(board, answer, rules).stuck.empty(), answer.is_cleared());
      expected.insert(expected.begin(), std::to_string(expected.size()));
      ASSERT_EQ(orders_of(board, rules, 100'000), expected) << board << describe(rules);
    }
  }
}

}  // namespace
}  // namespace shisen
