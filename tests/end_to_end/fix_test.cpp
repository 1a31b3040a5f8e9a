// The search for a fix, and its patch.

#include "tools/fix/fix.hpp"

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

// The edit that is tried first, to `m <= m`, gives the right answers too, but overflows.
TEST_F(Fixes, AFixOfCppLeavesNoUndefinedBehaviourAndItsPatchKeepsEveryOtherByte) {
  write("my work/own.hpp", replaced(correct_source("correct.cpp"), "solution(", "right(") + R"(
bool overflow_if(bool condition) {
  volatile int largest = 2147483647;
  largest = largest + condition;
  return condition;
})");
  const std::string right = replace_all(
      "// \xbb\xe7\xc3\xb5\xbc\xba"
      R"(
#include "own.hpp"
std::string solution(int m, int n, std::vector<std::string> b) {
  if (!overflow_if(m < m)) return right(m, n, b);
  return "";
}
// end)",
      "\n", "\r\n");
  const std::string wrong = replaced(right, "!overflow_if", "overflow_if");
  write("my work/풀이.cpp", wrong);
  const Result result = fix("my work/풀이.cpp", {"--no-sanitize"});
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.out,
              testing::ContainsRegex(
                  "^FAIL [^\n]*wrong-answer.*\nFIX .* quick plan.*\n  \\+ .*!overflow_if"));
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
    const Submission original =
        load_submission(SolutionName::parse(path(file)), {.cxxflags = {"-O0"}}, {}, {});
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

TEST_F(Fixes, APatchNamesTheRealFileBehindLinks) {
  const std::string right = correct_source("correct.py");
  write("real/src/a.py", python_with("return ''"));
  shell("ln -s real link; ln -s src/a.py real/b.py");
  const Submission linked = load_submission(SolutionName::parse(path("link/b.py")), {}, {}, {});
  const fs::path before = fs::current_path();
  fs::current_path(path("link"));
  write("fix.patch", make_fix(linked, right).patch);
  fs::current_path(before);
  EXPECT_EQ(shell("cd link && git apply ../fix.patch").code, 0);
  EXPECT_EQ(read("real/src/a.py"), right);
}

// The file lies outside the current folder, and is saved again as soon as the search begins.
TEST_F(Fixes, APatchIsOfTheFileThatWasCheckedAsItWasThen) {
  const std::string wrong = python_that("    if m <= 1: return 'Y'");
  for (const char* file : {"here/a.py", "far/a.py"}) write(file, wrong);
  fs::copy(path("right.py"), path("far"));
  const Result result = shell(R"(cd here
      "$shisen" check ../far/a.py --plan=quick --fix-time=3000 --patch=../fix.patch |
        { read -r; echo '# mine' >>../far/a.py; cat; })");
  EXPECT_THAT(result.err, HasSubstr("apply the patch in"));
  EXPECT_THAT(read("fix.patch"), Not(HasSubstr("mine")));
  write("far/a.py", wrong);
  EXPECT_EQ(shell("git apply fix.patch").code, 0);
  EXPECT_EQ(read("far/a.py"), replaced(wrong, "m <= 1", "m < 1"));
  EXPECT_EQ(read("here/a.py"), wrong);
}

TEST_F(Fixes, TwoFieldsOfJavaThatLeakAreBothReset) {
  write("A.java", replaced(java_with("\n    if (++calls > 1 | ++others > 1) return \"\";"),
                           "class Solution {",
                           "class Solution {\nstatic int calls = 0;\nstatic int others = 0;"));
  const Json failure = fix("A.java").failure();
  EXPECT_EQ(failure["kind"], "state-leak");
  const Json& found = failure["fix"];
  ASSERT_FALSE(found.is_null()) << failure;
  ASSERT_EQ(found["edits"].size(), 1U) << found;
  EXPECT_THAT(found["edits"][0]["new"].get<std::string>(),
              testing::EndsWith("board) {\n    calls = 0;\n    others = 0;"));
}

