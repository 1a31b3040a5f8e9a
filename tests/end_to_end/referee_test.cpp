// The referee. tests/planted builds copies of shisen whose tuned oracle has a fault.

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

class Referee : public ProgramTest {
 protected:
  void expect_own_error(Strings words) const {
    words.insert(words.begin(), SHISEN_PLANTED);
    const Result result = run(words);
    EXPECT_EQ(result.code, 2) << result;
    EXPECT_THAT(result.err, HasSubstr("this is a bug in shisen")) << result;
    EXPECT_THAT(result.out, testing::AllOf(Not(HasSubstr("FAIL")), Not(HasSubstr("PASS"))));
    EXPECT_FALSE(fs::exists(path("shisen-failures")));
  }
};

// The faulty oracle agrees with itself, so only the sample can show the fault.
TEST_F(Referee, AFaultyOracleGivesNoFalsePass) {
  expect_own_error(
      {"fuzz", "oracle", "--rows", "4", "--cols", "4", "--count", "200000", "--seed", "1"});
  expect_own_error({"exhaust", "oracle", "--rows", "3", "--cols", "3"});
  expect_own_error({"check", "oracle", "--seed", "1"});
}

TEST_F(Referee, AFaultyOracleBlamesNoRightCode) {
  // These boards come after the first few, which are always in the sample.
  expect_own_error({"fuzz", "bitmask", "--seed", "1", "--index", "100", "--count", "300"});
  expect_own_error({"exhaust", "bitmask", "--rows", "3", "--cols", "2"});
  expect_own_error({"check", "bitmask", "--seed", "1"});
  expect_own_error({"bench", "bitmask", "--rows", "4", "--family", "uniform", "--samples", "1"});
  expect_own_error({"suite", "--seed", "1"});
  expect_own_error({"export", "tests"});
  write("given.jsonl", R"({"board": ["A", "*", "A"], "answer": "IMPOSSIBLE"})");
  expect_own_error({"solve", "given.jsonl", "--solver", "oracle"});
}

TEST_F(Referee, AMistakeThatTheOracleSharesWithTheSolverGivesNoFalsePass) {
  const Result result = run({SHISEN_PLANTED_TWICE, "fuzz", "bitmask", "--seed", "1"});
  EXPECT_EQ(result.code, 2) << result;
  EXPECT_THAT(result.err, testing::ContainsRegex("a bug in shisen.*the checker rejects"));
  EXPECT_THAT(result.out, Not(HasSubstr("PASS")));
}

TEST_F(Referee, EachCrossCheckSaysHowManyBoardsWereRefereed) {
  for (Strings words : {Strings{"fuzz", "bitmask", "--count", "20000", "--seed", "1"},
                        Strings{"exhaust", "bitmask", "--rows", "2", "--cols", "4"},
                        Strings{"check", "bitmask", "--plan", "quick", "--seed", "1"}}) {
    words.emplace_back("--json");
    const Json json = shisen(words).json();
    EXPECT_EQ(json["verdict"], "pass");
    const double by_search = json["by_search"];
    const double sampled = json["refereed"].get<double>() - json["by_proof"].get<double>();
    EXPECT_NEAR(sampled / by_search, 1.0 / 16, 0.01) << words[0];
  }
}

TEST_F(Referee, ThePlainOracleIsASolutionThatGetsNoBlameForGivingUp) {
  EXPECT_EQ(shisen({"exhaust", "plain-oracle", "--rows", "2", "--cols", "3"}).code, 0);
  // Twelve free pairs, and one that is walled in.
  write("hard.txt", "AABBCCDDEEFFGGHHIIJJKKLLZ*Z");
  EXPECT_EQ(shisen({"fuzz", "plain-oracle", "--boards", "hard.txt"}).code, 3);
  // Under a sanitizer, its steps may take longer than the usual limit.
  const Result timed = shisen(
      {"bench", "plain-oracle", "--boards", "hard.txt", "--samples", "1", "--call-timeout", "250"});
  EXPECT_EQ(timed.code, 3) << timed;
  EXPECT_THAT(timed.out, HasSubstr("it cannot decide these boards"));
}

}  // namespace
}  // namespace shisen
