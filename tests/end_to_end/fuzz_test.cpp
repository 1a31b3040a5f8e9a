#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

using Fuzz = ProgramTest;

TEST_F(Fuzz, GivesTheSameJsonAtAnyJobs) {
  const Result alone = shisen({"fuzz", "--seed", "1", "--count", "1000", "--jobs", "1", "--json"});
  EXPECT_EQ(alone.code, 0);
  EXPECT_EQ(alone.err, "");
  EXPECT_EQ(alone.json()["verdict"], "pass");
  EXPECT_EQ(alone.json()["boards"], 1000);
  EXPECT_EQ(shisen({"fuzz", "--seed", "1", "--count", "1000", "--jobs", "5", "--json"}).out,
            alone.out);
}

TEST_F(Fuzz, CatchesAWrongSolverAndItsReplayCommandWorks) {
  for (const std::string fault : {"two-bends", "globals-survive", "stamp-wraps"}) {
    const Result found = shisen({"fuzz", fault, "--seed", "2", "--rows", "5", "--json"});
    ASSERT_EQ(found.code, 1) << found;
    EXPECT_EQ(found.json()["verdict"], "fail");
    const Result replayed =
        shell(replaced(found.failure()["replay"], "shisen", "\"$shisen\"") + " --json");
    EXPECT_EQ(replayed.code, 1) << replayed;
    EXPECT_EQ(replayed.failure()["first_seen"], found.failure()["first_seen"]);
    EXPECT_EQ(replayed.failure()["calls"], found.failure()["calls"]);
  }
}

TEST_F(Fuzz, BoardsFromAPipeAreNotNeededForTheReplay) {
  write("boards", "AA\n\nAA\n\n*.A/A.*\n");
  for (const std::string command :
       {"cat boards | \"$shisen\" fuzz two-bends --boards - --no-save",
        "cat boards | \"$shisen\" fuzz answer-survives --boards /dev/fd/0 --no-save",
        "\"$shisen\" fuzz two-bends --boards /dev/stdin < boards"}) {
    const Result found = shell(command + " --json");
    ASSERT_EQ(found.code, 1) << found;
    const Result replayed =
        shell(replaced(found.failure()["replay"], "shisen check", "\"$shisen\" check") + " --json");
    EXPECT_EQ(replayed.failure()["calls"], found.failure()["calls"]) << replayed;
  }
}

TEST_F(Fuzz, OnlyWhatTheJudgeCouldRunIsOfferedAsATestCase) {
  write("board", "A" + std::string(148, '.') + "A");
  const std::string wide = shisen({"fuzz", "byte-length", "--boards=board"}).out;
  EXPECT_THAT(wide,
              HasSubstr("The judge cannot run this case: the judge's boards are at most 100x100, "
                        "and this one is 1x129"));
  EXPECT_THAT(wide, Not(HasSubstr("As a test case")));
  const std::string other_rules = shisen({"check", "greedy", "--copies", "4"}).out;
  EXPECT_THAT(other_rules, HasSubstr("the judge does not play by these rules"));
  EXPECT_THAT(other_rules, testing::ContainsRegex("shrunk from|simplified"));
}

TEST_F(Fuzz, TheTestCasesOfALeakAreAllItsCalls) {
  const std::string report = shisen({"fuzz", "answer-survives", "--seed", "1"}).out;
  EXPECT_THAT(
      report,
      HasSubstr("(m, n, board, answer):\n    1, 2, [\"AA\"], \"A\"\n    1, 2, [\"AA\"], \"A\"\n"));
  EXPECT_THAT(shisen({"fuzz", "stamp-wraps", "--seed", "1"}).out,
              HasSubstr("answer):\n    (256 times:)"));
}

TEST_F(Fuzz, GoesOnFromACheckpointOfTheSameBoardsOnly) {
  const Strings run{"fuzz", "bitmask", "--count=500", "--checkpoint=ckpt", "--json", "--seed=1"};
  const Result first = shisen(run);
  const Result again = shisen(run);
  EXPECT_THAT(again.err, HasSubstr("going on from the checkpoint, after 500 boards"));
  EXPECT_EQ(again.out, first.out);
  expect_refusal({run.begin(), run.end() - 1}, "needs --seed");
  expect_refusal({"fuzz", "bitmask", "--count=500", "--checkpoint=ckpt", "--seed=2"},
                 "from another run");
}

TEST_F(Fuzz, UndecidedBoardsAreNoPass) {
  const Result result = shisen({"fuzz", "bitmask", "--family", "deadlock", "--pairs", "20",
                                "--count", "20", "--no-proofs", "--node-budget", "10", "--json"});
  EXPECT_EQ(result.code, 3);
  EXPECT_EQ(result.json()["verdict"], "incomplete");
  EXPECT_EQ(result.json()["undecided"], 20);
}

TEST_F(Fuzz, TakesTheBoardsOfAFile) {
  const Result result = shisen({"fuzz", "--boards", tests_path("cases/boards.jsonl"), "--json"});
  EXPECT_EQ(result.code, 0);
  EXPECT_EQ(result.json()["boards"], 28);
  write("bad.txt", "AA\n\nB\n");
  expect_refusal({"fuzz", "--boards", "bad.txt"}, "bad.txt: line 3");
}

}  // namespace
}  // namespace shisen
