#include <csignal>

#include "tests/helpers/program.hpp"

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
  EXPECT_EQ(shisen({"bench", "--bends", "2", "--sets", "walled-10", "--samples", "1"}).code, 0);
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

TEST_F(Study, OrdersWritesARowForEachBoardOfAllItsFiles) {
  write("a.txt", "DBA/C*A/CDB\nAB/BA\n");
  write("b.txt", "ABBA.\n");
  ASSERT_EQ(shisen({"orders", "a.txt", "b.txt", "--csv=out.csv"}).out, "6\n0\n1\n");
  EXPECT_THAT(read("out.csv"),
              testing::MatchesRegex(
                  "index,rows,cols,pairs,walls,solvable,depth,orders,seed,family,rules,version\n"
                  "0,3,3,4,1,true,2,\"6\",,,[^\n]*\n1,2,2,2,0,false,,\"0\",,,[^\n]*\n"
                  "2,1,5,2,0,true,2,\"1\",,,[^\n]*\n"));
  EXPECT_EQ(shisen({"orders", "a.txt", "--copies=4", "--node-budget=1", "--csv=out.csv"}).code, 3);
  EXPECT_THAT(read("out.csv"), HasSubstr("\n0,3,3,4,1,,,,,,"));
}

TEST_F(Study, OrdersIsTheSameAtAnyNumberOfJobs) {
  const std::string orders =
      R"("$shisen" generate --rows=9 --cols=9 --pairs=10 --count=3000 --seed=1 | "$shisen" orders --csv=/dev/stdout )";
  const Result alone = shell(orders + "--jobs=1");
  EXPECT_EQ(std::ranges::count(alone.out, '\n'), 6001);
  EXPECT_EQ(shell(orders + "--jobs=5").out, alone.out);
}

TEST_F(Study, OrdersAnswersTheBoardsBeforeABadOneAndKeepsAnEarlierTable) {
  write("a.txt", "AA\n\nABBA\n\nAB\n");
  const Result result = shisen({"orders", "a.txt", "--csv=out.csv"});
  EXPECT_EQ(result.code, 2);
  EXPECT_EQ(result.out, "1\n1\n");
  const std::string table = read("out.csv");
  EXPECT_THAT(table, HasSubstr("\n1,1,4,"));
  write("a.txt", "A.A\n\nAB\n");
  EXPECT_EQ(shisen({"orders", "a.txt", "--csv=out.csv"}).code, 2);
  EXPECT_EQ(read("out.csv"), table);
}

TEST_F(Study, OrdersAnswersABoardBeforeThePipeEnds) {
  EXPECT_EQ(
      shell(
          R"(coproc "$shisen" orders; echo AB/AB >&"${COPROC[1]}"; read -t 100 -r count <&"${COPROC[0]}"; echo "$count")")
          .out,
      "2\n");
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
  // Of AA*, *AA and A*A, two are solvable.
  EXPECT_LT(json["results"][5]["share_low"], 2.0 / 3);
  EXPECT_GT(json["results"][5]["share_high"], 2.0 / 3);
  EXPECT_THAT(read("out.csv"), HasSubstr("\n1,2,1,0.0,1,false,2,1000,1000,0,1.0,"));
  for (const char* range : {"9:4", "1:9:0", "1:2:3:4", "1,,2"}) {
    expect_refusal({"study", "sweep", "--rows", range}, "--rows");
  }
}

// On 1x4, three of the six places of a pair have no cell between, and five have at most one.
TEST_F(Study, ASweepOfWallsHasThatManyAndFindsWhereHalfAreSolvable) {
  const Json row = shisen({"study", "sweep", "--rows=1", "--cols=4", "--pairs=1", "--walls=1",
                           "--count=5000", "--seed=1", "--json"})
                       .json()["results"][0];
  EXPECT_EQ(row["walls"], 1);
  EXPECT_LT(row["share_low"], 2.0 / 3);
  EXPECT_GT(row["share_high"], 2.0 / 3);

  Strings sweep{"study",       "sweep",    "--rows=25",  "--walls=0:120:10",
                "--bends=1,2", "--seed=1", "--count=200"};
  const std::string text = shisen(sweep).out;
  for (const std::string_view line : split(text, '\n')) EXPECT_LE(line.size(), 80U) << line;
  EXPECT_THAT(text, testing::ContainsRegex("Half are solvable at walls .*, with bends 2"));
  sweep.emplace_back("--json");
  const Json crossings = shisen(sweep).json()["crossings"];
  ASSERT_EQ(crossings.size(), 2U);
  EXPECT_EQ(crossings[0]["parameter"], "walls");
  EXPECT_EQ(crossings[0]["bends"], 1);
  EXPECT_LT(crossings[0]["high"], crossings[1]["low"]);
  EXPECT_THAT(shisen({"study", "sweep", "--rows=25", "--wall-share=0.001,0.002", "--count=5"}).err,
              HasSubstr("round to the same number of walls"));
  expect_refusal({"study", "sweep", "--rows=8", "--walls=13"}, "walls do not fit");
}

