// The job runner, with a tally of its own that shows every item and their order.

#include "tools/jobs/job.hpp"

#include <gmock/gmock.h>

#include "generators/random.hpp"

namespace shisen {
namespace {

struct Items {
  std::vector<std::uint64_t> seen;
  std::uint64_t undecided = 0;

  static Items from_json(const Json& json) { return {json["seen"]}; }
  std::uint64_t size() const { return seen.size(); }
  Items& operator+=(const Items& other) {
    append(seen, other.seen);
    return *this;
  }
  friend Json json_of(const Items& items) {
    return {{"boards", items.size()}, {"seen", items.seen}};
  }
};

using ItemBlock = BlockResult<Items, std::uint64_t>;

// It has a finding at the item `bad`.
Job<ItemBlock> listing_job(const Schedule& schedule, int jobs, std::uint64_t bad = endless) {
  const auto work = [bad](IndexRange range, const KeepGoing& keep_going) {
    ItemBlock block;
    for (std::uint64_t item = range.first; item < range.end() && keep_going(1); ++item) {
      if (item == bad) return ItemBlock{block.tally, {item}};
      block.tally.seen.push_back(item);
    }
    return block;
  };
  return {.run = {.command = "list", .options = Json::object(), .shard = schedule.shard},
          .schedule = schedule,
          .make_work = [work] { return work; },
          .diagnose = [](std::uint64_t item) { return Failure{{.seen_after = {item, 1}}}; },
          .read_tally = Items::from_json,
          .jobs = jobs};
}

Schedule random_schedule(Random& random) {
  const auto up_to = [&](int most) { return static_cast<std::uint64_t>(random.between(1, most)); };
  const std::uint64_t shards = up_to(3);
  return {{up_to(9), 30 + up_to(40)}, up_to(9), {up_to(int(shards)) - 1, shards}};
}

TEST(Jobs, StoppingAtAnyBlockAndResumingEqualsOneRun) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Random random(seed, 0);
    const Schedule schedule = random_schedule(random);
    const auto whole = run_job(listing_job(schedule, 1), no_progress).findings;
    ASSERT_EQ(whole.tally.size(), schedule.boards());

    for (std::uint64_t stop = 0; stop < schedule.blocks(); ++stop) {
      const ScratchFolder folder;
      std::vector<std::uint64_t> logged;
      const auto run = [&](std::uint64_t bad) {
        Job job = listing_job(schedule, random.between(1, 4), bad);
        job.checkpoint = folder.path() / "checkpoint";
        job.on_passed = [&](const ItemBlock& block) { append(logged, block.tally.seen); };
        return run_job(job, no_progress);
      };
      const std::uint64_t bad = schedule.block(stop).end() - 1;
      const auto stopped = run(bad).findings;
      ASSERT_TRUE(stopped.verdict().is_fail());
      ASSERT_EQ(stopped.failures.at(0).index(), bad);

      const auto resumed = run(endless);
      ASSERT_EQ(resumed.resumed, stop > 0);
      ASSERT_TRUE(resumed.findings.verdict().is_pass());
      ASSERT_EQ(resumed.findings.tally.seen, whole.tally.seen) << seed << " " << stop;
      ASSERT_EQ(logged, whole.tally.seen);
    }
  }
}

TEST(Jobs, ABlockWhoseLogCannotBeWrittenIsNeverCounted) {
  const ScratchFolder folder;
  Job job = listing_job({{0, 50}, 10}, 2);
  job.checkpoint = folder.path() / "checkpoint";
  job.on_passed = [](const ItemBlock& block) {
    if (block.tally.seen[0] == 20) throw Error("the disk is full");
  };
  EXPECT_THROW(run_job(job, no_progress), Error);
  EXPECT_LE(count_in(parse_object(read_file(job.checkpoint)), "blocks"), 2U);
}

TEST(Jobs, NothingIsSavedIfTheStartForbidsIt) {
  const ScratchFolder folder;
  Job job = listing_job({{0, 50}, 10}, 1);
  job.checkpoint = folder.path() / "checkpoint";
  job.on_start = [](const Items&) { return false; };
  EXPECT_TRUE(run_job(job, no_progress).findings.complete);
  EXPECT_FALSE(fs::exists(job.checkpoint));
}

}  // namespace
}  // namespace shisen
