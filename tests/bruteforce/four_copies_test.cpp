#include <gmock/gmock.h>

#include "bruteforce/oracle.hpp"
#include "bruteforce/playback.hpp"
#include "solver/other_rules/clearing.hpp"
#include "solver/solver.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

constexpr Rules four{.copies = 4};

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