TEST_F(Study, NamedRulesAreAPresetThatOtherOptionsChange) {
  const auto rules_of = [&](const std::string& options) {
    return shell("echo AA | \"$shisen\" solve --json " + options).json()["rules"];
  };
  EXPECT_EQ(rules_of("--rules judge"), rules_of(""));
  EXPECT_EQ(rules_of("--rules classic"), rules_of("--bends 2 --ring --copies 4 --kinds 52"));
  EXPECT_EQ(rules_of("--rules classic --no-ring --kinds 9"),
            rules_of("--bends 2 --copies 4 --kinds 9"));
  EXPECT_EQ(shisen({"study", "deals", "--rules=judge", "--count=1", "--json"}).json()["rules"],
            rules_of(""));
  EXPECT_EQ(
      shell("echo AA | \"$shisen\" study deals --rules judge --boards - --json").json()["rules"],
      rules_of(""));
  EXPECT_EQ(shisen({"bench", "greedy", "--rules=classic", "--copies=2", "--rows=20",
                    "--pairs=10,40", "--samples=1", "--json"})
                .json()["rules"]["kinds"],
            40);
  expect_refusal({"solve", "--rules", "house"}, "--rules");
}

TEST_F(Study, OnlyResultsUnderOtherRulesNameThem) {
  write("a.txt", "AA");
  EXPECT_EQ(shisen({"solve", "a.txt"}).err, "");
  for (const std::string command : {"solve a.txt", "orders a.txt"}) {
    const Result result = shell("\"$shisen\" " + command + " --bends 0");
    EXPECT_THAT(result.err, HasSubstr("0 bends, no ring")) << command;
    EXPECT_THAT(result.out, Not(HasSubstr("bends"))) << command;
  }
  for (const std::string command :
       {"fuzz greedy --count 9", "exhaust greedy --pieces 2", "check greedy --plan quick",
        "check greedy oracle --plan quick", "study refute greedy --max-cells 2",
        "study census --rows 2", "bench greedy --sets walled-10 --samples 1",
        "study hardest greedy --rows 4 --cols 4 --steps 1 --cost checks"}) {
    EXPECT_THAT(shell("\"$shisen\" " + command + " --bends 0").out, HasSubstr("0 bends, no ring"))
        << command;
  }
}

