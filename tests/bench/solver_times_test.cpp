#include "bench/solver_times.hpp"

#include <gmock/gmock.h>

#include "base/interrupt.hpp"
#include "bench/summary.hpp"
#include "crosscheck/built_in.hpp"
#include "crosscheck/referee.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

// With four copies, greedy play gets the second board wrong.
BoardSet set_that_greedy_fails() {
  return make_set("four", {board_of("AA"), board_of("BBB/ABA")}, {.copies = 4});
}

TEST(SolverTimes, EachSolverGetsEveryRepetitionOnEachSet) {
  const BoardSet set = make_set("one", {board_of("ABBA")}, judge_rules);
  const SolverTimes times = time_solvers({"restart", "memchr"}, {set, set});
  EXPECT_TRUE(times.verdict().is_pass());
  ASSERT_EQ(times.rows.size(), 4U);
  for (const SolverTime& row : times.rows) {
    ASSERT_THAT(row.samples, testing::SizeIs(repetitions));
    EXPECT_GE(row.median, std::ranges::min(row.samples));
    EXPECT_LE(row.median, std::ranges::max(row.samples));
  }
}

TEST(SolverTimes, AWrongAnswerWhileTimedFailsTheMainJobAndLeavesNoTime) {
  const MainJobResult job{.times = time_solvers({"oracle", "greedy"}, {set_that_greedy_fails()})};
  EXPECT_EQ(exit_code_of(job.verdict()), ExitCode::finding);
  EXPECT_THAT(describe_outcome(job), testing::HasSubstr("greedy: wrong-answer on "));
  EXPECT_THAT(describe_steps(job), testing::Not(testing::HasSubstr("Benchmark")));
}

TEST(MainJob, AFailedCrossCheckIsNamedAndIsNoAgreement) {
  const BoardSet set = set_that_greedy_fails();
  const Subject greedy = solver_subject("greedy", set.rules);
  const Source source = list_source(set.boards, "set");
  const CrossCheck check{.source = &source, .subjects = {&greedy}, .setup = {set.rules}};
  const MainJobResult job{.steps = {{.result = cross_check(check, {{0, 2}, 2}, 1, nullptr)}}};
  EXPECT_EQ(exit_code_of(job.verdict()), ExitCode::finding);
  EXPECT_THAT(describe_outcome(job), testing::HasSubstr("greedy: wrong-answer on "));
  EXPECT_THAT(describe_steps(job), testing::Not(testing::HasSubstr("agreed")));
}

TEST(SolverTimes, NoSolverIsBlamedForAMistakeOfTheOracle) {
  BoardSet set = make_set("one", {board_of("ABBA")}, judge_rules);
  set.answers[0] = Answer::cleared("AB");
  EXPECT_THROW(time_solvers({"restart"}, {set}), OracleIsWrong);
}

TEST(SolverTimes, AnInterruptionGivesAVerdictSoThatEarlierStepsAreReported) {
  const BoardSet set = make_set("one", {board_of("ABBA")}, judge_rules);
  interrupt_check = +[] { return true; };
  EXPECT_EQ(exit_code_of(time_solvers({"restart"}, {set}).verdict()), ExitCode::interrupted);
  interrupt_check = nullptr;
}

TEST(SolverTimes, NothingTimedIsNoPass) { EXPECT_FALSE(time_solvers({}, {}).verdict().is_pass()); }

}  // namespace
}  // namespace shisen
