#include "bruteforce/plain_oracle.hpp"

#include <gmock/gmock.h>

#include "tests/helpers/cases.hpp"
#include "tools/support/json.hpp"

namespace shisen {
namespace {

Answer plainly(std::string_view slashes, const Rules& rules = judge_rules) {
  return solve_plainly(board_of(slashes).rows, rules).answer;
}

TEST(PlainOracle, GivesTheKnownAnswers) {
  int decided = 0;
  for (const KnownBoard& known : known_boards()) {
    const Answer answer = solve_plainly(known.board.rows, judge_rules, 5'000'000).answer;
    if (!answer.is_decided()) continue;
    ++decided;
    EXPECT_EQ(answer.text(), known.answer) << known.board;
  }
  EXPECT_GE(decided, 27);
}

TEST(PlainOracle, GivesTheKnownAnswersUnderGravity) {
  const std::string text = read_file(tests_path("cases/gravity.jsonl"));
  for (const std::string_view line : split(trimmed(text), '\n')) {
    const Json known = Json::parse(line);
    const Rules rules{known["bends"], known["ring"], known["copies"], letter_count, true};
    EXPECT_EQ(solve_plainly(known["board"], rules).answer.text(),
              known["answer"].get<std::string>())
        << line;
  }
}

TEST(PlainOracle, ObeysEachRule) {
  EXPECT_EQ(plainly("A./.A"), Answer::cleared("A"));
  EXPECT_EQ(plainly("A./.A", {.bends = 0}), Answer::impossible());
  EXPECT_EQ(plainly("A*A/..."), Answer::impossible());
  EXPECT_EQ(plainly("A*A/...", {.bends = 2}), Answer::cleared("A"));
  EXPECT_EQ(plainly("A*A", {.bends = 2}), Answer::impossible());
  EXPECT_EQ(plainly("A*A", {.bends = 2, .ring = true}), Answer::cleared("A"));
  EXPECT_EQ(plainly("BBB/ABA", {.copies = 4}), Answer::cleared("BAB"));
  EXPECT_EQ(plainly("aa/ZZ", {.kinds = max_kinds}), Answer::cleared("Za"));
}

TEST(PlainOracle, AgreesWithTheTunedOneUnderAllRules) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const Rules rules{.bends = static_cast<int>(seed % 3),
                      .ring = seed / 3 % 2 == 1,
                      .copies = seed / 6 % 2 == 1 ? 4 : 2,
                      .gravity = seed / 12 == 1};
    for (const Board& board : random_boards({"uniform", seed, {4, 5, 4}, rules}, 200)) {
      ASSERT_EQ(solve_plainly(board.rows, rules).answer, right_answer(board, rules))
          << board << ", " << describe(rules);
    }
  }
}

TEST(PlainOracle, IsRightOrUndecidedWithAnyNumberOfSteps) {
  const Rules rules{.copies = 4};
  const Board board = board_of("BBB/ABA");
  EXPECT_FALSE(solve_plainly(board.rows, rules, 0).answer.is_decided());
  for (std::int64_t steps = 0; steps < 1000; ++steps) {
    EXPECT_THAT(solve_plainly(board.rows, rules, steps).answer,
                testing::AnyOf(Answer::undecided(), Answer::cleared("BAB")));
  }
}

}  // namespace
}  // namespace shisen
