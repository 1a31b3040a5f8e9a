#include <csignal>

#include "tests/helpers/cases.hpp"
#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

class Folder : public ProgramTest {
 protected:
  // With the quickest builds.
  Json check_all(const std::string& folder, const std::string& plan = "--plan=quick") const {
    return shisen({"check", folder, plan, "--no-sanitize", "--cxx=c++", "--cxxflags=-O0", "--json"})
        .json();
  }
};

std::string verdicts_in(const Json& json) {
  return join(json["results"], " ", [](const Json& each) {
    return each["solution"].get<std::string>() + "=" + each.value("verdict", "error");
  });
}

TEST_F(Folder, AFolderGivesOneResultForEachFile) {
  write("all/broken.py", "def (");
  write("all/notes.txt", "");
  EXPECT_EQ(shisen({"check", "all", "bitmask", "--plan", "quick"}).code, 2);
  write("all/wrong.py", python_with("return ''"));
  const Result result = shisen({"check", "all", "bitmask", "--plan", "quick", "--json"});
  EXPECT_EQ(result.code, 1);
  const Json results = result.json()["results"];
  ASSERT_EQ(results.size(), 3U);
  EXPECT_THAT(results[0]["error"].get<std::string>(), HasSubstr("SyntaxError"));
  EXPECT_EQ(results[1]["verdict"], "fail");
  EXPECT_EQ(results[2]["verdict"], "pass");
}

TEST_F(Folder, AFolderIsSearchedToItsDepthsAndTheRestIsListed) {
  write("all/kim/week1/wrong.py", "import helper\n" + python_with("return ''"));
  write("all/kim/week1/helper.py", "");
  write("all/lee/Solution.kt", "");
  write("all/.hidden/a.py", "");
  const Result result = shisen({"check", "all", "--json"});
  EXPECT_EQ(result.code, 1);
  ASSERT_EQ(result.json()["results"].size(), 1U);
  EXPECT_EQ(result.json()["results"][0]["solution"], "all/kim/week1/wrong.py");
  EXPECT_EQ(result.json()["results"][0]["submission"], "all/kim");
  Strings skipped;
  for (const Json json = result.json(); const Json& each : json["skipped"])
    skipped.push_back(each["file"]);
  EXPECT_THAT(skipped, testing::ElementsAre("all/.hidden", "all/kim/week1/helper.py",
                                            "all/lee/Solution.kt"));
  EXPECT_THAT(shisen({"check", "all", "--duration=1e-9"}).out,
              testing::ContainsRegex("Skipped.*all/lee/Solution.kt"));
}

TEST_F(Folder, NoFileOfAClassmateHelpsOrHarms) {
  write("all/A.java", java_with("new Point();"));
  write("all/B.java", java_with("") + "class Point {}\n");
  write("all/c.cpp", "#include \"d.cpp\"\n");
  write("all/d.cpp", cpp_returning(R"("")"));
  write("all/f/f.cpp", "#include \"../d.cpp\"\n");
  // No board is run, so a solution that can be built is "incomplete".
  EXPECT_EQ(verdicts_in(check_all("all", "--duration=1e-9")),
            "all/A.java=error all/B.java=incomplete all/c.cpp=error all/d.cpp=incomplete "
            "all/f/f.cpp=error");
}

TEST_F(Folder, NoFileOfAClassmateIsImported) {
  write("all/copy.py", "raise KeyError()\n");
  write("all/e.py", "import copy\n" + python_with("return copy.copy('')"));
  EXPECT_EQ(verdicts_in(shisen({"check", "all", "--json"}).json()),
            "all/copy.py=error all/e.py=fail");
}

