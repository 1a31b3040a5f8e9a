// `study deals` and `study play`.

#include <csignal>

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

class Deals : public ProgramTest {
 protected:
  Result study(const std::string& words) const { return shell("\"$shisen\" study " + words); }

  // Without the times, which differ from run to run.
  static Json counts_in(Json rows) {
    for (Json& row : rows) {
      for (const char* key : {"mean_seconds", "max_seconds", "slowest_index"}) row.erase(key);
    }
    return rows;
  }
};

TEST_F(Deals, TheShareOfTinyDealsIsTheExactOne) {
  // Of the three ways to pair the cells of 2x2, only the diagonals are impossible.
  const Json row =
      study("deals --rows 2 --cols 2 --copies 2 --no-ring --seed 1 --count 3000 --json")
          .json()["results"][0];
  EXPECT_LT(row["share_low"], 2.0 / 3);
  EXPECT_GT(row["share_high"], 2.0 / 3);
  EXPECT_EQ(row["confirmed"], 3000 - row["clearable"].get<int>());
}

TEST_F(Deals, EachRowOfTheClassicDealCanBeReplayed) {
  const Result result =
      study("deals --rows 8 --cols 18 --ring --count 20 --seed 1 --each each.csv --json");
  EXPECT_EQ(result.code, 0) << result;
  EXPECT_EQ(result.json()["results"][0]["kinds"], 36);
  EXPECT_EQ(
      shisen({"solve", "each.csv", "--clearable", "--rules", "classic"}).out,
      shell("tail -n +2 each.csv | cut -d'\"' -f4 | sed s/cleared/clearable/ | tr a-z A-Z").out);
  EXPECT_EQ(std::ranges::count(read("each.csv"), '\n'), 21);
  const Result seventh = shisen({"generate", "--rules=classic", "--family=uniform@1", "--rows=8",
                                 "--cols=18", "--pairs=72", "--seed=1", "--index=7"});
  EXPECT_THAT(read("each.csv"),
              HasSubstr(fmt::format("8,18,7,\"{}/", split(seventh.out, '\n').at(1))));
  expect_refusal({"study", "deals", "--rows", "3", "--cols", "3"}, "an even number of cells");
  expect_refusal({"study", "deals", "--rows", "10", "--cols", "22"}, "needs 55 kinds");
  expect_refusal({"study", "deals", "--kinds", "11"}, "needs 12 kinds");
  expect_refusal({"study", "deals", "--each", "x", "--checkpoint", "./x"}, "would write over");
}

TEST_F(Deals, TheBoardsOfAFileAreStudiedAsTheDealsThatTheyWere) {
  const std::string play = "play safe greedy --no-ring --seed 3 --json ";
  const Json drawn = study(play + "--rows 4 --cols 4,6 --count 40 --each each.csv").json();
  const Json given = study(play + "--boards each.csv --checkpoint run.ckpt").json();
  EXPECT_EQ(given["results"], drawn["results"]);
  EXPECT_EQ(given["deal_results"][1]["clearable"], drawn["deal_results"][1]["clearable"]);

  write("each.csv", "AA\n\nAB/BA\n");
  EXPECT_THAT(study(play + "--boards each.csv --checkpoint run.ckpt").err,
              HasSubstr("from another run"));
  expect_refusal({"study", "deals", "--boards", "each.csv", "--each", "each.csv"}, "write over");
  expect_refusal({"study", "deals", "--boards", "each.csv", "--rows", "4"}, "together");
}

TEST_F(Deals, RowsWithoutACitationGoOnWithoutOne) {
  const Strings run{"study",  "deals", "--rows=8",          "--cols=8",       "--count=3000",
                    "--jobs", "1",     "--checkpoint=ckpt", "--each=each.csv"};
  const auto has_rows = [&] {
    return fs::exists(path("each.csv")) && fs::file_size(path("each.csv")) > 999;
  };
  ASSERT_EQ(shisen_until(run, has_rows, SIGINT).code, 130);
  write("each.csv", shell("cut -d, -f1-7 each.csv").out);
  EXPECT_EQ(shisen(run).code, 0);
  study("deals --rows 8 --cols 8 --count 3000 --seed 0 --each whole.csv");
  EXPECT_EQ(read("each.csv"), shell("cut -d, -f1-7 whole.csv").out);
}

TEST_F(Deals, UndecidedDealsGiveBoundsAndNoPass) {
  for (const std::string rules : {"--node-budget 1", "--node-budget 200 --gravity"}) {
    const Result result = study("deals --count 100 --seed 1 --json " + rules);
    const Json row = result.json()["results"][0];
    EXPECT_EQ(result.code, 3);
    EXPECT_GT(row["undecided"], 0);
    EXPECT_NEAR(row["share_at_most"].get<double>() - row["share"].get<double>(),
                row["undecided"].get<double>() / 100, 1e-9);
  }
}

