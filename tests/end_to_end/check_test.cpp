#include <csignal>

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

using CheckCommand = ProgramTest;

TEST_F(CheckCommand, ACorrectSolutionMeetsEveryStage) {
  write("my.cpp", correct_source("correct.cpp"));
  write("mine.txt", "AA\n\nB*B\n");
  const Result result = shisen(
      {"check", "my.cpp", "--fix-time=0", "--boards", "mine.txt", "--plan", "quick", "--json"});
  ASSERT_EQ(result.code, 0) << result;
  const Json json = result.json();
  Strings names;
  for (const Json& stage : json["stages"]) {
    names.push_back(stage["name"]);
    EXPECT_GE(stage["boards"], stage["minimum"]);
  }
  EXPECT_THAT(names, testing::ElementsAre("examples", "own", "saved", "small", "mix", "limits",
                                          "aimed", "pieces", "stretched", "sanitized", "gcc"));
  EXPECT_EQ(json["plan"], "quick");
  EXPECT_EQ(json["warnings"].dump(), "[]");
  EXPECT_EQ(json["stages"][1]["boards"], 2);
  EXPECT_EQ(json["stages"][3]["total"], 136064);
  EXPECT_FALSE(json["slowest"]["board"].empty());
  EXPECT_EQ(std::distance(fs::directory_iterator(path("")), {}), 2);
}

// Only the sanitized builds have that function.
std::string when_sanitized(const std::string& statement) {
  return "#include <new>\nextern \"C\" [[gnu::weak]] void __asan_init();\n" +
         cpp_with("if (__asan_init) { " + statement + " }");
}

TEST_F(CheckCommand, ABoardThatTheSanitizedBuildSkipsMakesItIncomplete) {
  write("my.cpp", when_sanitized("if (board[0] == \"NRYN\") throw std::bad_alloc();"));
  const Result result = shisen({"check", "my.cpp", "--fix-time=0", "--plan", "quick", "--json"});
  EXPECT_EQ(result.code, 3) << result;
  const Json stage = result.json()["stages"].at(8);
  EXPECT_EQ(stage["name"], "sanitized");
  EXPECT_EQ(stage["skipped"], 1);
  EXPECT_NE(stage["status"], "passed");
  EXPECT_THAT(result.out, HasSubstr("partly-sanitized"));
}

TEST_F(CheckCommand, ARunCutShortOfAMinimumIsIncomplete) {
  const Result no_time = shisen({"check", "bitmask", "--duration", "1e-9"});
  EXPECT_EQ(no_time.code, 3) << no_time;
  EXPECT_THAT(no_time.out, testing::AllOf(HasSubstr("INCOMPLETE"), HasSubstr("not run")));

  // The first large board comes when a part of the small ones has been counted.
  write("a.py", python_with(fmt::format("if m > 50: open('{}', 'w'); __import__('time').sleep(999)",
                                        path("waits").string())));
  const auto waits = [&] { return fs::exists(path("waits")); };
  EXPECT_THAT(
      shisen_until({"check", "a.py", "--fix-time=0"}, waits, SIGINT).out,
      testing::AllOf(HasSubstr("INCOMPLETE"), HasSubstr("cut short"), HasSubstr("not run")));
}

TEST_F(CheckCommand, AWrongSolutionIsShrunkExplainedSavedAndReplayed) {
  write("my.py",
        replaced(replaced(correct_source("correct.py"), "sorted(spots))", "letters)"),
                 "    while spots:", "    letters = iter(sorted(spots))\n    while spots:"));
  const Result first = shisen({"check", "my.py", "--fix-time=0"});
  EXPECT_EQ(first.code, 1);
  for (const char* part :
       {"Expected: \"BA\"", "Actual:   \"IMPOSSIBLE\"", "gave up while a move remained",
        "like the fault one-pass", "solution(", "Saved in shisen-failures/"}) {
    EXPECT_THAT(first.out, HasSubstr(part));
  }
  EXPECT_EQ(shell("\"$shisen\" solve shisen-failures/*").out, "BA\n");
  const Json saved = shisen({"check", "bitmask", "--plan=quick", "--json"}).json()["stages"][1];
  EXPECT_EQ(saved["name"], "saved");
  EXPECT_EQ(saved["boards"], 1);
  EXPECT_EQ(saved["status"], "passed");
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
  write("my.py", "seen = set()\n" + python_with("seen.add(m)\n    if len(seen) > 1: return ''"));
  const Json failure = shisen({"check", "my.py", "--fix-time=0", "--json"}).failure();
  EXPECT_EQ(failure["kind"], "state-leak");
  ASSERT_EQ(failure["calls"].size(), 2U);
  // The two calls fail together, and the second passes alone.
  write("both.txt", failure["calls"].dump());
  write("last.txt", failure["calls"][1].dump());
  EXPECT_EQ(shisen({"fuzz", "my.py", "--boards", "both.txt"}).code, 1);
  EXPECT_EQ(shisen({"fuzz", "my.py", "--boards", "last.txt"}).code, 0);
}