TEST_F(Folder, ASubmissionWithNothingCheckedHasARowAndIsNoPass) {
  write("김철수.py", correct_source("correct.py"));
  write(".git/config", "");
  write("__pycache__/a.pyc", "");
  const Strings check{"check", ".", "--plan=quick", "--csv=marks.csv"};
  // The table of an earlier run is no submission.
  ASSERT_EQ(shisen({"check", "no-restart", "--no-save", "--csv=marks.csv"}).code, 1);
  EXPECT_EQ(shisen(check).code, 0);
  EXPECT_THAT(shisen({"check", "no-restart", "typo.py", "--no-save", "--csv=marks.csv"}).err,
              HasSubstr("left as it is"));
  write("lee/work.zip", "");
  write("park.py.txt", "");
  fs::create_directory(path("son"));
  EXPECT_EQ(shisen(check).code, 3);
  EXPECT_THAT(
      read("marks.csv"),
      testing::MatchesRegex("\xEF\xBB\xBFsolution,.*,submission,.*unpack.*\"./lee\",.*"
                            "rename it to park.py.*\"./son\",.*\"./김철수.py\",\"pass\".*"));
}

// The second solution cannot be loaded until the verdict of the first is in the file.
TEST_F(Folder, EachVerdictIsPrintedAsItComesAndTheTotalsLast) {
  write("all/a.py", python_with("return 'IMPOSIBLE'"));
  write("all/b.py", fmt::format("assert '1 of 3  FAIL  all/a.py' in open({}).read()\n",
                                Json(path("out").string()).dump()) +
                        python_with("return 'IMPOSIBLE'"));
  write("all/c.py", python_with("raise KeyError()"));
  EXPECT_EQ(shell("\"$shisen\" check all >out").code, 1);
  EXPECT_THAT(
      read("out"),
      testing::ContainsRegex(
          "the standard plan.*2 of 3  FAIL.*3 of 3  FAIL.*"
          "commonest mistakes:\n  2  it returns the same.*\n  1  crash.*0 passed, 3 failed"));
}

TEST_F(Folder, AllGetTheSameBoards) {
  const std::string own = "A.*/**./*.A";
  const std::string wrong = python_with("if board == ['A.*', '**.', '*.A']: return ''");
  write("all/a.py", wrong);
  write("all/b.py", wrong);
  const Json json = shell("echo '" + own + "' | \"$shisen\" check all --boards - --json").json();
  for (const Json& result : json["results"]) {
    EXPECT_EQ(result["stages"][1]["status"], "failed");
    EXPECT_EQ(result["saved_failures"], 0);
    EXPECT_TRUE(fs::exists(path(result["failures"][0]["saved"].get<std::string>())));
  }
  EXPECT_EQ(json["totals"]["fail"], 2);
}

TEST_F(Folder, AStudentsHelpersAndTestsAreNoSolutions) {
  write("all/kim/answer.cpp", "int helped();\n" + cpp_with("if (!helped()) return \"\";"));
  write("all/kim/helper.cpp", "int helped() { int solution(1); return solution; }\n");
  write("all/kim/main.cpp",
        "#include <string>\n#include <vector>\n"
        "std::string solution(int, int, std::vector<std::string>);\n"
        "int main() { solution(1, 2, {\"AA\"}); }\n");
  write("all/lee/solution.py", python_with("return ''"));
  write("all/lee/tests/test.py", "from solution import solution\n");
  write("all/lee/unused.py", "SIDE = 100\n");
  write("all/park/script.py", "input()\n");
  write("all/son/Solution.kt", "");
  write("all/yang/.DS_Store", "");
  write("all/yang/work.zip", "");
  const Result result = shisen(
      {"check", "all", "--plan=quick", "--no-sanitize", "--cxxflags=-O0", "--csv=marks.csv"});
  EXPECT_THAT(result.out, testing::ContainsRegex("1 of 5  PASS  all/kim/answer.cpp.*2 of 5  FAIL  "
                                                 "all/lee/solution.py.*3 of 5  ERROR  all/park"));
  EXPECT_EQ(shell("tail -n +2 marks.csv | cut -d, -f1,2 | tr -d '\"'").out,
            "all/kim/answer.cpp,pass\nall/lee/solution.py,fail\nall/lee/tests/test.py,error\n"
            "all/lee/unused.py,skipped\nall/park/script.py,error\nall/son/Solution.kt,skipped\n"
            "all/yang/.DS_Store,skipped\nall/yang/work.zip,skipped\n");
}