TEST_F(Deals, ShardsAddUpToTheWholeRun) {
  const std::string play = "play random lookahead --rows 4 --cols 4,6 --no-ring --count 70 --json";
  const Json whole = study(play + " --seed 0 --jobs 3").json();
  for (const std::string shard : {"0", "1"})
    study(fmt::format("{0} --shard {1}/2 >{1}.json", play, shard));
  const Json merged = shisen({"merge", "0.json", "1.json", "--json"}).json();
  EXPECT_EQ(merged["verdict"], "pass");
  for (const char* key : {"results", "differences", "deal_results"}) {
    EXPECT_EQ(counts_in(merged[key]), counts_in(whole[key]));
  }
  EXPECT_EQ(shisen({"merge", "0.json"}).code, 3);
  write("1.json", replaced(read("1.json"), "\"won_1\":", "\"won_1\":1"));
  expect_refusal({"merge", "0.json", "1.json"}, "1.json: damaged");
  study(play + " --shard 1/2 --gravity >1.json");
  expect_refusal({"merge", "0.json", "1.json"}, "from another run");
}

TEST_F(Deals, AnInterruptedStudyGoesOnWithItsRows) {
  const Strings run{"study",  "deals",        "--rows", "8",      "--cols",
                    "8",      "--count",      "3000",   "--jobs", "1",
                    "--json", "--checkpoint", "ckpt",   "--each", "each.csv"};
  const auto has_rows = [&] {
    return fs::exists(path("each.csv")) && fs::file_size(path("each.csv")) > 999;
  };
  ASSERT_EQ(shisen_until(run, has_rows, SIGINT).code, 130);
  const std::string kept = read("each.csv");
  write("each.csv", replaced(kept, "cleared", "CLEARED"));
  expect_refusal(run, "does not have the rows");
  write("each.csv", kept + "8,8,half a row, written after the checkpoint");
  const Json resumed = shisen(run).json();
  const Json whole =
      study("deals --rows 8 --cols 8 --count 3000 --seed 0 --each whole.csv --json").json();
  EXPECT_EQ(counts_in(resumed["results"]), counts_in(whole["results"]));
  EXPECT_EQ(read("each.csv"), read("whole.csv"));
}

TEST_F(Deals, StrategiesAreRankedAndFilesPlayLikeBuiltInOnes) {
  fs::copy(tests_path("../examples"), path(""));
  write("first.py",
        "def choose(board, moves):\n  r, c, s, d = moves[0]\n  return int(board[r][c] != "
        "board[s][d]) * 99");
  const Json rows =
      study(
          "play greedy first.py strategy.py strategy.cpp safe lookahead --rows 6 --cols 10 "
          "--count 100 --seed 2 --json")
          .json()["results"];
  EXPECT_EQ(rows[0]["won"], rows[1]["won"]);
  EXPECT_EQ(rows[2]["won"], rows[3]["won"]);
  EXPECT_LT(rows[0]["won"], rows[4]["won"]);
  EXPECT_LT(rows[4]["won"], rows[5]["won"]);
  EXPECT_LE(rows[5]["won"], rows[5]["clearable"]);
}

TEST_F(Deals, AStrategysRandomNumbersAreFreshInEachDealAndFollowTheSeed) {
  write("coin.py",
        "import random\ndef choose(board, moves):\n  print(random.random(), file=open('" +
            path("draws").string() + "', 'a'))\n  return 0");
  for (const std::string seed : {"1", "2", "2"})
    study("play coin.py --rows 1 --cols 2 --count 100 --seed " + seed);
  EXPECT_EQ(shell("sort -u draws | wc -l").out, "200\n");
}

TEST_F(Deals, AStrategyThatMisbehavesIsAFindingWithItsBoard) {
  for (const auto& [body, kind] : {std::pair("return len(moves)", "illegal-move"),
                                   {"return -1", "illegal-move"},
                                   {"return '0'", "illegal-move"},
                                   {"return moves[0]", "illegal-move"},
                                   {"return 1 // 0", "crash"},
                                   {"while True: pass", "timeout"},
                                   {"return len(b'x' * (900 << 20)) * 0", "memory"}}) {
    write("bad.py",
          fmt::format("def choose(board, moves):\n  if '.' not in ''.join(board): return 0\n  {}",
                      body));
    const Result result =
        study("play greedy bad.py --call-timeout 0.5 --memory-limit 64 --seed 1 --jobs 1 --json");
    EXPECT_EQ(result.code, 1) << body;
    EXPECT_EQ(result.failure()["kind"], kind);
    EXPECT_EQ(count_cells({result.failure()["calls"][0]}, empty_cell), 2);
  }
  write("own.cpp",
        "struct M { int a, b, c, d; };\nint choose(vector<string>& b, vector<M> m) { return 99; }");
  EXPECT_THAT(study("play own.cpp --cxxflags=-O0").out, HasSubstr("illegal-move on a 6x8 board"));
  write("none.py", "def solution(m, n, board): pass");
  expect_refusal({"study", "play", "none.py"}, "there is no function choose(board, moves)");
  expect_refusal({"study", "play", "bitmask"}, "built-in strategy");
}

}  // namespace
}  // namespace shisen
