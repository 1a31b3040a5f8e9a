// Sweeps, refutations, the hardest board and the score of the families.

#include <gmock/gmock.h>

#include "tests/helpers/cases.hpp"
#include "tools/export/score.hpp"
#include "tools/runner/built_in.hpp"
#include "tools/study/hardest.hpp"
#include "tools/study/refute.hpp"
#include "tools/study/study.hpp"
#include "tools/study/sweep.hpp"

namespace shisen {
namespace {

TEST(Sweeps, CountWhatTheOracleDoesAtAnyNumberOfJobsAndSkipWhatCannotBeMet) {
  const SweepGrid grid{.base = {"uniform", 1}, .rows = {4}, .pairs = {5, 9}, .wall_shares = {0.3}};
  const Sweep sweep = run_sweep(grid, {100, 1, true}, no_progress);
  EXPECT_EQ(run_sweep(grid, {100, 3, true}, no_progress).table.rows, sweep.table.rows);
  const auto is_solvable = [](const Board& board) { return right_answer(board).is_cleared(); };
  ASSERT_EQ(sweep.table.rows.size(), 1U);
  EXPECT_EQ(sweep.table.rows[0]["solvable"],
            std::ranges::count_if(random_boards(grid.points()[0], 100), is_solvable));
  EXPECT_EQ(sweep.skipped.size(), 1U);
}

TEST(MeanDepths, OfFewBoardsHaveWideIntervalsWithinWhatIsPossible) {
  Moments depths;
  depths.add(5);
  EXPECT_EQ(mean_depth(depths, 26).low, 1);
  EXPECT_EQ(mean_depth(depths, 26).high, 26);
  for (int i = 0; i < 2; ++i) depths.add(5);
  EXPECT_NEAR(mean_depth(depths, 26).high, 5 + 4.303 / std::sqrt(6), 0.001);
}

TEST(Refutations, StopAtTheFirstSizeThatFails) {
  const Submission one_pass = find_built_in("one-pass").value_or(Submission{});
  const Refutation found = refute(one_pass, {}, 9, no_time_limit, no_progress);
  EXPECT_EQ(found.right_up_to_cells, 3);
  EXPECT_EQ(found.findings.failures.at(0).calls.at(0), board_of("ABBA"));
  EXPECT_TRUE(refute(one_pass, {}, 3, no_time_limit, no_progress).findings.verdict().is_pass());
  EXPECT_FALSE(refute(one_pass, {}, 3, 0, no_progress).findings.verdict().is_pass());
}

TEST(HardestBoards, CostAtLeastAsMuchAsRandomOnes) {
  const Submission restart = find_built_in("restart").value_or(Submission{});
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const HardestBoard hardest = find_hardest(
        restart, {.size = {6, 6}, .pairs = 4, .seed = seed, .cost = CostKind::checks, .steps = 10},
        no_progress);
    EXPECT_EQ(hardest.cost, 4 + 3 + 2 + 1);
    EXPECT_LT(hardest.random_cost, hardest.cost);
  }
}

TEST(Scores, AFaultFailsByAnotherAnswerOrByThrowing) {
  EXPECT_FALSE(fails_on([](const Rows&) { return "A"; }, board_of("AA"), "A"));
  EXPECT_TRUE(fails_on([](const Rows&) { return "B"; }, board_of("AA"), "A"));
  EXPECT_TRUE(fails_on([](const Rows& rows) { return rows.at(9); }, board_of("AA"), "A"));
}

}  // namespace
}  // namespace shisen