TEST_F(Folder, EveryFileOfAFlatFolderGetsAVerdictOrAnError) {
  write("all/kim.py", "import lee\n" + python_with("return ''"));
  write("all/lee.py", "def Solution(m, n, board): pass\n");
  write("all/park.py", "print(input())\n");
  write("all/choi.py", "");
  const Json json = shisen({"check", "all", "--json"}).json();
  EXPECT_EQ(json["totals"]["error"], 4);
  EXPECT_EQ(json["unchecked"].size(), 4U);
}

TEST_F(Folder, WhatLiesBesideASolutionGetsNoVerdict) {
  write("all/kim/solution.py", "import board\n" + python_with("return ''"));
  write("all/kim/board.py", "def rows():\n  solution = []\n");
  write("all/kim/test.py", "import solution\nsolution.solution(1, 2, ['AA'])\n");
  write("all/kim/venv/pyvenv.cfg", "");
  write("all/kim/venv/tool.py", "input()\n");
  write("all/park/solution.py", "import util\ndef solution(m, n, board:\n");
  write("all/park/util.py", "def is_open(board, row, col): pass\n");
  for (const char* kit : {"kim/shisen_test.py", "kim/ShisenTest.java", "park/shisen_test.cpp"})
    fs::copy(tests_path("../kit") / fs::path(kit).filename(), path("all") / kit);
  const Json json = shisen({"check", "all", "--json"}).json();
  EXPECT_EQ(verdicts_in(json), "all/kim/solution.py=fail all/park/solution.py=error");
  for (const std::string kit : {"ShisenTest.java", "shisen_test.cpp"})
    EXPECT_THAT(json["skipped"].dump(), HasSubstr(kit + R"(","why":"a tool made it")"));

  write("java/lee/Solution.java", java_with("if (new Grid() != null) return \"\";"));
  write("java/lee/Grid.java", "class Grid {}");
  EXPECT_EQ(verdicts_in(check_all("java")), "java/lee/Solution.java=fail");
}

TEST_F(Folder, ASolutionInAHeaderIsCheckedOrIsAnError) {
  const std::string caller = "int main() { solution(1, 2, {\"AA\"}); }\n";
  write("all/week/kim.cpp", "#include \"kim.hpp\"\n" + caller);
  write("all/week/kim.hpp", cpp_with("Gone gone;"));
  write("all/week/lee.cpp", "#include \"lee.h\"\n" + caller);
  write("all/week/lee.h", cpp_returning(R"("")"));
  EXPECT_EQ(verdicts_in(check_all("all")), "all/week/kim.cpp=error all/week/lee.cpp=fail");
}

TEST_F(Folder, AnInterruptedRunNamesWhatItLeftAndKeepsAnEarlierTable) {
  ASSERT_EQ(shisen({"check", "no-restart", "--no-save", "--csv=marks.csv"}).code, 1);
  const std::string earlier = read("marks.csv");
  write("all/a.py", python_with(fmt::format("open({}, 'w'); __import__('time').sleep(9)",
                                            Json(path("began").string()).dump())));
  write("all/b.py", "");
  const Result result = shisen_until(
      {"check", "all", "--csv", "marks.csv"}, [&] { return fs::exists(path("began")); }, SIGINT);
  EXPECT_EQ(result.code, 130);
  EXPECT_THAT(result.out, HasSubstr("all/b.py: interrupted"));
  EXPECT_EQ(read("marks.csv"), earlier);
}

}  // namespace
}  // namespace shisen
