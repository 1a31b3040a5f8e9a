#include <csignal>

#include "tests/helpers/program.hpp"
#include "tools/support/text.hpp"

namespace shisen {
namespace {

using Basics = ProgramTest;

TEST_F(Basics, SolvesEverySampleForm) {
  const std::map<std::string_view, std::string> causes{
      {"bad-size.txt", "the size line disagrees with the rows"},
      {"bad-ragged.txt", "line 2, column 3: ragged rows"},
      {"bad-odd-letter.txt", "A occurs three times"},
      {"bad-character.txt", "line 2, column 2"},
      {"bad-no-tiles.txt", "no tiles"}};
  const std::string expected = read_file(tests_path("cases/forms/expected.tsv"));
  for (const std::string_view line : split(trimmed(expected), '\n')) {
    const auto fields = split(line, '\t');
    const Strings command{"solve", tests_path("cases/forms") / fields[0]};
    if (fields[1].starts_with("refused")) {
      expect_refusal(command, fields[1] == "refused as code" ? "paste only" : causes.at(fields[0]));
      continue;
    }
    Result result = shisen(command);
    std::ranges::replace(result.out, '\n', ' ');
    EXPECT_EQ(result.code, 0) << result;
    EXPECT_EQ(trimmed(result.out), fields[1]);
  }
}

TEST_F(Basics, NoCommandPassesOverAWrongAnswer) {
  write("b.json", R"({"board": ["AA"], "answer": "B"})");
  for (Strings words : {Strings{"check", "bitmask"},
                        {"fuzz"},
                        {"generate"},
                        {"bench"},
                        {"score"},
                        {"study", "deals"}}) {
    words.emplace_back("--boards=b.json");
    expect_refusal(words, "b.json: line 1: the answer \"B\" is wrong");
  }
  expect_refusal({"orders", "b.json"}, "is wrong");
}

TEST_F(Basics, SolveConfirmsCarriedAnswersAndExposesAWrongOne) {
  EXPECT_EQ(shisen({"solve", tests_path("cases/boards.jsonl"), "--solver", "oracle"}).code, 0);
  const Result result = shell(R"(echo '1 4 ["ABBA"] "AB"' | "$shisen" solve)");
  EXPECT_EQ(result.code, 1);
  EXPECT_EQ(result.out, "BA\n");
  EXPECT_THAT(result.err, HasSubstr("\"AB\", is wrong"));
}

TEST_F(Basics, SolveChecksTheAnswersOfPastedAssertions) {
  write("test.py", "assert solution(1, 2, ['AA']) == 'Z'\nassert solution(1, 2, ['BB']) == 'B'\n");
  const Result result = shisen({"solve", "test.py"});
  EXPECT_EQ(result.code, 1);
  EXPECT_EQ(result.out, "A\nB\n");
  EXPECT_THAT(result.err, HasSubstr("line 1: the answer given there, \"Z\", is wrong"));
}

TEST_F(Basics, SolveKeepsTheAnswersBeforeAnError) {
  write("boards.txt", "AA\n\nBB\n\nC?\n");
  EXPECT_EQ(shisen({"solve", "boards.txt"}).out, "A\nB\n");
  const Result result = shisen({"solve", "boards.txt", "--json"});
  EXPECT_EQ(result.code, 2);
  EXPECT_EQ(result.json()["results"].size(), 2U);
  EXPECT_THAT(result.json()["error"].get<std::string>(), HasSubstr("boards.txt: line 5, column 2"));
}

TEST_F(Basics, SolveAnswersBeforeItsInputEnds) {
  const Result result = shell(R"(coproc "$shisen" solve; echo A/A >&"${COPROC[1]}"
                                 read -r answer <&"${COPROC[0]}"; echo "$answer")");
  EXPECT_EQ(result.out, "A\n");
}

TEST_F(Basics, ExplainDrawsRoutesAndNamesBlockers) {
  write("boards.txt", "A../**A\nA*A\n");
  const Result result = shisen({"solve", "--explain", "boards.txt"});
  EXPECT_THAT(result.out, HasSubstr("A---+\n  * * A\n"));
  EXPECT_THAT(result.out, HasSubstr("the straight route is blocked by a wall at (1,2)"));
}

TEST_F(Basics, AnUndecidedBoardExitsThree) {
  write("board.txt", "ABCDEFGHIJYZ/ABCDEFGHIJZY");
  const Result result =
      shisen({"solve", "board.txt", "--solver", "oracle", "--no-proofs", "--node-budget", "5"});
  EXPECT_EQ(result.code, 3);
  EXPECT_EQ(result.out, "undecided\n");
}

TEST_F(Basics, CtrlCEndsEvenASingleEndlessSearch) {
  write("first.txt", "AA");
  write("endless.txt", "ABCDEFGHIJKLMNOPQRSTUVWXYZ/ABCDEFGHIJKLMNOPQRSTUVWXZY");
  const Result result = shisen_until(
      {"solve", "first.txt", "endless.txt", "--copies", "4", "--node-budget", "99999999"},
      [&] { return !read("out").empty(); }, SIGINT);
  EXPECT_EQ(result.code, 130);
  EXPECT_EQ(result.out, "A\n");
}

TEST_F(Basics, GeneratePrintsTheSeedItDrewAndPicksBoardsByIndex) {
  const Result drawn = shisen({"generate", "--count", "3", "--format", "jsonl"});
  const std::string seed(trimmed(drawn.err.substr(drawn.err.rfind(' '))));
  const Result third = shisen({"generate", "--seed", seed, "--index", "2", "--format", "jsonl"});
  EXPECT_EQ(trimmed(third.out), split(drawn.out, '\n')[2]);
  EXPECT_EQ(shisen({"generate", "--seed", "18446744073709551615", "--json"}).json()["seed"],
            "18446744073709551615");
}

TEST_F(Basics, EveryCommandHasHelpWithExamples) {
  const std::string overview = shisen({"--help"}).out;
  int commands = 0;
  for (const std::string_view line : split(overview, '\n')) {
    if (line.size() < 3 || !line.starts_with("  ") || line[2] == ' ') continue;
    const std::string name(line.substr(2, line.find("  ", 2) - 2));
    const Result help = shell("\"$shisen\" " + name + " --help");
    EXPECT_THAT(help.out.substr(help.out.find("Examples:")), HasSubstr("shisen " + name));
    ++commands;
  }
  EXPECT_EQ(commands, 22);
  EXPECT_THAT(
      overview,
      testing::ContainsRegex(
          "Check a solution:\n  check .*Track performance:\n  bench .*Study the game:\n  study"));
  EXPECT_THAT(shisen({"--version"}).out, testing::MatchesRegex("shisen [0-9.]+\n"));
}

TEST_F(Basics, HelpExplainsOwnOptionsFirstAndOnlyNamesTheSharedOnes) {
  const std::string help = shisen({"check", "--help"}).out;
  EXPECT_THAT(help, testing::ContainsRegex("\nOptions:\n  --plan NAME .*\nShared options:\n"
                                           "  Rules +--rules --bends --ring --no-ring"));
  EXPECT_THAT(help, Not(HasSubstr("the most bends in a path")));
  EXPECT_THAT(shisen({"check", "--help-all"}).out,
              HasSubstr("the most bends in a path (default: 1)"));
  EXPECT_THAT(shisen({"study", "deals", "--help-all"}).out,
              HasSubstr("the most bends in a path (default: 2)"));
}

TEST_F(Basics, ListNamesWhatThereIs) {
  EXPECT_THAT(shisen({"list", "solvers"}).out, HasSubstr("\noracle "));
  EXPECT_THAT(shisen({"list", "families"}).out,
              testing::ContainsRegex("^mix +mix@2 .*edges@2 .*mix@1 .*chain@1"));
  EXPECT_GE(shisen({"list", "faults", "--json"}).json()["faults"].size(), 25U);
}

TEST_F(Basics, BadUsageNamesTheOption) {
  const std::vector<std::pair<Strings, std::string>> cases{
      {{"fuzz", "--count", "-1"}, "--count"},
      {{"fuzz", "--count", "0"}, "--count"},
      {{"fuzz", "--count", "1e3"}, "--count"},
      {{"fuzz", "--seed", "99999999999999999999"}, "--seed"},
      {{"fuzz", "--wall-share", "nan"}, "--wall-share"},
      {{"fuzz", "--duration", "0"}, "--duration"},
      {{"fuzz", "--jobs", "0"}, "--jobs"},
      {{"fuzz", "--rows", "1001"}, "--rows"},
      {{"fuzz", "--pairs", "0"}, "--pairs must be a whole number from 1 to 26"},
      {{"fuzz", "--pairs", "4", "--kinds", "3"}, "--pairs must be a whole number from 1 to 3"},
      {{"fuzz", "--json", "--json"}, "--json is given twice"},
      {{"fuzz", "--ring", "--no-ring"}, "--ring and --no-ring cannot be used together"},
      {{"fuzz", "--family", ""}, "--family is empty"},
      {{"fuzz", "--shard", "4/4"}, "--shard"},
      {{"fuzz", "--shard", "0/4"}, "--shard needs --seed"},
      {{"fuzz", "--see", "1"}, "did you mean --seed?"},
      {{"fuzz", "--seed", "--json"}, "--seed"},
      {{"fuzz", "--seed", "1", "--seed", "2"}, "twice"},
      {{"fuzz", "--call-timeout", "-2"}, "--call-timeout"},
      {{"fuzz", "--family", "chian"}, "--family"},
      {{"fuzz", "bitmsk"}, "did you mean bitmask?"},
      {{"generate", "--format", "xml"}, "--format"},
      {{"generate", "stray"}, "stray"},
      {{"generate", "--rows", "2", "--cols", "2", "--pairs", "3"}, "no room for 3 pairs"},
      {{"solve", "absent.txt"}, "absent.txt"},
      {{"solve", "."}, "is a folder"},
      {{"slove"}, "did you mean solve?"},
      {{}, "expected a command"}};
  for (const auto& [arguments, cause] : cases) expect_refusal(arguments, cause);
}

TEST_F(Basics, NoOutputReplacesAnInput) {
  write("mine.txt", "AA\n");
  expect_refusal({"solve", "mine.txt", "--html", "./mine.txt"}, "would write over");
  expect_refusal({"bench", "--boards", "mine.txt", "--record", "mine.txt"}, "would write over");
  expect_refusal({"check", "bitmask", "--html", "absent/page.html"}, "absent/page.html");
  EXPECT_EQ(read("mine.txt"), "AA\n");
}

TEST_F(Basics, AFullDiskOrAClosedPipeIsAnError) {
  for (const std::string command : {"generate", "list faults", "fuzz --count 9", "--version"}) {
    EXPECT_EQ(shell("\"$shisen\" " + command + " >/dev/full").code, 2) << command;
  }
  EXPECT_EQ(shell(R"("$shisen" generate --count 99999999 | true; exit "${PIPESTATUS[0]}")").code,
            2);
}

TEST_F(Basics, BenchVerifiesBeforeItTimes) {
  const Result result =
      shisen({"bench", "restart", "one-pass", "--sets", "walled-10", "--samples", "1", "--json"});
  EXPECT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.failure()["solution"], "one-pass");
  const Json rows = result.json()["results"];
  Strings timed;
  for (const Json& row : rows) timed.push_back(row["solution"]);
  EXPECT_THAT(timed, testing::ElementsAre("restart", "bitmask", "ordered-map", "memchr"));
}

}  // namespace
}  // namespace shisen
