#include "bruteforce/answer_checker.hpp"

#include <gmock/gmock.h>

#include "bruteforce/plain_oracle.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

TEST(AnswerChecker, ForgedCertificatesAreRejected) {
  const Rows rows = board_of("ABCC*/BA..*").rows;
  const Move a{{0, 0}, {1, 1}};
  const Move b{{0, 1}, {1, 0}};
  const Move c{{0, 2}, {0, 3}};
  EXPECT_TRUE(is_certificate(rows, judge_rules, std::vector{a, b}));
  const Move of_two_letters{{0, 0}, {0, 3}};
  const Move of_walls{{0, 4}, {1, 4}};
  const Move off_the_board{{0, 0}, {2, 0}};
  for (const std::vector<Move>& forged : std::vector<std::vector<Move>>{
           {}, {a}, {c}, {a, b, c}, {a, b, of_two_letters}, {of_walls}, {off_the_board}, {{}}}) {
    EXPECT_FALSE(is_certificate(rows, judge_rules, forged)) << forged.size();
  }
}

TEST(AnswerChecker, NoSetProvesASolvableBoardImpossible) {
  for (const Board& board : random_boards({.family = "chain", .options = {6, 6, 5}}, 50)) {
    const std::vector<Cell> tiles = tile_cells(board.rows);
    for (unsigned set = 0; set < 32; ++set) {
      std::vector<Move> pairs;
      for (std::size_t i = 0; i < 5; ++i) {
        if ((set >> i & 1) != 0) pairs.push_back({tiles[2 * i], tiles[2 * i + 1]});
      }
      ASSERT_FALSE(is_certificate(board.rows, judge_rules, pairs)) << board << " " << set;
    }
  }
}

TEST(AnswerChecker, AcceptsThePlainOraclesAnswerAndNoOther) {
  for (const Rules rules : {judge_rules, Rules{.bends = 0}, Rules{.bends = 2},
                            Rules{.bends = 2, .ring = true}, Rules{.ring = true, .kinds = 52}}) {
    int cleared = 0;
    for (const Board& board : random_boards({.options = {4, 5, 4}, .rules = rules}, 300)) {
      const Answer right = solve_plainly(board.rows, rules).answer;
      cleared += right.is_cleared() ? 1 : 0;
      const std::string letters = letters_of(board);
      std::vector answers{Answer::impossible(), Answer::undecided(), Answer::cleared(""),
                          Answer::cleared(right.order + "A")};
      std::string order = letters;
      do {
        answers.push_back(Answer::cleared(order));
      } while (std::ranges::next_permutation(order).found);
      for (const Answer& answer : answers) {
        ASSERT_EQ(is_the_answer(board.rows, rules, answer), answer == right) << board;
      }
    }
    EXPECT_THAT(cleared, testing::AllOf(testing::Gt(10), testing::Lt(290))) << describe(rules);
  }
}

}  // namespace
}  // namespace shisen
