// The search for a fix, and its patch.

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>

#include <csignal>
#include <thread>

#include "tests/helpers/program.hpp"
#include "tools/runner/load.hpp"
#include "tools/support/confinement.hpp"

namespace shisen {
namespace {

class Fixes : public ProgramTest {
 protected:
  // No test may depend on the clock, so the search has all the time that it needs.
  Result fix(const std::string& file, const Strings& more = {"--json"}) const {
    Strings words{"check", file, "--plan=quick", "--fix-time=3000", "--patch=fix.patch"};
    append(words, more);
    return shisen(words);
  }

  // It is right once the statement does nothing.
  static std::string python_that(const std::string& statement) {
    return "import right\n\ndef solution(m, n, board):\n" + statement +
           "\n    return right.solution(m, n, board)\n";
  }

  void SetUp() override {
    if (!can_confine()) GTEST_SKIP() << "this kernel has no Landlock, so there is no search";
    write("right.py", correct_source("correct.py"));
  }
};

TEST_F(Fixes, APatchOfCppKeepsEveryOtherByteAndBothToolsTakeIt) {
  const std::string right = replace_all("// \xbb\xe7\xc3\xb5\xbc\xba\n#include \"own.hpp\"\n" +
                                            correct_source("correct.cpp") + "// end",
                                        "\n", "\r\n");
  const std::string wrong = replaced(right, "'A' - 1;", "'A' + 1;");
  write("my work/own.hpp", "");
  write("my work/풀이.cpp", wrong);
  const Result result = fix("my work/풀이.cpp", {});
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.out,
              testing::ContainsRegex("^FAIL .*\nFIX .* quick plan.*\n  \\+ .*'A' - 1;"));
  for (const char* tool : {"git apply fix.patch", "patch -p1 < fix.patch"}) {
    EXPECT_EQ(read("my work/풀이.cpp"), wrong);
    EXPECT_EQ(shell(tool).code, 0) << tool;
    EXPECT_EQ(read("my work/풀이.cpp"), right);
    write("my work/풀이.cpp", wrong);
  }
}

TEST_F(Fixes, AnEditedProgramOfAnyLanguageHarmsNoFileInADraftOrInItsLastCheck) {
  const std::string victim = Json(path("victim").string()).dump();
  const std::map<std::string, std::pair<std::string, std::string>> texts{
      {"a.cpp", {cpp_with(""), "#include <cstdio>\n" + cpp_with("std::remove(" + victim + ");")}},
      {"A.java", {java_with(""), java_with("new java.io.File(" + victim + ").delete();")}},
      {"a.py",
       {python_with("pass"), python_with("__import__('os').system('rm ' + " + victim + ")")}}};
  write("victim", "");
  for (const auto& [file, text] : texts) {
    write(file, text.first);
    const Submission original = load_submission(SolutionName::parse(path(file)), {}, {}, {});
    const Board board = board_of("AA");
    const Board load_edit{{"#0"}};
    const auto calls_to = [&](const Program& program, const std::vector<Board>& boards) {
      std::string last;
      program.start({})->answer(boards,
                                [&](const Reply& reply) { return last = reply.text, true; });
      return last;
    };
    const Program draft = original.build->draft(text.second, false);
    EXPECT_EQ(
        calls_to(draft, original.is_native() ? std::vector{board} : std::vector{load_edit, board}),
        "A");
    EXPECT_EQ(calls_to(*with_text(original, text.second).program, {board}), "A");
    EXPECT_TRUE(fs::exists(path("victim"))) << file;
  }
}

TEST_F(Fixes, AFileThatWritesALogIsToldWhyItGetsNone) {
  write("a.py",
        fmt::format("open('{}', 'a')\ndef solution(m, n, board): return ''", path("log").string()));
  EXPECT_THAT(fix("a.py", {}).out, HasSubstr("No fix: it writes to a file outside"));
}

TEST_F(Fixes, WithoutLandlockThereIsNoSearch) {
  write("a.py", python_that("    if m == 1: return ''"));
  // In this thread, and in what it starts, the kernel does not know Landlock's first call.
  std::thread([&] {
    std::array<sock_filter, 4> steps{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, 0},
                                      {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, 444},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | ENOSYS},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog filter{steps.size(), steps.data()};
    ASSERT_EQ(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
    ASSERT_EQ(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter), 0);
    EXPECT_THAT(fix("a.py", {}).out, testing::ContainsRegex("No fix: .*lacks Landlock"));
  }).join();
}

TEST_F(Fixes, APatchNamesTheRealFileAndReplacesNoOtherDiff) {
  const std::string wrong =
      replaced(correct_source("correct.py"), "\"IMPOSSIBLE\"", "\"IMPOSIBLE\"");
  for (const char* file : {"real/src/a.py", "real/a.py", "far/a.py"}) write(file, wrong);
  const auto patches = [&](const std::string& file, const std::string& folder) {
    return shell(
        "ln -sfn real link; cd link; ln -sf src/a.py b.py; \"$shisen\" check --plan=quick "
        "--fix-time=3000 --patch=../fix.patch " +
        file + "; cd " + folder + " && git apply " + path("fix.patch").string());
  };
  EXPECT_EQ(patches("$PWD/b.py", ".").code, 0);
  EXPECT_THAT(patches("../far/a.py", "..").err, HasSubstr("apply the patch in"));
  EXPECT_EQ(read("real/src/a.py"), correct_source("correct.py"));
  EXPECT_EQ(read("far/a.py"), correct_source("correct.py"));
  EXPECT_EQ(read("real/a.py"), wrong);
  shell("diff -u real/a.py far/a.py >fix.patch");
  expect_refusal({"check", "real/a.py", "--patch=fix.patch"}, "left as it is");
}

