// `exhaust --pieces`, `study census`, and the one as a check on the other.

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

using Exact = ProgramTest;

TEST_F(Exact, TheShardsOfPiecesAddUpAndACheckpointBelongsToItsPieces) {
  for (const std::string shard : {"0", "1"}) {
    write(shard + ".json",
          shisen({"exhaust", "bitmask", "--pieces", "4", "--stretch", "20x70", "--shard",
                  shard + "/2", "--checkpoint", shard + ".ckpt", "--json"})
              .out);
  }
  const Json merged = shisen({"merge", "0.json", "1.json", "--json"}).json();
  EXPECT_EQ(merged["verdict"], "pass");
  EXPECT_EQ(merged["boards"], 2428);
  EXPECT_EQ(merged["solvable"], 2360);
  expect_refusal({"exhaust", "bitmask", "--pieces", "3", "--stretch", "20x70", "--shard", "0/2",
                  "--checkpoint", "0.ckpt"},
                 "from another run");
}

// Two pairs in general position need 4x4, and with a wall 5x5.
TEST_F(Exact, PiecesReachWhatNoEnumeratedSizeDoes) {
  const std::string listener = R"(cmd:tee -a seen.log | "$shisen" solve)";
  EXPECT_EQ(shisen({"exhaust", listener, "--pieces=5", "--shard=0/16", "--jobs=1"}).code, 0);
  EXPECT_TRUE(contains(read("seen.log"), "\n5 5\n"));
  EXPECT_EQ(shisen({"exhaust", "through-walls", "--pieces=5", "--no-save"}).code, 1);
}

TEST_F(Exact, PiecesAreRefusedWhereTheyWouldNotStandForLargerBoards) {
  expect_refusal({"exhaust", "greedy", "--pieces", "3", "--bends", "2"}, "could change the answer");
  expect_refusal({"exhaust", "greedy", "--pieces", "3", "--gravity"}, "could change the answer");
  expect_refusal({"exhaust", "--pieces", "5", "--stretch", "4x100"}, "cannot be stretched");
  expect_refusal({"exhaust", "--pieces", "5", "--rows", "3"}, "cannot be used together");
}

TEST_F(Exact, ACensusHasItsCountsAsDecimalStrings) {
  const Strings command{"study", "census", "--rows", "1:2",   "--cols",
                        "1,3",   "--csv",  "c.csv",  "--json"};
  const Json last = shisen(command).json()["results"].back();
  EXPECT_EQ(last, (Json{{"rows", 2},
                        {"cols", 3},
                        {"pairs", 3},
                        {"layouts", "15"},
                        {"solvable_layouts", "10"},
                        {"boards", "90"},
                        {"solvable", "60"},
                        {"share", 10.0 / 15}}));
  EXPECT_EQ(shisen(command).code, 0) << "its own table may be replaced";
  expect_refusal({"study", "census", "--rows", "2,6"}, "6x6 is out of reach");
}

TEST_F(Exact, TheCensusConfirmsAWholeRunAndExposesAFaultThatTheRefereeMissed) {
  Strings command{"exhaust", "oracle", "--rows", "3", "--cols", "1", "--json"};
  EXPECT_EQ(shisen(command).json()["confirmed_by_census"], true);
  EXPECT_EQ(shisen({"exhaust", "oracle", "--rows", "3", "--cols", "2", "--shard", "0/2", "--json"})
                .json()["confirmed_by_census"],
            false);
  const Result planted = run({SHISEN_PLANTED, "exhaust", "oracle", "--rows", "4", "--cols", "1"});
  EXPECT_EQ(planted.code, 2) << planted;
  EXPECT_THAT(planted.err, HasSubstr("but the census has 21 of 30"));
}

}  // namespace
}  // namespace shisen