TEST_F(CheckCommand, WhatASolutionReturnsStaysText) {
  write("evil.py", python_with(R"(return "\x1b[2J</script><img src=x>")"));
  const Result result = shisen({"check", "evil.py", "--fix-time=0", "--html", "why.html"});
  EXPECT_THAT(result.out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(result.out, HasSubstr("\\x1b[2J"));
  EXPECT_THAT(read("why.html"), Not(HasSubstr("<img")));
  EXPECT_THAT(read("why.html"), HasSubstr("\\u003cimg src=x>"));
}

TEST_F(CheckCommand, APlanIsTheSameBoardsAtAnyNumberOfJobs) {
  const auto boards = [&](const char* jobs) {
    Json json = shisen({"check", "bitmask", "--plan", "quick", "--jobs", jobs, "--json"}).json();
    return Json{json["stages"], json["solvable"], json["families"]};
  };
  EXPECT_EQ(boards("1"), boards("5"));
}

TEST_F(CheckCommand, AnAnswerThatSpellsAStringOfThePythonSourceIsTried) {
  write("a.py", replaced(correct_source("correct.py"), "def solution", "def solve") +
                    "def solution(m, n, board):\n    order = solve(m, n, board)\n"
                    "    return 'IMPOSSIBLE' if order == 'JUMBO' else order\n");
  const Result result = shisen({"check", "a.py", "--fix-time=0", "--plan", "quick", "--json"});
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.failure()["expected"], "JUMBO");
}

TEST_F(CheckCommand, WatchChecksAgainAfterASave) {
  write("a.py", python_with("return 'first'"));
  const Result result = shell(R"sh("$shisen" check a.py --watch >out 2>err & pid=$!
      await() { for _ in $(seq 600); do [ "$(grep -c waiting err)" = $1 ] && break; sleep 0.1; done; }
      await 1; sed -i s/first/second/ a.py; await 2; kill $pid; wait $pid)sh");
  EXPECT_EQ(result.code, 130);
  EXPECT_THAT(read("out"), testing::AllOf(HasSubstr("\"first\""), HasSubstr("\"second\"")));
}

// The second save breaks the module, and the third mends it.
TEST_F(CheckCommand, WatchFollowsAModuleAndKeepsBoardsFromAPipe) {
  write("part.py", "word = 'first'\n");
  write("a.py", "import part\n" + python_with("if board == ['Q.Q']: return part.word"));
  const Result result =
      shell(R"sh("$shisen" check a.py --watch --boards=- <<<Q.Q >out 2>err & pid=$!
      await() { for _ in $(seq 600); do [ "$(grep -c waiting err)" = $1 ] && break; sleep 0.1; done; }
      await 1; echo 'word = (' >part.py; await 2; echo 'word = "third"' >part.py; await 3
      kill $pid; wait $pid)sh");
  EXPECT_EQ(result.code, 130);
  EXPECT_THAT(read("out"), testing::AllOf(HasSubstr("\"first\""), HasSubstr("\"third\"")));
}

// Only the last board, after more than is copied, shows the mistake.
TEST_F(CheckCommand, ALongPipeForPythonIsReadToItsEndOrRefused) {
  write("a.py", python_with("if board == ['Q.Q']: return ''\n    if m == 1000: return 'A'"));
  write("large",
        "1000 1000\nAA" + join(Strings(1000, std::string(1000, '.')), "\n").substr(2) + "\n");
  const std::string check =
      R"({ for _ in $(seq 140); do cat large; done; echo 1 3; echo Q.Q; } | "$shisen" check a.py --plan=quick --fix-time=0 --boards=- --json )";
  EXPECT_EQ(shell(check).failure()["calls"], Json::parse(R"([["Q.Q"]])"));
  EXPECT_THAT(shell(check + "bitmask").err, HasSubstr("save them in a file"));
}

TEST_F(CheckCommand, TheReportIsKoreanByTheLocaleButTheJsonIsNot) {
  const std::string command = "LC_ALL=ko_KR.UTF-8 \"$shisen\" check one-pass ";
  EXPECT_THAT(shell(command).out, HasSubstr("글자들을 한 번만 훑습니다"));
  EXPECT_THAT(shell(command + "--lang en").out, HasSubstr("Likely cause"));
  EXPECT_THAT(shell(command + "--json").out, HasSubstr("only once"));
}

TEST_F(CheckCommand, ABeginnersErrorsAreKoreanToo) {
  for (const auto& [file, text, words] : {std::tuple("a.cpp", "int", "컴파일되지 않습니다"),
                                          {"a.py", "def (", "불러올 수 없습니다"},
                                          {"b.py", "", "함수가 없습니다"},
                                          {"a.zip", "PK", "압축을 푸세요"},
                                          {"a.kt", "", "지원하지 않습니다"},
                                          {"solution.py.txt", "", "바꾸세요: solution.py"}}) {
    write(file, text);
    expect_refusal({"check", file, "--lang=ko"}, words);
  }
}

TEST_F(CheckCommand, ALargeBoardIsFoldedAndNotPasted) {
  const Result result = shisen({"check", "cell-10000"});
  EXPECT_THAT(result.out,
              testing::AllOf(HasSubstr("100x100"), HasSubstr("~"), HasSubstr("Saved in")));
  EXPECT_LT(result.out.size(), 1500U);
}

TEST_F(CheckCommand, ScoreCountsBoardsForEachFaultAndFamily) {
  const Json score =
      shisen({"score", "--count", "10", "--seeds", "1", "--json"}).json()["boards_to_catch"];
  EXPECT_EQ(score["never-impossible"]["deadlock"], 1);
  EXPECT_EQ(score["never-impossible"]["solvable"], nullptr);
}

}  // namespace
}  // namespace shisen
