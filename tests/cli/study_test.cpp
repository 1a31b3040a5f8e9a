#include "study/sweep.hpp"
#include "tests/support/program.hpp"

namespace shisen {
namespace {

using Study = ProgramTest;

TEST_F(Study, ASolverIsRefusedRulesThatItLacks) {
  expect_refusal({"fuzz", "bitmask", "--bends", "2"}, "bitmask does not support");
  expect_refusal({"fuzz", "--copies", "4"}, "no built-in solver is exact");
  expect_refusal({"fuzz", "--bends", "3"}, "--bends");
  expect_refusal({"fuzz", "--copies", "3"}, "--copies");
}

TEST_F(Study, OtherRulesGoThroughFuzzBenchAndExplanations) {
  EXPECT_EQ(shisen({"fuzz", "--bends", "2", "--ring", "--count", "300"}).code, 0);
  EXPECT_EQ(shisen({"fuzz", "greedy", "--copies", "4", "--count", "3000", "--seed", "1"}).code, 1);
  EXPECT_EQ(shisen({"bench", "--bends", "2", "--sets", "walled-10", "--min-time", "0.001"}).code,
            0);
  EXPECT_THAT(shell("echo 'A*A' | \"$shisen\" solve --bends 2 --ring --explain").out,
              HasSubstr("+---+\n    A * A"));
  EXPECT_EQ(shell("echo BBABBA | \"$shisen\" solve --copies 4").out, "BAB\n");
  EXPECT_EQ(shell("printf '.AA/A*A\\nA*A' | \"$shisen\" solve --copies 4 --clearable").out,
            "CLEARABLE\nIMPOSSIBLE\n");
}

TEST_F(Study, OrdersPrintsCountsAndLists) {
  write("boards.txt", "BA/BA\nAB/BA\n");
  EXPECT_EQ(shisen({"orders", "boards.txt", "--list", "5"}).out, "2\nAB\nBA\n0\n");
  EXPECT_EQ(shisen({"orders", "boards.txt", "--json"}).json()["results"][0]["orders"], "2");
  EXPECT_EQ(shisen({"orders", "boards.txt", "--bends", "2", "--node-budget", "1"}).code, 3);
}

TEST_F(Study, RefuteFindsWhereGreedyFirstLosesOrSaysHowFarItLooked) {
  const Result found = shisen({"study", "refute", "greedy", "--copies", "4", "--json"});
  EXPECT_EQ(found.code, 1);
  EXPECT_EQ(found.json()["right_up_to_cells"], 5);
  EXPECT_EQ(found.failure()["calls"][0], Json::array({"AA.", "A*A"}));
  EXPECT_EQ(found.failure()["expected"], "AA");
  EXPECT_EQ(found.failure()["actual"], "IMPOSSIBLE");
  const Result none = shisen({"study", "refute", "greedy", "--max-cells", "6"});
  EXPECT_EQ(none.code, 0);
  EXPECT_THAT(none.out, HasSubstr("every board of up to 6 cells"));
  EXPECT_EQ(shisen({"study", "refute", "--duration", "1e-9"}).code, 3);
}

TEST_F(Study, ASweepIsReproducibleAndCoversItsRanges) {
  const std::string sweep =
      "\"$shisen\" study sweep --rows 1 --cols 2:3 --pairs 1,2 --wall-share 0:1:0.5 --seed 1 "
      "--json";
  const Result result = shell(sweep + " --jobs 1 --csv out.csv");
  EXPECT_EQ(result.out, shell(sweep + " --jobs 3").out);
  const Json json = result.json();
  EXPECT_EQ(json["skipped"].size(), 6U);
  ASSERT_EQ(json["results"].size(), 6U);
  // Of AA*, *AA and A*A, two can be cleared.
  EXPECT_LT(json["results"][5]["share_low"], 2.0 / 3);
  EXPECT_GT(json["results"][5]["share_high"], 2.0 / 3);
  EXPECT_THAT(read("out.csv"), HasSubstr("\n1,2,1,0.0,1,false,2,1000,1000,0,1.0,"));
  for (const char* range : {"9:4", "1:9:0", "1:2:3:4", "1,,2"}) {
    expect_refusal({"study", "sweep", "--rows", range}, "--rows");
  }
}

TEST(ChainDepth, CountsRoundsOfFreePairs) {
  EXPECT_EQ(chain_depth(board_of("ABC/ABC"), judge_rules), 1);
  EXPECT_EQ(chain_depth(board_of("ABCCBADD"), judge_rules), 3);
  EXPECT_EQ(chain_depth(board_of("AB/BA"), judge_rules), std::nullopt);
}

TEST_F(Study, LetterCaseMattersAbove26Kinds) {
  write("boards.txt",
        "aAAa\n\nTest/Test\n\nAaab\nAccb\n\n{\"board\": [\"zz\"], \"answer\": \"z\"}\n");
  EXPECT_EQ(shisen({"solve", "boards.txt", "--kinds", "52"}).out, "Aa\nTest\nAabc\nz\n");
  EXPECT_EQ(shell(R"(echo '["aB", "Ba"], "impossible"' | "$shisen" solve --kinds 52)").code, 0);
  expect_refusal({"solve", "boards.txt"}, "mixed letter case");
  expect_refusal({"solve", "boards.txt", "--kinds", "36"}, "with 36 kinds, the last letter is j");
  expect_refusal({"fuzz", "bitmask", "--kinds", "27"}, "bitmask does not support");
  EXPECT_THAT(shell("echo aAAa | \"$shisen\" solve --kinds 27 --explain").out,
              HasSubstr("a-----a"));
  EXPECT_EQ(shisen({"check", "greedy", "--kinds", "52", "--plan", "quick"}).code, 0);
}

TEST_F(Study, GravityGoesThroughEveryCommand) {
  write("board.txt", "FTT/HHF");
  const std::string drawn = shisen({"solve", "board.txt", "--gravity", "--explain"}).out;
  EXPECT_TRUE(drawn.starts_with("HTF\n")) << drawn;
  EXPECT_THAT(drawn, HasSubstr("F---F"));
  EXPECT_EQ(shisen({"orders", "board.txt", "--gravity", "--list", "9"}).out, "3\nHTF\nTFH\nTHF\n");
  EXPECT_EQ(shisen({"fuzz", "greedy", "--gravity", "--count", "5000", "--seed", "1"}).code, 1);
  EXPECT_EQ(shisen({"exhaust", "greedy", "--gravity", "--rows", "2", "--cols", "2"}).code, 0);
  EXPECT_EQ(shisen({"study", "sweep", "--gravity", "--rows", "3", "--count", "9", "--json"})
                .json()["results"][0]["gravity"],
            true);
  expect_refusal({"solve", "board.txt", "--gravity", "--solver", "bitmask"}, "gravity");
}

TEST_F(Study, HardestReachesTheWorstCaseAndSavesIt) {
  const Result result =
      shisen({"study", "hardest", "restart", "--cost", "checks", "--rows", "8", "--cols", "8",
              "--pairs", "6", "--steps", "20", "--seed", "1", "--out", "worst.txt", "--json"});
  EXPECT_EQ(result.json()["results"][0]["cost"], 6 + 5 + 4 + 3 + 2 + 1);
  EXPECT_EQ(shisen({"solve", "worst.txt"}).code, 0);
  EXPECT_EQ(
      shisen({"study", "hardest", "one-pass", "--rows", "8", "--cols", "8", "--steps", "1"}).code,
      1);
}

TEST_F(Study, HardestShowsAPythonProcessNoBoardTwice) {
  write("a.py",
        "seen = set()\n" + python_with("assert tuple(board) not in seen; seen.add(tuple(board))"));
  const Result result = shisen(
      {"study", "hardest", "a.py", "--rows=2", "--cols=3", "--pairs=1", "--steps=3", "--seed=1"});
  EXPECT_EQ(result.code, 0) << result;
}

}  // namespace
}  // namespace shisen
