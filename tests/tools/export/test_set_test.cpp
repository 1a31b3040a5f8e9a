#include "tools/export/test_set.hpp"

#include <gmock/gmock.h>

#include "tests/helpers/cases.hpp"
#include "tools/export/score.hpp"

namespace shisen {
namespace {

TEST(TestSets, TheDefaultCatchesAllThatOneCallCanShow) {
  for (const std::uint64_t seed : {default_check_seed, std::uint64_t{1}}) {
    const TestCases cases = make_test_set({.seed = seed});
    EXPECT_EQ(cases.size(), default_case_count);
    for (const auto& [fault, caught_by] : score_cases(cases, judge_rules, 1)) {
      EXPECT_TRUE(caught_by || fault.kind == FailureKind::state_leak)
          << fault.name << ": " << fault.mistake;
    }
  }
}

TEST(TestSets, EachRouteMistakeIsRightOnMostBoards) {
  const std::vector<Board> boards = random_boards({.options = {.rows = 4, .cols = 4}}, 60);
  for (const Fault& fault : route_mistakes()) {
    const auto fails = [&](const Board& board) {
      return fails_on(fault.make(), board, right_answer(board).text());
    };
    EXPECT_LT(std::ranges::count_if(boards, fails), 30) << fault.name << ": " << fault.mistake;
  }
}

TEST(TestSets, EveryTurnOfTheKitHasItsAnswerAndEveryMistakeIsCaught) {
  const TestFormat format;
  TestCases calls;
  for (const TestCase& test : make_test_set({.format = &format})) {
    for (const Board& board : test.boards()) {
      ASSERT_EQ(to_string(right_answer(board)), test.answer) << test.name;
      calls.push_back({"", board, test.answer});
    }
  }
  for (const auto& [fault, caught_by] : score_cases(calls, judge_rules, 1))
    EXPECT_TRUE(caught_by) << fault.name;
}

TEST(TestSets, OtherRulesHaveMistakesOfTheirOwn) {
  const TestCases cases = make_test_set({.rules = classic_rules, .count = 20});
  Strings caught;
  for (const auto& [fault, caught_by] : score_cases(cases, classic_rules, 1)) {
    if (caught_by) caught.emplace_back(fault.name);
  }
  EXPECT_THAT(caught, testing::ElementsAre("fewer-bends", "ring", "greedy"));
}

TEST(TestSets, RepeatsArePacked) {
  Board open = Board::filled({100, 100}, empty_cell);
  open[{0, 0}] = open[{99, 99}] = 'A';
  EXPECT_EQ(packed({"", open, "A", 2}), "100A.9997A:2A;");
  EXPECT_EQ(packed({"", Board::from_slashes("A*.*.*.*.*/.*.*.*.*.A"), "IMPOSSIBLE"}),
            "10A*.16<2A:1;");
}

}  // namespace
}  // namespace shisen
