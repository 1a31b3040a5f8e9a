#include "crosscheck/referee.hpp"

#include <gmock/gmock.h>

#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

TEST(RefereeOfAnswers, RejectsAWrongOrderWhereThePlainOracleGivesUp) {
  const Board board = board_of("AABBCCDDEEFFGGHHIIJJKKLLZ*Z");
  const OracleResult wrong{Answer::cleared(letters_of(board)), Method::search};
  EXPECT_THROW(referee_failure(board, judge_rules, wrong.answer), OracleIsWrong);
  int rejected = 0;
  for (std::uint64_t index = 0; index < 1600; ++index) {
    try {
      EXPECT_FALSE(referee_sampled(board, judge_rules, wrong, 1, index));
    } catch (const OracleIsWrong&) {
      ++rejected;
    }
  }
  EXPECT_NEAR(rejected, 100, 30);
}

}  // namespace
}  // namespace shisen
