#include "tools/study/deals.hpp"

#include <gmock/gmock.h>

#include "tests/helpers/fake_worker.hpp"
#include "tools/jobs/merge.hpp"
#include "tools/study/deal_log.hpp"
#include "tools/study/deal_tables.hpp"
#include "tools/study/strategies/player.hpp"

namespace shisen {
namespace {

DealsOptions small_deals() {
  return {.sizes = {{4, 4}, {4, 6}},
          .rules = {.bends = 2, .copies = 4},
          .seed = 3,
          .count = 40,
          .jobs = 2};
}

std::vector<Submission> built_in_strategies() {
  return {load_strategy(SolutionName::parse("greedy"), {}),
          load_strategy(SolutionName::parse("random"), {})};
}

DealTally without_times(DealTally tally) {
  for (auto& [size, counts] : tally.by_size) {
    counts.microseconds = 0;
    counts.slowest = {};
  }
  return tally;
}

TEST(DealTallies, AreReadBackAsTheyWereWritten) {
  const std::vector<Submission> strategies = built_in_strategies();
  const DealsResult result = run_deals(strategies, small_deals());
  Json json = deals_json(result);
  EXPECT_EQ(DealTally::from_result(json), result.findings.tally);
  json["families"]["4x4"]["sums"]["won_0"] = 0;
  EXPECT_THROW(DealTally::from_result(json), BadRecord);
  json["families"]["4x4"]["sums"]["undecided"] = 1;
  EXPECT_THROW(DealTally::from_json(json), BadRecord);
}

TEST(DealTallies, CountWhoWonAloneAndAgainstWhom) {
  DealCounts counts;
  counts.add_wins({true, false, true});
  counts.add_wins({true, true, false});
  EXPECT_EQ(counts.won(0), 2U);
  EXPECT_EQ(counts.won_against(0, 1), 1U);
  EXPECT_EQ(counts.won_against(1, 0), 0U);
  EXPECT_EQ(counts.won_against(2, 1), 1U);
}

TEST(DealStudies, AnyNumberOfShardsAddsUpToOneRun) {
  const std::vector<Submission> strategies = built_in_strategies();
  DealsOptions options = small_deals();
  const DealTally whole = run_deals(strategies, options).findings.tally;
  for (const std::uint64_t shards : {2, 7}) {
    Merged merged;
    for (std::uint64_t index = 0; index < shards; ++index) {
      options.shard = {index, shards};
      merged.add("shard", json_text(deals_json(run_deals(strategies, options))));
    }
    EXPECT_TRUE(merged.is_complete());
    EXPECT_EQ(without_times(merged.sum(DealTally::from_result)), without_times(whole));
  }
}

TEST(DealStudies, AWorkerThatTakesTheFirstMovePlaysLikeGreedy) {
  const std::vector strategies{built_in_strategies()[0], submission_with(fake_worker("reply A 0"))};
  const DealsResult result = run_deals(strategies, small_deals());
  const DealTables tables = tabulate_deals(deals_json(result), result.findings.tally);
  ASSERT_EQ(tables.differences.size(), 2U);
  EXPECT_GT(tables.wins[0].won, 0U);
  for (const DifferenceRow& row : tables.differences) {
    EXPECT_EQ(row.only_strategy_won, 0U);
    EXPECT_EQ(row.only_against_won, 0U);
  }
}

TEST(DealStudies, AnIllegalMoveIsAFailureWithItsPositionAndItsDeal) {
  const std::vector strategies{
      submission_with(fake_worker("reply A $(((calls += 1) == 2 ? 999 : 0))"))};
  const auto findings = run_deals(strategies, small_deals()).findings;
  const Failure& failure = findings.failures.at(0);
  EXPECT_EQ(failure.kind, FailureKind::illegal_move);
  EXPECT_THAT(failure.message, testing::StartsWith("at move 2 of deal 0"));
  EXPECT_EQ(count_pairs(failure.calls.at(0)), count_pairs(failure.first_seen) - 1);
}

TEST(DealLogs, KeepTheRowsThatAreDoneAndRefuseOthers) {
  const ScratchFolder folder;
  DealTally done;
  done.add("2x2", {.deals = 1, .row_hashes = DealLog::hash_of("one\n")});
  const fs::path file = folder.add("each.csv", "head\none\n2");
  DealLog(file, {"head"}, done, true).append("two\n");
  EXPECT_EQ(read_file(file), "head\none\ntwo\n");

  for (const char* other :
       {"head\nuno\n", "top\none\n", "head\n", "head\none\n2027-01-02: my note\n"}) {
    replace_file(file, other);
    EXPECT_THROW(DealLog(file, {"head"}, done, true), Error);
    EXPECT_EQ(read_file(file), other);
  }
}

TEST(PairedDifference, MatchesAnIntervalWorkedByHand) {
  // (16/102 - 6/102) ± 1.96 × sqrt((22/102 - (10/102)²) / 102)
  const Interval found = paired_difference(15, 5, 100, 0.05);
  EXPECT_DOUBLE_EQ(found.estimate, 0.1);
  EXPECT_NEAR(found.low, 0.00994, 1e-4);
  EXPECT_NEAR(found.high, 0.18614, 1e-4);
}

}  // namespace
}  // namespace shisen
