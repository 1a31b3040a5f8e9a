#include <gmock/gmock.h>

#include "board/validate.hpp"
#include "solver/bitmask/bitmask.hpp"
#include "solver/solver.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

class EverySolver : public testing::TestWithParam<Solver> {
 protected:
  static Answer solve(const Board& board, const Rules& rules = judge_rules) {
    return GetParam().solve(board.rows, rules).answer;
  }
};

TEST_P(EverySolver, GivesTheKnownAnswers) {
  ASSERT_EQ(known_boards().size(), 28U);
  for (const KnownBoard& known : known_boards()) EXPECT_EQ(solve(known.board).text(), known.answer);
}

TEST_P(EverySolver, AgreesWithTheOracleUnderEveryRuleItClaims) {
  for (const Rules rules : {Rules{0}, Rules{1}, Rules{1, true}, Rules{2}, Rules{2, true}}) {
    if (!GetParam().rules.include(rules)) continue;
    for (const Board& board : random_boards({.seed = 2, .rules = rules}, 500)) {
      ASSERT_EQ(solve(board, rules), right_answer(board, rules)) << board << describe(rules);
    }
  }
}

TEST_P(EverySolver, AgreesWithTheOracleRoundTheWidthsOfVectorsAndCounters) {
  for (const int side :
       {7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 1000}) {
    for (const Size size : {Size{side, 6}, Size{6, side}, Size{side, side}}) {
      const std::size_t count = size.area() > 100'000 ? 2 : 12;
      for (const Board& board :
           random_boards({.seed = 3, .options = {size.rows, size.cols}}, count)) {
        ASSERT_EQ(solve(board), right_answer(board)) << size.rows << "x" << size.cols;
      }
    }
  }
}

TEST_P(EverySolver, SeesAWallCountOf256) {
  const Board row{{"A" + std::string(256, wall_cell) + "A"}};
  EXPECT_EQ(solve(row), Answer::impossible());
  EXPECT_EQ(solve(transposed(row)), Answer::impossible());
}

TEST_P(EverySolver, AnswersATurnedOrMirroredBoardAlike) {
  for (const Board& board : random_boards({.seed = 4}, 200)) {
    const Answer answer = solve(board);
    ASSERT_EQ(solve(transposed(board)), answer) << board;
    ASSERT_EQ(solve(mirrored(board)), answer) << board;
    ASSERT_EQ(solve(flipped(board)), answer) << board;
  }
}

INSTANTIATE_TEST_SUITE_P(, EverySolver, testing::ValuesIn(solvers().begin(), solvers().end()),
                         [](const auto& each) {
                           std::string name = each.param.name;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST(Bitmask, RejectsIllegalRowsOnEveryBackEnd) {
  const std::string pad(70, empty_cell);
  const std::vector<Rows> illegal{{},
                                  {""},
                                  {".*"},
                                  {"A."},
                                  {"AAA"},
                                  {"AAAA"},
                                  {"aa"},
                                  {"AA", "."},
                                  {"AA" + pad, pad},
                                  {"AA" + pad + "\xC1"},
                                  {"AA" + pad + "@"},
                                  Rows(1000, std::string(1000, 'A')),
                                  Rows(1001, "."),
                                  {"AA" + pad + pad, pad + pad},
                                  {"AA" + pad + pad, pad + pad + "..."},
                                  {"AA" + std::string(999, '.')}};
  ASSERT_EQ(bitmask::backends().back().name, "scalar");
  for (const bitmask::Backend& backend : bitmask::backends()) {
    for (const Rows& rows : illegal) EXPECT_THROW(backend.solve(rows, judge_rules), InvalidBoard);
  }
}

TEST(Bitmask, SeesOneWallAnywhereOnOrBesideARouteOfALargeBoard) {
  Random random(7, 0);
  int impossible = 0;
  for (int round = 0; round < 1000; ++round) {
    const Size size = random.pick({Size{130, 9}, Size{140, 128}, Size{21, 129}, Size{35, 260}});
    const Cell a = size.cell(random.below(size.area() / 2));
    const Cell b = size.cell(random.between(size.area() / 2, size.area() - 1));
    Board board = Board::filled(size, empty_cell);
    for (const Cell corner : {Cell{a.row, b.col}, Cell{b.row, a.col}}) {
      const int row = random.between(std::max(a.row - 1, 0), std::min(b.row + 1, size.rows - 1));
      board[random.one_in(4) ? Cell{corner.row, random.below(size.cols)} : Cell{row, corner.col}] =
          wall_cell;
    }
    board[a] = board[b] = 'A';
    const Answer right = right_answer(board);
    impossible += right.is_cleared() ? 0 : 1;
    for (const bitmask::Backend& backend : bitmask::backends()) {
      ASSERT_EQ(backend.solve(board.rows, judge_rules).answer, right) << backend.name << board;
    }
  }
  EXPECT_THAT(impossible, testing::AllOf(testing::Gt(200), testing::Lt(800)));
}

TEST(Bitmask, RejectsExactlyWhatTheValidatorDoes) {
  Random random(5, 0);
  std::vector<Board> boards = random_boards({.seed = 5}, 1000);
  append(boards, random_boards({.seed = 5, .options = {19, 200}}, 300));
  for (Board& board : boards) {
    const Cell cell = board.size().cell(random.below(board.size().area()));
    board[cell] =
        static_cast<char>(random.one_in(2) ? random.below(256) : random.pick({'.', '*', 'A', 'Z'}));
    for (const bitmask::Backend& backend : bitmask::backends()) {
      if (find_defect(board.rows)) {
        EXPECT_THROW(backend.solve(board.rows, judge_rules), InvalidBoard);
      } else {
        EXPECT_EQ(backend.solve(board.rows, judge_rules).answer, right_answer(board));
      }
    }
  }
}

}  // namespace
}  // namespace shisen
