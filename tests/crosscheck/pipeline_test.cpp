#include "crosscheck/pipeline.hpp"

#include <gmock/gmock.h>

#include <atomic>

#include "base/error.hpp"
#include "solver/solver.hpp"
#include "tests/helpers/cases.hpp"
#include "tools/diagnosis/failure.hpp"
#include "tools/runner/faults/catalogue.hpp"

namespace shisen {
namespace {

Submission built_in(std::string_view name) { return find_built_in(name).value_or(Submission{}); }

std::string right_text(const Rows& rows) {
  return to_string(solvers()[0].solve(rows, judge_rules).answer);
}

class Pipeline : public testing::Test {
 protected:
  BlocksDone<CheckedBlock> run(std::vector<Submission> submissions,
                               const BlockOptions<CheckedBlock>& options, Shard shard = {}) {
    submissions_ = std::move(submissions);
    return run_pipeline(cross_check_of(submissions_, source_, {}), {{0, 3000}, 64, shard}, options);
  }

  ShrunkFailure diagnosis(const BlocksDone<CheckedBlock>& result) {
    return shrunk_failure(result.findings.at(0), source_, {});
  }

 private:
  Source source_ = stream_source({.seed = 1});
  std::vector<Submission> submissions_;
};

TEST_F(Pipeline, APassIsTheSameAtAnyNumberOfJobs) {
  const BlocksDone<CheckedBlock> alone = run({built_in("bitmask")}, {.jobs = 1});
  EXPECT_TRUE(alone.complete);
  EXPECT_EQ(alone.tally.boards, 3000U);
  EXPECT_EQ(alone.tally.by_search + alone.tally.by_proof, 3000U);
  EXPECT_GT(alone.tally.searched_out, 0U);
  EXPECT_EQ(run({built_in("bitmask")}, {.jobs = 7}).tally, alone.tally);
}

TEST_F(Pipeline, AFailureIsTheSameAtAnyNumberOfJobs) {
  for (const char* fault : {"cell-10000", "globals-survive"}) {
    const BlocksDone<CheckedBlock> alone = run({built_in("bitmask"), built_in(fault)}, {.jobs = 1});
    const BlocksDone<CheckedBlock> shared =
        run({built_in(fault), built_in("bitmask")}, {.jobs = 7});
    ASSERT_EQ(alone.findings.size(), 1U);
    ASSERT_EQ(shared.findings.size(), 1U);
    EXPECT_FALSE(shared.complete);
    EXPECT_EQ(shared.findings[0].index(), alone.findings[0].index());
    EXPECT_EQ(shared.tally, alone.tally);
    EXPECT_EQ(shared.tally.boards, shared.findings[0].index() + 1);
  }
}

TEST_F(Pipeline, ShardsAddUpToTheWhole) {
  Tally sum;
  for (std::uint64_t index = 0; index < 5; ++index) {
    sum += run({built_in("bitmask")}, {.jobs = 2}, {index, 5}).tally;
  }
  EXPECT_EQ(sum, run({built_in("bitmask")}, {}).tally);
}

TEST_F(Pipeline, ARunWithNoTimeIsNotComplete) {
  EXPECT_FALSE(run({built_in("bitmask")}, {.seconds = 0}).complete);
}

TEST_F(Pipeline, AnErrorInABlockEndsTheRun) {
  const auto cannot_start = [](const SessionOptions&) -> std::unique_ptr<Session> {
    throw Error("no more processes");
  };
  EXPECT_THROW(run({Submission{{.start = cannot_start}}}, {.jobs = 2}), Error);
}

TEST_F(Pipeline, ABoardThatASolverLeavesUndecidedIsNotCountedAsChecked) {
  const auto oracle = find_built_in("oracle", judge_rules, {.node_budget = 1, .proofs = false});
  const BlocksDone<CheckedBlock> result = run({oracle.value_or(Submission{})}, {});
  EXPECT_TRUE(result.findings.empty());
  EXPECT_GT(result.tally.undecided, 0U);
}

TEST_F(Pipeline, ATimeOutThatDoesNotRecurIsStillAFinding) {
  std::atomic<int> calls = 0;
  const auto stalls_once = [&](const Rows& rows) {
    if (++calls == 100) throw OutOfSteps("stalled");
    return right_text(rows);
  };
  const BlocksDone<CheckedBlock> result =
      run({function_submission("", [&] { return stalls_once; })}, {.jobs = 2});
  EXPECT_FALSE(result.complete);
  const ShrunkFailure failure = diagnosis(result);
  EXPECT_EQ(failure.kind, FailureKind::flaky);
  EXPECT_EQ(failure.symptom, FailureKind::timeout);
}

TEST_F(Pipeline, AFailureThatDoesNotRepeatIsFlaky) {
  for (const int one_in : {2, 50}) {
    Random random(0, 0);
    const auto unsteady = [&](const Rows& rows) {
      return random.one_in(one_in) ? "?" : right_text(rows);
    };
    EXPECT_EQ(diagnosis(run({function_submission("", [&] { return unsteady; })}, {})).kind,
              FailureKind::flaky);
  }
}

TEST(Schedule, ShardsCoverEachIndexOnceAndEvenly) {
  for (const std::uint64_t count : {1, 690, 134'640}) {
    std::vector<int> visits(count);
    const std::uint64_t block = block_size_for(count, 4096);
    for (std::uint64_t index = 0; index < 7; ++index) {
      const Schedule schedule{{5, count}, block, {index, 7}};
      EXPECT_NEAR(double(schedule.boards()), double(count) / 7, double(block));
      for (std::uint64_t number = 0; number < schedule.blocks(); ++number) {
        const IndexRange range = schedule.block(number);
        for (std::uint64_t i = range.first; i < range.end(); ++i) ++visits.at(i - 5);
      }
    }
    EXPECT_THAT(visits, testing::Each(1));
  }
}

TEST(Reply, AClearingThatSpellsImpossibleIsNotImpossible) {
  const Reply reply{.text = "IMPOSSIBLE", .outcome = Outcome::impossible};
  EXPECT_EQ(reply.failure_against(Answer::cleared("IMPOSSIBLE")), FailureKind::wrong_answer);
  EXPECT_EQ(reply.failure_against(Answer::impossible()), std::nullopt);
}

}  // namespace
}  // namespace shisen
