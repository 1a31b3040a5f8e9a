// `check` must answer as the judge would: with its compiler, its standard and its stack.

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

using testing::AllOf;
using testing::ContainsRegex;

class AsTheJudge : public ProgramTest {
 protected:
  Result check(const std::string& file, Strings options = {}) const {
    options.insert(options.begin(),
                   {"check", file, "--fix-time=0", "--plan", "quick", "--no-save", "--json"});
    return shisen(options);
  }

  // The start of a command whose PATH has every program but some.
  static std::string without(const std::string& programs) {
    return "mkdir -p bin; IFS=:; for folder in $PATH; do ln -s \"$folder\"/* bin 2>/dev/null; "
           "done; rm -f bin/" +
           programs + "; PATH=$PWD/bin";
  }

  // The caller's own stack is as large as it can be.
  void expect_overflow_at(const std::string& file, const std::string& code) const {
    const Result result = shell(
        "ulimit -s $(ulimit -Hs); JAVA_TOOL_OPTIONS=-Xss64m \"$shisen\" check --plan=quick "
        "--fix-time=0 --no-save --json " +
        file);
    ASSERT_EQ(result.code, 1) << result;
    const Json failure = result.failure();
    EXPECT_EQ(failure["kind"], "crash");
    EXPECT_THAT(failure["message"].dump(), HasSubstr("stack overflow"));
    EXPECT_THAT(failure["suspects"][0].dump(), HasSubstr(code));
    EXPECT_EQ(failure["calls"][0].size(), 100U);
  }

  static std::string sample(const std::string& name) {
    return tests_path("cases/solutions/" + name);
  }
};

TEST_F(AsTheJudge, ClangDecidesUnlessACompilerIsNamed) {
  const Result result = check(sample("argument-order.cpp"));
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_THAT(result.failure()["likely_cause"].dump(),
              ContainsRegex("wrong.*Clang.*right under GCC"));
  EXPECT_EQ(
      check(sample("argument-order.cpp"), {"--cxx=g++", "--cxxflags=-O0", "--no-sanitize"}).code,
      0);
}

TEST_F(AsTheJudge, AFileThatIsWrongOnlyUnderGccFailsAndClangIsSaidToBeRight) {
  write("a.cpp", replaced(read_file(sample("argument-order.cpp")),
                          "board[p.first][p.second] - 'A'].push_back(p)",
                          "board[p.second][p.first] - 'A'].push_back({p.second, p.first})"));
  // With that flag, neither compiler can link what the other made of the solution.
  const Result result = check("a.cpp", {"--cxxflags=-flto"});
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.json()["stages"].back()["name"], "gcc");
  EXPECT_THAT(result.failure()["message"].dump(), HasSubstr("in GCC's build"));
  EXPECT_THAT(result.failure()["likely_cause"].dump(), HasSubstr("the judge's, was right"));
}

TEST_F(AsTheJudge, AnOldClangIsNeverTakenForTheJudges) {
  write("a.cpp", correct_source("correct.cpp"));
  write("old/clang++-14", "#!/bin/sh\necho 'a.cpp:1:1: error: too new for me' >&2; exit 1\n");
  const Result result =
      shell("chmod +x old/*; " + without("clang*") +
            ":$PWD/old \"$shisen\" check --no-sanitize --duration=1e-9 --json a.cpp");
  EXPECT_THAT(result.json()["warnings"].dump(),
              AllOf(HasSubstr("Clang 14 is too old"), Not(HasSubstr("judge-compiler"))));
}

TEST_F(AsTheJudge, WithoutValgrindThereIsNoPassAndWithoutClangAWarning) {
  write("a.cpp", correct_source("correct.cpp"));
  const Result result =
      shell(without("{valgrind,clang}*") + " \"$shisen\" check --plan=quick a.cpp");
  EXPECT_EQ(result.code, 3);
  EXPECT_THAT(result.out,
              AllOf(HasSubstr("valgrind is not installed"), HasSubstr("Clang is not installed")));
}

// It needs more stack than the limit allows, and is saved as a wrong file after its first build.
TEST_F(AsTheJudge, RightCppPassesWhateverItsMacrosItsStackLimitAndItsEditor) {
  write("a.cpp",
        "#define _GLIBCXX_DEBUG\n" +
            cpp_with("volatile char room[2 << 20]; room[m] = 0; room[sizeof room - 1] = 0;") +
            "#define size(x) 0\n#define int long long\n#define size_t long\n#define string 1\n");
  write("cxx",
        "#!/bin/sh\ncase \"$*\" in *-fsanitize=*) echo '#error' >a.cpp; esac\nexec c++ \"$@\"");
  const Result result =
      shell("chmod +x cxx; ulimit -s 1024; \"$shisen\" check --plan=quick --cxx=./cxx a.cpp");
  EXPECT_EQ(result.code, 0) << result;
  EXPECT_THAT(result.out, HasSubstr("saved during the check"));
}

TEST_F(AsTheJudge, AHelperThatIsSavedDuringTheCheckLeavesNoVerdict) {
  write("helper.py", "WRONG = False\n");
  write("a.py",
        "import helper\n" + python_with("if helper.WRONG: return ''\n    "
                                        "open(helper.__file__, 'w').write('WRONG = True')"));
  expect_refusal({"check", "a.py", "--jobs=1"}, "helper.py was saved while");
}

TEST_F(AsTheJudge, JavaMayNameItsClassesAsTheLibraryDoes) {
  write("A.java", correct_source("Solution.java") + "class Object {}\nclass Class {}\n");
  write("File.java", "class File {}");
  EXPECT_EQ(shell("javac File.java && \"$shisen\" fuzz A.java --count=5").code, 0);
}

TEST_F(AsTheJudge, AStackOverflowOfCppIsNamedWhateverTheCallersStack) {
  expect_overflow_at(sample("deep-recursion.cpp"), "\"line\":22");
}

TEST_F(AsTheJudge, JavaThatOverflowsOnlyUntilItIsCompiledFailsWhateverTheCallersStack) {
  write("A.java", replaced(java_with("seen = new boolean[m][n]; fill(0, 0, m, n);"),
                           "class Solution {", R"(class Solution {
      boolean[][] seen;
      void fill(int r, int c, int m, int n) {
        if (r < 0 || c < 0 || r == m || c == n || seen[r][c]) return;
        seen[r][c] = true;
        fill(r + 1, c, m, n); fill(r - 1, c, m, n); fill(r, c + 1, m, n); fill(r, c - 1, m, n);
      })"));
  expect_overflow_at("A.java", "fill(r + 1");
}

}  // namespace
}  // namespace shisen
