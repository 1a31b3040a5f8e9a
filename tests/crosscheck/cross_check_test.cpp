#include "crosscheck/cross_check.hpp"

#include <gmock/gmock.h>

#include "crosscheck/built_in.hpp"
#include "crosscheck/plan.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

CrossCheckResult on_random_boards(const Subject& subject, std::uint64_t count) {
  const Source source = stream_source({.seed = 1});
  return cross_check({&source, {&subject}}, stream_schedule({.count = count}));
}

TEST(CrossCheck, ARightSolverPassesOnlyIfItMetABoard) {
  const Subject solver = solver_subject("restart");
  const CrossCheckResult result = on_random_boards(solver, 500);
  EXPECT_TRUE(result.verdict().is_pass());
  EXPECT_EQ(result.tally.boards, 500U);
  EXPECT_EQ(on_random_boards(solver, 0).verdict().name(), "incomplete");
}

TEST(CrossCheck, AWrongAnswerIsShrunk) {
  const Subject gives_up =
      function_subject("gives-up", [] { return [](const Rows&) { return "IMPOSSIBLE"; }; });
  const CrossCheckResult result = on_random_boards(gives_up, 500);
  EXPECT_TRUE(result.verdict().is_fail());
  ASSERT_EQ(result.failures.size(), 1U);
  EXPECT_EQ(result.failures[0].calls.back().size().area(), 2);
  EXPECT_EQ(result.failures[0].expected, Answer::cleared("A"));
}

TEST(CrossCheck, EachPlanOfAStageGoesOnWhereTheLastOneEnded) {
  const std::vector<DrawnStage> stages = drawn_stages({}, "");
  ASSERT_EQ(stages.size(), 6U);
  for (const DrawnStage& stage : stages) {
    std::uint64_t end = 0;
    for (std::size_t plan = 0; plan < plan_names.size(); ++plan) {
      const IndexRange range = stage.schedule(plan).range;
      EXPECT_EQ(range.first, end) << stage.name;
      EXPECT_GE(range.end(), std::max<std::uint64_t>(end, 1)) << stage.name;
      end = range.end();
    }
    EXPECT_LE(end, stage.total.value_or(endless)) << stage.name;
  }
}

}  // namespace
}  // namespace shisen