TEST_F(Study, EveryTableEndsWithWhatACitationNeeds) {
  const std::string version(trimmed(split(shisen({"--version"}).out, ' ')[1]));
  const std::string judge = R"("1 bend, no ring, 2 copies")";
  const std::string classic = R"("2 bends, a ring, 4 copies")";
  for (const auto& [command, citation] : std::map<std::string, std::string>{
           {"study sweep --rows 3 --count 5 --seed 7 --csv", R"("7","uniform@2",)" + judge},
           {"study census --rows 2 --csv", ",," + judge},
           {"study refute greedy --max-cells 2 --csv", "," + judge},
           {"study deals --count 2 --seed 7 --csv", R"("7","uniform@1",)" + classic},
           {"study play safe --count 2 --seed 7 --each", R"("7","uniform@1",)" + classic},
           {"bench bitmask --rows 4 --family chain@1 --pairs 2 --samples 1 --seed 7 --csv",
            R"("7","chain@1",)" + judge}}) {
    shell("rm -f t.csv; \"$shisen\" " + command + " t.csv");
    EXPECT_THAT(read("t.csv"), HasSubstr(",seed,family,rules,version\n")) << command;
    EXPECT_THAT(read("t.csv"), testing::EndsWith(fmt::format("{},\"{}\"\n", citation, version)));
  }
  shell("rm t.csv; \"$shisen\" study deals --rows 6,8 --cols 18 --count 1 --csv t.csv");
  EXPECT_THAT(read("t.csv"), testing::ContainsRegex("27 kinds.*36 kinds"));
  EXPECT_THAT(read_file(tests_path("../CITATION.cff")), HasSubstr("\nversion: " + version + "\n"));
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

TEST_F(Study, ASweepShowsPathChecksOnlyWhenAskedAndAlwaysStoresThem) {
  const auto sweep = [&](const char* option) {
    return shisen({"study", "sweep", "--rows=14", "--count=9", "--seed=1", option});
  };
  EXPECT_THAT(sweep("--jobs=1").out, Not(HasSubstr("restart")));
  EXPECT_THAT(sweep("--checks").out, HasSubstr("restart"));
  const Json row = sweep("--json").json()["results"][0];
  EXPECT_GT(row["checks_restart"], 26);
  EXPECT_LT(row["mean_depth_low"], row["mean_depth"]);
  EXPECT_GT(row["mean_depth_high"], row["mean_depth"]);
}

// A wall in the first cell makes it slow. Its hundredth call is slower still, on any board.
TEST_F(Study, HardestByValgrindsCountIsRepeatable) {
  write("a.cpp", cpp_with(R"(static int calls = 0;
    const int work = ++calls == 100 ? 99999 : board[0][0] == '*' ? 9999 : 0;
    for (volatile int i = 0; i < work; i = i + 1) {})"));
  const Strings words{"study",    "hardest",  "a.cpp",     "--cost=instructions",
                      "--rows=6", "--cols=6", "--pairs=5", "--steps=90",
                      "--seed=1", "--json"};
  const Json found = shisen(words).json();
  EXPECT_EQ(found["board"][0].get<std::string>()[0], '*');
  EXPECT_GT(found["results"][0]["cost"], 30'000);
  EXPECT_EQ(shisen(words).json(), found);
}

TEST_F(Study, HardestNamesTheBoardOfACrashAlsoUnderValgrind) {
  write("a.cpp", "#include <cstdlib>\n" + cpp_with("if (m > 1 && board[0][0] == '*') abort();"));
  for (const char* cost : {"--cost=time", "--cost=instructions"}) {
    const Json failure = shisen({"study", "hardest", "a.cpp", cost, "--rows=4", "--cols=4",
                                 "--pairs=3", "--steps=9", "--seed=1", "--json"})
                             .failure();
    EXPECT_EQ(failure["kind"], "crash") << failure;
  }
}

TEST_F(Study, HardestUnderValgrindBlamesOnlyWhatFailsWithoutIt) {
  const auto climb = [&](const char* name) {
    return shisen({"study", "hardest", name, "--cost=instructions", "--rows=8", "--cols=8",
                   "--steps=1", "--seed=1"});
  };
  EXPECT_EQ(climb("one-pass").code, 1);
  write(
      "a.cpp",
      "#include <cstdlib>\n" +
          cpp_with(
              R"(if (const char* loaded = getenv("LD_PRELOAD"); loaded && std::string(loaded).find("vgpreload") != std::string::npos) return "";)"));
  const Result result = climb("a.cpp");
  EXPECT_EQ(result.code, 2) << result;
  EXPECT_THAT(result.err, HasSubstr("only under Valgrind"));
  write("a.py", correct_source("correct.py"));
  EXPECT_THAT(climb("a.py").err, HasSubstr("only for C++"));
}

// Before its first step, the climb starts the solution at most a dozen times.
TEST_F(Study, AnInterruptedClimbOfPythonPrintsItsBestBoardAndReplacesNoEarlierOne) {
  const Strings quick{"study",         "hardest",   "restart",
                      "--cost=checks", "--steps=1", "--out=worst.txt"};
  ASSERT_EQ(shisen(quick).code, 0);
  const std::string earlier = read("worst.txt");
  write("starts", "");
  write("a.py", fmt::format("open('{}', 'a').write('.')\n", path("starts").string()) +
                    correct_source("correct.py"));
  const Result result = shisen_until(
      {"study", "hardest", "a.py", "--rows=3", "--cols=4", "--duration=900", "--out=worst.txt"},
      [&] { return read("starts").size() > 20; }, SIGINT);
  EXPECT_EQ(result.code, 130);
  EXPECT_EQ(read("worst.txt"), earlier);
  const std::size_t name = result.out.rfind("hardest-");
  ASSERT_NE(name, npos) << result;
  const std::string saved = read(trimmed(result.out.substr(name)));
  EXPECT_THAT(result.out, HasSubstr("so far:\n" + saved.substr(0, saved.find('#'))));
  EXPECT_THAT(saved, testing::StartsWith("3 4\n"));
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
