// The search for the first wrong commit. Each commit's solution is a built-in one.

#include "tools/gate/regression/bisect_wrong.hpp"

#include <gmock/gmock.h>

#include "tools/runner/load.hpp"

namespace shisen {
namespace {

class BisectWrong : public testing::Test {
 protected:
  // Commits 0 to 64. One with no name does not build.
  WrongBisection search(const std::function<std::string(int)>& solver_at) {
    std::vector<Revision> commits;
    for (int number = 0; number <= 64; ++number) commits.push_back({std::to_string(number)});
    builds_ = 0;
    const auto load = [&](const Revision& revision) {
      ++builds_;
      const std::string name = solver_at(std::stoi(revision.commit));
      if (name.empty()) throw Error("it does not compile");
      return load_submission(SolutionName::parse(name), {}, judge_rules, {});
    };
    return bisect_wrong(commits, load, {.plan = CheckPlan::quick}, no_progress);
  }

  static std::string culprit_of(const WrongBisection& result) {
    return result.culprit.value_or(Revision{"none"}).commit;
  }

  int builds() const { return builds_; }

 private:
  int builds_ = 0;
};

TEST_F(BisectWrong, NamesTheFirstWrongCommitInAboutSevenBuilds) {
  for (const int first : {1, 23, 64}) {
    const auto result = search([&](int at) { return at < first ? "bitmask" : "one-pass"; });
    EXPECT_EQ(culprit_of(result), std::to_string(first));
    EXPECT_EQ(result.verdict().name(), "fail");
    EXPECT_EQ(result.failures.size(), 1U);
    EXPECT_EQ(builds(), first == 1 ? 8 : 7);
  }
}

TEST_F(BisectWrong, PassesOnlyIfTheLastCommitIsRight) {
  EXPECT_TRUE(search([](int at) { return at == 9 ? "one-pass" : "bitmask"; }).verdict().is_pass());
  EXPECT_EQ(builds(), 1);
  EXPECT_THROW(search([](int at) { return at == 64 ? "" : "bitmask"; }), Error);
}

TEST_F(BisectWrong, SkipsCommitsThatDoNotBuildAndNeverGuessesAmongThem) {
  const auto with_broken = [&](int broken) {
    return search([=](int at) -> std::string {
      if (at == broken) return "";
      return at < 40 ? "bitmask" : "one-pass";
    });
  };
  EXPECT_EQ(culprit_of(with_broken(32)), "40");
  const WrongBisection hidden = with_broken(39);
  EXPECT_EQ(hidden.verdict().name(), "incomplete");
  EXPECT_EQ(hidden.candidates.size(), 2U);
  EXPECT_EQ(hidden.skipped.size(), 1U);
}

TEST_F(BisectWrong, BlamesNoCommitIfTheStartIsWrongToo) {
  const WrongBisection result = search([](int) { return "one-pass"; });
  EXPECT_EQ(result.verdict().name(), "incomplete");
  EXPECT_THAT(result.obstacle, testing::HasSubstr("it is wrong too"));
}

TEST_F(BisectWrong, FollowsAnEarlierFaultThatTheReplayDoesNotShow) {
  const WrongBisection result = search([](int at) -> std::string {
    if (at < 10) return "bitmask";
    return at < 50 ? "one-pass" : "never-impossible";
  });
  EXPECT_EQ(culprit_of(result), "10");
}

}  // namespace
}  // namespace shisen
