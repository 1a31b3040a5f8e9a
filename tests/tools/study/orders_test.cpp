#include "tools/study/orders.hpp"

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
  std::vector<std::string> lines;
  count_orders(
      board, rules,
      {budget, listed, [&](const auto& count) { lines.push_back(count.value_or("undecided")); },
       [&](const std::string& order) { lines.push_back(order); }});
  return lines;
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
