#include <gmock/gmock.h>

#include "bruteforce/oracle.hpp"
#include "tools/study/orders.hpp"
#include "bruteforce/playback.hpp"
#include "solver/other_rules/clearing.hpp"
#include "solver/solver.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

constexpr Rules four{.copies = 4};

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

TEST(FourCopies, TheFirstClearingFoundIsNotEnough) {
  for (const char* slashes : {"BBB/ABA", "BBABBA"}) {
    EXPECT_EQ(right_answer(board_of(slashes), four), Answer::cleared("BAB"));
    EXPECT_EQ(find_solver("greedy")->solve(board_of(slashes).rows, four).answer,
              Answer::cleared("BBA"));
  }
  EXPECT_EQ(right_answer(board_of(".AA/A*A"), four), Answer::cleared("AA"));
  EXPECT_EQ(find_solver("greedy")->solve({".AA", "A*A"}, four).answer, Answer::impossible());
}

TEST(FourCopies, AnOrderCanSpellImpossible) {
  EXPECT_EQ(right_answer(board_of("ELBISSOPMIIMPOSSIBLE"), four), Answer::cleared("IMPOSSIBLE"));
}

TEST(FourCopies, PastItsBudgetTheOracleDoesNotGuess) {
  EXPECT_EQ(Oracle({.node_budget = 100}).decide({"ABCDEFGHIJYZ", "ABCDEFGHIJZY"}, four).answer,
            Answer::undecided());
}

TEST(Orders, MatchTheKnownCounts) {
  for (const KnownBoard& known : known_boards()) {
    EXPECT_EQ(orders_of(known.board)[0], std::to_string(known.orders));
  }
  EXPECT_THAT(orders_of(board_of("DBA/C*A/CDB"), judge_rules, 4),
              testing::ElementsAre("6", "ABCD", "ACBD", "ACDB", "CABD"));
  EXPECT_THAT(orders_of(board_of("AAAA"), four, 9), testing::ElementsAre("3", "AA", "AA", "AA"));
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
       {Rules{0}, Rules{1}, Rules{2, true}, Rules{0, false, 4}, four, Rules{2, true, 4},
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

TEST(Clearing, AgreesWithTheOracleOnDealsThatOftenCannotBeCleared) {
  int impossible = 0;
  int greedy_losses = 0;
  for (const Rules rules :
       {Rules{0, false, 4}, four, Rules{2, false, 4}, Rules{2, true, 4}, Rules{2, false, 4, 52},
        Rules{1, false, 2, 26, true}, Rules{2, false, 4, 52, true}}) {
    for (const BoardOptions& options :
         {BoardOptions{4, 4, 8}, BoardOptions{4, 5, 10}, BoardOptions{5, 5, 8, 0.3}}) {
      for (const Board& board : random_boards({"uniform", 2, options, rules}, 150)) {
        const Clearing clearing = find_clearing(board.rows, rules);
        ASSERT_EQ(clearing.outcome, right_answer(board, rules).outcome) << board << describe(rules);
        const bool cleared = clearing.outcome == Outcome::cleared;
        ASSERT_EQ(clears(board, clearing.moves, rules), cleared);
        impossible += cleared ? 0 : 1;
        greedy_losses +=
            cleared && !find_solver("greedy")->solve(board.rows, rules).answer.is_cleared() ? 1 : 0;
      }
    }
  }
  EXPECT_GT(impossible, 500);
  EXPECT_GT(greedy_losses, 100);
}

TEST(Clearing, TheReplayRejectsForgedClearings) {
  const Board board = board_of("ABBA");
  const Move a{{0, 0}, {0, 3}};
  const Move b{{0, 1}, {0, 2}};
  EXPECT_TRUE(clears(board, std::vector{b, a}, four));
  for (const std::vector<Move>& forged : std::vector<std::vector<Move>>{
           {a, b}, {b}, {b, b}, {{{0, 0}, {0, 1}}, {{0, 2}, {0, 3}}}, {{{9, 9}, {0, 1}}, a}}) {
    EXPECT_FALSE(clears(board, forged, four));
  }
}

}  // namespace
}  // namespace shisen
