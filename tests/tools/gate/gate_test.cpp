// The live gate and the search, on solutions whose clocks are made up.

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "tests/helpers/cases.hpp"
#include "tools/gate/bench.hpp"
#include "tools/gate/regression/bisect.hpp"
#include "tools/gate/regression/compare.hpp"

namespace shisen {
namespace {

// Each process is off by up to 10%, and the machine's speed wanders from turn to turn.
struct SimulatedMachine {
  double wander = 0;  ///< The most that the logarithm of its speed moves in one turn.
  Random random{1, 0};
  double log_slowness = 0;

  double up_to(double size) { return size * random.between(-1000, 1000) / 1000; }
  double luck_of_process() { return std::exp(up_to(0.1)); }
  double slowness_in_next_turn() {
    log_slowness = std::clamp(log_slowness + up_to(wander), -0.5, 0.5);
    return std::exp(log_slowness);
  }
};

// A board that it has seen before takes no time.
class ClockedSession final : public Session {
 public:
  ClockedSession(SimulatedMachine& machine, double seconds, bool is_wrong)
      : machine_(&machine), seconds_(seconds * machine.luck_of_process()), is_wrong_(is_wrong) {}

  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    const double slowness = machine_->slowness_in_next_turn();
    for (const Board& board : boards) {
      const double seconds = seen_.insert(board.rows).second ? seconds_ * slowness : 1e-12;
      if (!handle({.text = is_wrong_ ? "?" : to_string(right_answer(board)), .seconds = seconds}))
        return;
    }
  }

 private:
  SimulatedMachine* machine_;
  double seconds_;
  bool is_wrong_;
  std::set<Rows> seen_;
};

class Gate : public testing::Test {
 protected:
  Submission clocked(double microseconds, bool is_wrong = false) {
    return {{"clocked", [=, this](const SessionOptions&) {
               return std::make_unique<ClockedSession>(machine_, microseconds * 1e-6, is_wrong);
             }}};
  }

  Comparison compare(double before, double after, double threshold = 0.03) {
    const ComparedPair pair{"", clocked(before), clocked(after)};
    const LiveOptions options{.threshold = threshold, .seconds = HUGE_VAL};
    return compare_live({&pair, 1}, sets_, options, no_progress).rows.at(0);
  }

  std::map<Change, int> verdicts_of_a_hundred(double slowdown, double wander) {
    std::map<Change, int> counts;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      machine_ = {wander, Random(seed, 0)};
      ++counts[compare(1, slowdown, default_threshold).change];
    }
    return counts;
  }

  // A time of 0 does not build, and one below 0 is wrong.
  Bisection search(const std::function<double(int)>& time_of) {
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
  SimulatedMachine machine_;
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

TEST_F(Gate, SeldomRaisesAFalseAlarmOrPassesARegression) {
  for (const double wander : {0.0, 0.1}) {
    SCOPED_TRACE(wander);
    auto of_equals = verdicts_of_a_hundred(1, wander);
    EXPECT_GE(of_equals[Change::same], 95);
    EXPECT_LE(of_equals[Change::slower], 1);
    EXPECT_GE(verdicts_of_a_hundred(1.1, wander)[Change::slower], 99);
  }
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

// A repository in which the subject of each commit is the time of its solution, or "broken".
class CommitRange : public Gate {
 protected:
  void SetUp() override {
    fs::current_path(repository_.path());
    run_git({"init", "-q"});
  }
  void TearDown() override { fs::current_path(first_folder_); }

  static void run_git(Strings words) {
    words.insert(words.begin(), {"-c", "user.name=test", "-c", "user.email=test@example.invalid"});
    output_of(git(".", words, {"GIT_CONFIG_GLOBAL=/dev/null"}));
  }
  static void commit(const std::string& subject) {
    run_git({"commit", "-q", "--allow-empty", "-m", subject});
  }

  Loader loader() {
    return {.solution = [this](const SolutionName& name) {
      const std::string subject = find_revision(name.revision).subject;
      if (subject == "broken") throw Error("it does not compile");
      return clocked(std::stod(subject));
    }};
  }

  SetChoice few_boards() const { return {.board_file = repository_.add("boards", "AA\n\nB.B\n")}; }

 private:
  fs::path first_folder_ = fs::current_path();
  ScratchFolder repository_;
};

TEST_F(CommitRange, BisectBlamesNoCommitForTheGainOfAnotherBranch) {
  commit("2");
  commit("1");
  run_git({"tag", "quick"});
  run_git({"checkout", "-q", "HEAD^"});
  commit("2.0");
  const Bisection result =
      run_bisect({"quick", "HEAD"}, loader().revisions_of("my.cpp"),
                 make_sets(few_boards(), judge_rules), {.seconds = HUGE_VAL}, no_progress);
  EXPECT_TRUE(result.is_across_fork);
  EXPECT_EQ(result.verdict().name(), "incomplete");
}

TEST_F(CommitRange, ASideThatFailsOnlyWhenItIsProfiledIsNamed) {
  const auto side = [&](const std::string& name, bool fails_late) {
    Submission submission = clocked(1);
    submission.name = name;
    submission.has_own_process = true;
    // Its answers are verified once before the timing, and once before the profile.
    submission.start = [=, this, checks = std::make_shared<int>()](const SessionOptions& options) {
      if (options.timing == Timing::each_call) ++*checks;
      return clocked(1, fails_late && *checks > 1).start(options);
    };
    return CompareSide{name, {.solution = [=](const SolutionName&) { return submission; }}};
  };
  const CompareOutcome outcome = run_compare({.old_side = side("old.cpp", false),
                                              .new_side = side("new.cpp", true),
                                              .sets = few_boards(),
                                              .explains = true},
                                             no_progress);
  EXPECT_EQ(outcome.verdict().name(), "fail");
  EXPECT_EQ(outcome.failures.at(0).solution, "new.cpp");
}

TEST_F(CommitRange, BenchSkipsABrokenCommitButIsIncompleteWithoutTheLast) {
  const BenchRequest request{
      .solutions = {"git:HEAD~2..HEAD:my.cpp"}, .sets = few_boards(), .seconds_per_sample = 1e-9};
  for (const char* subject : {"1", "broken", "2"}) commit(subject);
  const BenchOutcome whole = run_bench(request, loader(), no_progress);
  EXPECT_EQ(whole.result.measurements.size(), 1U);
  EXPECT_EQ(whole.result.verdict().name(), "pass");
  commit("broken");
  EXPECT_EQ(run_bench(request, loader(), no_progress).result.verdict().name(), "incomplete");
}

}  // namespace
}  // namespace shisen
