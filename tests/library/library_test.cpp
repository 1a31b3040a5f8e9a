#include <gmock/gmock.h>
#include <shisen/shisen.hpp>

namespace {

using Rows = std::vector<std::string>;

TEST(Library, SolvesAndValidates) {
  for (const auto solve : {shisen::solve, shisen::solve_with_oracle}) {
    EXPECT_EQ(solve({"DBA", "C*A", "CDB"}), "ABCD");
    EXPECT_EQ(solve({"AB", "BA"}), "IMPOSSIBLE");
    for (const Rows& rows : {Rows{}, Rows{"A"}, Rows{"AA", "."}, Rows{"A?A"}}) {
      EXPECT_THROW(solve(rows), std::invalid_argument);
    }
  }
}

TEST(Library, GeneratesWhatWasAskedFor) {
  const Rows board = shisen::generate({.family = "chain", .rows = 1, .cols = 6, .pairs = 3}, 5);
  ASSERT_EQ(board.size(), 1U);
  EXPECT_EQ(board[0], std::string(board[0].rbegin(), board[0].rend()));
  EXPECT_THROW(shisen::generate({.rows = -1}, 0), std::invalid_argument);
}

TEST(Library, FindsASmallCounterexampleOnlyIfThereIsOne) {
  const auto right = [](int, int, const Rows& board) { return shisen::solve(board); };
  EXPECT_FALSE(shisen::find_counterexample(right, {}, 500));
  EXPECT_THROW(shisen::find_counterexample(right, {}, 0), std::invalid_argument);

  const auto at_most_one_move = [](int, int, const Rows& board) {
    const std::string answer = shisen::solve(board);
    return answer == "IMPOSSIBLE" ? answer : answer.substr(0, 1);
  };
  const auto found =
      shisen::find_counterexample(at_most_one_move).value_or(shisen::Counterexample{});
  EXPECT_EQ(found.expected, "AB");
  EXPECT_THAT(found.message, testing::HasSubstr("while a move remains"));
}

TEST(Library, TheStandardPlanFindsAMistakeThatRandomBoardsMiss) {
  const auto right = [](int, int, const Rows& board) { return shisen::solve(board); };
  const auto rarely_wrong = [](int, int, const Rows& board) {
    const std::string answer = shisen::solve(board);
    return answer == "NO" ? "IMPOSSIBLE" : answer;
  };
  EXPECT_FALSE(shisen::find_counterexample(right));
  EXPECT_FALSE(shisen::find_counterexample(rarely_wrong, {}, 100));
  EXPECT_EQ(shisen::find_counterexample(rarely_wrong).value_or(shisen::Counterexample{}).expected,
            "NO");
}

TEST(Library, GivesTheBoardsOfASet) {
  const std::vector<Rows> boards = shisen::benchmark_boards("impossible");
  ASSERT_FALSE(boards.empty());
  EXPECT_EQ(boards[0].size(), 100U);
  EXPECT_EQ(shisen::solve(boards[0]), "IMPOSSIBLE");
  EXPECT_THROW(shisen::benchmark_boards("no-such-set"), std::invalid_argument);
}

}  // namespace
