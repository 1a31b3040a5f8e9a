// Rules that nothing names must be refused by every solver, family and search.

#include <gtest/gtest.h>

#include "board/validate.hpp"
#include "bruteforce/oracle.hpp"
#include "bruteforce/orders.hpp"
#include "bruteforce/playback.hpp"
#include "solver/other_rules/clearing.hpp"
#include "tests/helpers/cases.hpp"
#include "tools/runner/built_in.hpp"

namespace shisen {
namespace {

TEST(Rules, OnesThatNothingNamesAreRefusedEverywhere) {
  const Board board = board_of("AA");
  for (const Rules& rules : {Rules{.bends = 3}, Rules{.bends = -1}, Rules{.copies = 6},
                             Rules{.kinds = 53}, Rules{.kinds = 0}}) {
    EXPECT_FALSE(greedy_is_exact(rules));
    for (const Solver& solver : solvers()) EXPECT_THROW(find_built_in(solver.name, rules), Error);
    for (const Family& family : families()) {
      EXPECT_THROW(open_stream({.family = family.id(), .rules = rules}), Error);
    }
    EXPECT_THROW(find_built_in("one-pass", rules), Error);
    EXPECT_THROW(Oracle().decide(board.rows, rules), Error);
    EXPECT_THROW(play_back(board, Answer::cleared("A"), rules), Error);
    EXPECT_THROW(count_orders(board, rules), Error);
    EXPECT_THROW(find_clearing(board.rows, rules), Error);
    EXPECT_THROW(Enumeration({.size = {2, 2}, .rules = rules}), Error);
  }
}

TEST(Rules, EachMustBeNamedToBeSupported) {
  EXPECT_TRUE(SupportedRules().include(judge_rules));
  for (const Rules& rules : {Rules{.bends = 0}, Rules{.bends = 2}, Rules{.ring = true},
                             Rules{.copies = 4}, Rules{.kinds = 27}, Rules{.gravity = true}}) {
    EXPECT_FALSE(SupportedRules().include(rules)) << describe(rules);
    EXPECT_TRUE(fixed_or_falling_tiles.include(rules)) << describe(rules);
  }
}

TEST(Validate, CountsLettersByTheRules) {
  EXPECT_NO_THROW(validate({"AAAA"}, {.copies = 4}));
  EXPECT_THROW(validate({"AAAA"}), InvalidBoard);
  EXPECT_THROW(validate({"AAA"}, {.copies = 4}), InvalidBoard);
  EXPECT_THROW(validate({"AAAAAA"}, {.copies = 4}), InvalidBoard);
}

}  // namespace
}  // namespace shisen