TEST_F(Fixes, AFixIsHeldToOwnBoardsFromAPipeToo) {
  write("a.py", python_that("    if n == 101: return ''\n    if n == 102: return ''"));
  write("boards", fmt::format("AA{0}\n\nAA{0}.\n", std::string(99, '.')));
  shell(
      "cat boards | \"$shisen\" check a.py --plan=quick --fix-time=3000 --boards=- "
      "--patch=fix.patch; git apply fix.patch");
  EXPECT_EQ(shisen({"fuzz", "a.py", "--boards=boards"}).code, 0);
}

TEST_F(Fixes, TwoFieldsOfJavaThatLeakAreBothReset) {
  write("A.java", replaced(java_with("\n    if (++calls > 1 | ++others > 1) return \"\";"),
                           "class Solution {",
                           "class Solution {\nstatic int calls = 0;\nstatic int others = 0;"));
  const Json found = fix("A.java").failure()["fix"];
  ASSERT_EQ(found["edits"].size(), 1U) << found;
  EXPECT_THAT(found["edits"][0]["new"].get<std::string>(),
              testing::EndsWith("board) {\n    calls = 0;\n    others = 0;"));
}

TEST_F(Fixes, ASecondEditFollowsWhereTheFirstLeavesAFailure) {
  write("a.py", python_that("    if m <= 1: return 'Y'\n    m += 0\n    if n >= 100: return 'X'"));
  const Json found = fix("a.py").failure()["fix"];
  EXPECT_EQ(found["plan"], "quick");
  EXPECT_EQ(found["edits"], Json::parse(R"([
      {"file": "a.py", "line": 4, "old": "    if m <= 1: return 'Y'", "new": "    if m < 1: return 'Y'"},
      {"file": "a.py", "line": 6, "old": "    if n >= 100: return 'X'", "new": "    if n > 100: return 'X'"}])"));
}

// No edit of this file reaches the second mistake, which only large boards show.
TEST_F(Fixes, AnEditThatFailsThePlanIsNoFix) {
  write("right.py", python_with("if n == 100: return ''"));
  write("a.py", python_that("    assert m != 2"));
  const Result result = fix("a.py", {});
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.out, HasSubstr("more than one mistake may remain"));
  EXPECT_FALSE(fs::exists(path("fix.patch")));
}

TEST_F(Fixes, AnEditThatLeavesUndefinedBehaviourIsNoFixEvenWithoutTheSanitizedStage) {
  write("right.hpp", replaced(cpp_with("volatile int large = 2147483600; large = large + n;"),
                              "solution(", "right("));
  write("a.cpp",
        "#include \"right.hpp\"\nstd::string solution(int m, int n, std::vector<std::string> b) {\n"
        "  return !b.empty() ? \"\" : right(m, n, b);\n}\n");
  const Result result = fix("a.cpp", {"--json", "--no-sanitize"});
  EXPECT_EQ(result.failure()["kind"], "wrong-answer");
  EXPECT_TRUE(result.failure()["fix"].is_null()) << result;
}

// The flag in front of the crash could be set to false, and the answers would be right.
TEST_F(Fixes, AnEditThatOnlySwitchesTheFaultyCodeOffIsPassedOver) {
  write("right.hpp", replaced(correct_source("correct.cpp"), "solution(", "right("));
  write("a.cpp", R"(#include "right.hpp"
int count(std::vector<int> cells, int n) {
again:
  if (n > 1)
    cells.at(n / 2) += n;
  if (n-- > 2)
    goto again;
  return n;
}
std::string solution(int m, int n, std::vector<std::string> b) {
  if (true) count(std::vector<int>(n / 4 + 4), n);
  return right(m, n, b);
})");
  const Json failure = fix("a.cpp").failure();
  EXPECT_THAT(failure["suspects"].dump(), HasSubstr("an index outside a vector"));
  EXPECT_THAT(failure["fix"].dump(), testing::AllOf(HasSubstr("edits"), Not(HasSubstr("false"))));
}

TEST_F(Fixes, WhatIsSavedDuringTheSearchIsNoPartOfThePatch) {
  write("a.py", python_that("    if m <= 1: return 'Y'"));
  shell(
      R"("$shisen" check a.py --plan quick --fix-time 3000 --patch fix.patch | { read -r; echo '# mine' >>a.py; cat; })");
  EXPECT_THAT(read("fix.patch"), testing::AllOf(HasSubstr("m < 1"), Not(HasSubstr("mine"))));
}

TEST_F(Fixes, CtrlCEndsTheSearchAndKeepsTheVerdict) {
  // Each edit waits for ever.
  write("a.py", "import os, time\nwhile 'SHISEN_DRAFT' in os.environ: time.sleep(1)\n" +
                    python_with("return ''"));
  const auto has_report = [&] { return contains(read("out"), "Expected"); };
  const Result result = shisen_until({"check", "a.py", "--html=a.html"}, has_report, SIGINT);
  EXPECT_EQ(result.code, 1) << result;
  EXPECT_THAT(result.out, HasSubstr("No fix: the search was interrupted"));
  EXPECT_THAT(read("a.html"), HasSubstr("FAIL"));
}

TEST_F(Fixes, APatchNeverWritesOverOtherWork) {
  write("notes.txt", "mine");
  expect_refusal({"check", "right.py", "--patch", "notes.txt"}, "is not a patch");
  expect_refusal({"check", "right.py", "--patch", "right.py"}, "would write over");
  expect_refusal({"check", "right.py", "bitmask", "--patch", "a.patch"}, "one solution");
}

}  // namespace
}  // namespace shisen
