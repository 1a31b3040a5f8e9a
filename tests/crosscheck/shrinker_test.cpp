#include "crosscheck/shrinker.hpp"

#include <gmock/gmock.h>

#include "board/validate.hpp"
#include "tests/helpers/cases.hpp"
#include "tools/runner/built_in.hpp"

namespace shisen {
namespace {

std::vector<Board> boards_to_shrink(std::size_t count) {
  return random_boards({.family = "mix@1", .seed = 5, .options = {.rows = 5, .cols = 7}}, count);
}

// The shrinker throws away a result that is illegal or no simpler. So each reduction must have
// other results too, and one that takes something away must never add anything.
TEST(Reductions, EachMakesBoardsSimpler) {
  for (const Reduction& reduction : reductions()) {
    const auto number = &reduction - reductions().data();
    int simpler = 0;
    for (const Board& board : boards_to_shrink(60)) {
      for (std::uint64_t unit = 0; unit < reduction.units(board); ++unit) {
        const Board result = reduction.apply(board, {unit, 1});
        if (find_defect(result.rows)) continue;
        const bool is_simpler = complexity_of(result) < complexity_of(board);
        ASSERT_LE(count_pairs(result), count_pairs(board)) << number << ": " << board;
        ASSERT_TRUE(is_simpler || !reduction.takes_ranges) << number << ": " << board;
        simpler += is_simpler ? 1 : 0;
      }
    }
    EXPECT_GE(simpler, 10) << number;
  }
}

TEST(Shrinker, EveryStageIsLegalFailsAndIsSimplerThanTheLast) {
  Replayer replayer(find_built_in("two-bends").value_or(Submission{}), {});
  int shrunk = 0;
  for (const Board& board : boards_to_shrink(60)) {
    if (!replayer.run({&board, 1})) continue;
    const std::vector<Calls> stages =
        shrink(replayer, {board}, {FailureKind::wrong_answer}, {HUGE_VAL});
    for (std::size_t stage = 1; stage < stages.size(); ++stage) {
      ASSERT_FALSE(find_defect(stages[stage][0].rows));
      ASSERT_TRUE(replayer.run(stages[stage]));
      ASSERT_LT(complexity_of(stages[stage][0]), complexity_of(stages[stage - 1][0]));
    }
    EXPECT_EQ(stages.back()[0].size().area(), 6) << board;
    ++shrunk;
  }
  EXPECT_GE(shrunk, 5);
}

}  // namespace
}  // namespace shisen
