#include "tests/support/program.hpp"

namespace shisen {
namespace {

using CheckCommand = ProgramTest;

TEST_F(CheckCommand, ACorrectSolutionMeetsEveryStage) {
  write("my.cpp", correct_source("correct.cpp"));
  write("mine.txt", "AA\n\nB*B\n");
  const Result result = shisen({"check", "my.cpp", "--boards", "mine.txt", "--json"});
  ASSERT_EQ(result.code, 0) << result;
  const Json json = result.json();
  Words names;
  for (const Json& stage : json["stages"]) {
    names.push_back(stage["name"]);
    EXPECT_GE(stage["boards"], stage["minimum"]);
  }
  EXPECT_THAT(names, testing::ElementsAre("examples", "own", "saved", "small", "mix", "limits"));
  EXPECT_EQ(json["stages"][1]["boards"], 2);
  EXPECT_EQ(json["stages"][3]["total"], 136064);
  EXPECT_FALSE(json["slowest"]["board"].empty());
  EXPECT_EQ(std::distance(fs::directory_iterator(path("")), {}), 2);
}

TEST_F(CheckCommand, ARunCutShortOfAMinimumIsIncomplete) {
  write("slow.py", python_with("import time; time.sleep(0.01)"));
  const Result result = shisen({"check", "slow.py", "--duration", "0.3"});
  EXPECT_EQ(result.code, 3) << result;
  EXPECT_THAT(result.out, HasSubstr("INCOMPLETE"));
}

TEST_F(CheckCommand, AWrongSolutionIsShrunkExplainedSavedAndReplayed) {
  write("my.cpp", replaced(correct_source("correct.cpp"), "letter = 'A' - 1;", ""));
  const Result first = shisen({"check", "my.cpp"});
  EXPECT_EQ(first.code, 1);
  for (const char* part :
       {"Expected: \"BA\"", "Actual:   \"IMPOSSIBLE\"", "gave up while a move remained",
        "like the fault one-pass", "solution(", "Saved in shisen-failures/"}) {
    EXPECT_THAT(first.out, HasSubstr(part));
  }
  EXPECT_EQ(shell("\"$shisen\" solve shisen-failures/*").out, "BA\n");
  EXPECT_THAT(shisen({"check", "backtracks", "--no-save", "--duration", "1e-9"}).out,
              HasSubstr("1 failure replayed"));
}

TEST_F(CheckCommand, SavedCallsAreReplayedTogetherBeforeTheRandomStages) {
  ASSERT_EQ(shisen({"check", "stamp-wraps", "--failures", "kept"}).code, 1);
  const Json again = shisen({"check", "stamp-wraps", "--failures", "kept", "--json"}).json();
  EXPECT_EQ(again["stages"][1]["name"], "saved");
  EXPECT_EQ(again["stages"][1]["status"], "failed");
  EXPECT_EQ(again["stages"][2]["status"], "not run");
  write("kept/broken.txt", "A");
  expect_refusal({"check", "bitmask", "--failures", "kept"}, "broken.txt: line 1");
}

TEST_F(CheckCommand, NoSaveLeavesNothingBehind) {
  EXPECT_EQ(shisen({"check", "one-pass", "--no-save"}).code, 1);
  EXPECT_TRUE(fs::is_empty(path("")));
}

TEST_F(CheckCommand, ALeakInARealProgramIsTwoCalls) {
  write("my.cpp",
        replaced(correct_source("correct.cpp"), "std::vector<std::vector<Spot>> spots(128);",
                 "static std::vector<std::vector<Spot>> spots(128);"));
  const Json failure = shisen({"check", "my.cpp", "--json"}).failure();
  EXPECT_EQ(failure["kind"], "state-leak");
  EXPECT_EQ(failure["calls"].size(), 2U);
}

TEST_F(CheckCommand, WhatASolutionReturnsStaysText) {
  write("evil.py", python_with(R"(return "\x1b[2J</script><img src=x>")"));
  const Result result = shisen({"check", "evil.py", "--html", "why.html"});
  EXPECT_THAT(result.out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(result.out, HasSubstr("\\x1b[2J"));
  EXPECT_THAT(read("why.html"), Not(HasSubstr("<img")));
}

TEST_F(CheckCommand, ThePublishedPeersPass) {
  const fs::path peers = tests_path("../../shared/peers");
  if (!fs::exists(peers)) GTEST_SKIP() << "the published solutions are not part of the project";
  const Result result = shisen({"fuzz", peers / "ordered_map.cpp", peers / "restart.java",
                                peers / "rounds.java", "--count", "200", "--seed", "1"});
  EXPECT_EQ(result.code, 0) << result;
}

TEST_F(CheckCommand, ExportWritesPairsOfFilesAndNeverOverwrites) {
  ASSERT_EQ(shisen({"export", "test"}).code, 0);
  EXPECT_EQ(read("test/01-example.in"), "3 3\nDBA\nC*A\nCDB\n");
  EXPECT_EQ(shell("\"$shisen\" solve test/*.in").out, shell("cat test/*.out").out);
  write("test/01-example.out", "mine");
  expect_refusal({"export", "test"}, "not an empty folder");
  EXPECT_EQ(read("test/01-example.out"), "mine");
}

TEST_F(CheckCommand, ScoreCountsBoardsForEachFaultAndFamily) {
  const Json score =
      shisen({"score", "--count", "10", "--seeds", "1", "--json"}).json()["boards_to_catch"];
  EXPECT_EQ(score["never-impossible"]["deadlock"], 1);
  EXPECT_EQ(score["never-impossible"]["solvable"], nullptr);
}

}  // namespace
}  // namespace shisen
