// The live gate and the search, on solutions whose clocks are made up.

#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "bench/regression/bisect.hpp"
#include "tests/support/cases.hpp"

namespace shisen {
namespace {

// Each process is off by up to 10%. A board that it has seen before takes no time.
class ClockedSession final : public Session {
 public:
  ClockedSession(double seconds, bool is_wrong) : is_wrong_(is_wrong) {
    static Random luck(1, 0);
    seconds_ = seconds * std::exp(luck.between(-100, 100) / 1000.0);
  }

  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    for (const Board& board : boards) {
      const double seconds = seen_.insert(board.rows).second ? seconds_ : 1e-12;
      if (!handle({.text = is_wrong_ ? "?" : to_string(right_answer(board)), .seconds = seconds}))
        return;
    }
  }

 private:
  double seconds_ = 0;
  bool is_wrong_;
  std::set<Rows> seen_;
};

Submission clocked(double microseconds, bool is_wrong = false) {
  return {"clocked", "", [=](const SessionOptions&) {
            return std::make_unique<ClockedSession>(microseconds * 1e-6, is_wrong);
          }};
}

class Gate : public testing::Test {
 protected:
  Comparison compare(double before, double after) const {
    const ComparedPair pair{"", clocked(before), clocked(after)};
    return compare_live({&pair, 1}, sets_, {.threshold = 0.03, .seconds = HUGE_VAL}, no_progress)
        .rows.at(0);
  }

  // A time of 0 does not build, and one below 0 is wrong.
  Bisection search(const std::function<double(int)>& time_of) const {
    std::vector<Revision> commits;
    for (int number = 0; number <= 64; ++number) commits.push_back({std::to_string(number)});
    const auto load = [&](const Revision& revision) {
      const double time = time_of(std::stoi(revision.commit));
      if (time == 0) throw Error("it does not compile");
      return clocked(std::abs(time), time < 0);
    };
    return bisect(commits, load, sets_, {.seconds = HUGE_VAL}, no_progress);
  }

  static std::string culprit_of(const Bisection& result) {
    return result.culprit.value_or(Revision{"none"}).commit;
  }

 private:
  std::vector<BoardSet> sets_{
      make_set("few", random_boards({"solvable", 1, {3, 4, 3}}, 4), judge_rules)};
};

TEST_F(Gate, CatchesASmallSlowdownInNoiseAndCallsEqualsTheSame) {
  EXPECT_EQ(compare(1, 1).change, Change::same);
  const Comparison row = compare(1, 1.08);
  EXPECT_EQ(row.change, Change::slower);
  EXPECT_NEAR(geometric_mean(row.new_samples) / geometric_mean(row.old_samples), row.ratio.estimate,
              1e-9);
}

TEST_F(Gate, NeverTimesABoardThatTheProcessHasSeen) {
  EXPECT_THAT(compare(1, 1).old_samples, testing::Each(testing::Gt(0.9e-6)));
}

TEST_F(Gate, BisectNamesTheFirstStepEvenBeforeALargerOne) {
  for (const int step : {1, 23, 64}) {
    EXPECT_EQ(culprit_of(search([&](int at) { return at < step ? 1 : 1.1; })),
              std::to_string(step));
  }
  EXPECT_EQ(culprit_of(search([](int at) { return (at < 9 ? 1 : 1.1) * (at < 40 ? 1 : 3); })), "9");
}

TEST_F(Gate, BisectSkipsCommitsThatDoNotBuildOrAreWrong) {
  const Bisection result = search([](int at) {
    if (at == 32 || at == 33) return 32.0 - at;
    return at < 40 ? 1 : 1.2;
  });
  EXPECT_EQ(culprit_of(result), "40");
  EXPECT_EQ(result.skipped.size(), 2U);
  EXPECT_THROW(search([](int at) { return at == 64 ? -1 : 1; }), Error);
}

TEST_F(Gate, BisectBlamesNoCommitThatItCannotConfirm) {
  EXPECT_TRUE(search([](int) { return 1; }).verdict().is_pass());
  const Bisection hidden = search([](int at) { return (at < 20 ? 1 : 1.2) * (at == 19 ? 0 : 1); });
  EXPECT_EQ(hidden.verdict().name(), "incomplete");
  EXPECT_EQ(hidden.candidates.size(), 2U);
  EXPECT_EQ(search([](int at) { return std::pow(1.003, at); }).verdict().name(), "incomplete");
}

}  // namespace
}  // namespace shisen