// Only the second of the own boards shows the second mistake, and a pipe can be read only once.
TEST_F(Fixes, ASecondEditFollowsWhereTheFirstFailsOwnBoardsFromAPipe) {
  write("a.py", python_that("    if m <= 1: return 'Y'\n    m += 0\n    if n >= 101: return 'X'"));
  write("boards", fmt::format("AA\n\nAA{0}\n..{0}\n", std::string(99, '.')));
  const Json found =
      shell("cat boards | \"$shisen\" check a.py --plan=quick --fix-time=3000 --boards=- --json")
          .failure()["fix"];
  EXPECT_EQ(found["plan"], "quick");
  EXPECT_EQ(found["edits"], Json::parse(R"([
      {"file": "a.py", "line": 4, "old": "    if m <= 1: return 'Y'", "new": "    if m < 1: return 'Y'"},
      {"file": "a.py", "line": 6, "old": "    if n >= 101: return 'X'", "new": "    if n > 101: return 'X'"}])"));
}

// It fails on the examples, before the pipe is due. Two edits then get a whole check.
TEST_F(Fixes, BoardsFromAPipeServeEachCheckOfAnEdit) {
  write("a.py", python_that("    if m == 3: len(board[3])"));
  const Json failure =
      shell("echo AA | \"$shisen\" check a.py --plan=quick --fix-time=3000 --boards=- --json")
          .failure();
  EXPECT_FALSE(failure["fix"].is_null()) << failure;
}

// No edit of this file reaches the second mistake, which only large boards show.
TEST_F(Fixes, AnEditThatFailsThePlanIsNoFix) {
  write("right.py", python_with("if n == 100: return ''"));
  write("a.py", python_that("    assert m != 2"));
  const Result result = fix("a.py", {});
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.out, testing::ContainsRegex(
                              "No fix: .*was not searched: right.py.*\nPARTIAL .*more than one "
                              "mistake may remain.*\n  -    assert m != 2\n.*the next failure is"));
  EXPECT_THAT(result.out, Not(HasSubstr("FIX")));
  EXPECT_FALSE(fs::exists(path("fix.patch")));

  const Json failure = fix("a.py").failure();
  EXPECT_TRUE(failure["fix"].is_null());
  EXPECT_EQ(failure["partial_fix"]["edits"][0]["line"], 4);
  EXPECT_EQ(failure["partial_fix"]["board"][0].get<std::string>().size(), 100);
}

// Its edits can only choose the boards on which it is right by luck.
TEST_F(Fixes, AnEditThatOnlySuitsTheFailingBoardIsNotShown) {
  write("a.py", "def solution(m, n, board):\n    return 'IMPOSSIBLE' if m > 3 else 'ABCD'\n");
  const Result result = fix("a.py", {});
  EXPECT_THAT(result.out, HasSubstr("No fix: no small edit that was tried makes it pass.\n"));
  EXPECT_THAT(result.out, Not(testing::AnyOf(HasSubstr("PARTIAL"), HasSubstr("more than one"))));
}

// The edit that is tried first, to `board[0]`, passes too.
TEST_F(Fixes, AStatementIsDeletedBeforeItsIndexIsBent) {
  write("a.py", python_that("    len(board[1])"));
  EXPECT_EQ(fix("a.py").failure()["fix"]["edits"], Json::parse(R"json([
      {"file": "a.py", "line": 4, "old": "    len(board[1])", "new": ""}])json"));
}

TEST_F(Fixes, APatchAddsTheHeadersThatTheFileForgot) {
  const std::string right = cpp_with("std::map<int, int> unused;");
  write("a.cpp", replaced(right, "\"IMPOSSIBLE\"", "\"IMPOSIBLE\""));
  EXPECT_EQ(fix("a.cpp").json()["warnings"][0]["kind"], "added-headers");
  EXPECT_EQ(shell("git apply fix.patch").code, 0);
  EXPECT_EQ(read("a.cpp"), "#include <map>\n" + right);
}

// The edit that is tried first, to `m < m`, keeps the crash away, and the answers would be right.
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
  if (m <= m) count(std::vector<int>(n / 4 + 4), n);
  return right(m, n, b);
})");
  const Json failure = fix("a.cpp").failure();
  EXPECT_THAT(failure["suspects"].dump(), HasSubstr("an index outside a vector"));
  EXPECT_EQ(failure["fix"]["edits"][0]["old"], "  if (n > 1)\n    cells.at(n / 2) += n;");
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
  shell("diff -u notes.txt right.py >other.patch");
  expect_refusal({"check", "right.py", "--patch", "other.patch"}, "left as it is");
  expect_refusal({"check", "right.py", "--patch", "right.py"}, "would write over");
  expect_refusal({"check", "right.py", "bitmask", "--patch", "a.patch"}, "one solution");
}

}  // namespace
}  // namespace shisen
