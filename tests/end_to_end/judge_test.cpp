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

  // Without running a board.
  std::string warnings_of(const std::string& file, const std::string& setup = "") const {
    return shell(setup + " \"$shisen\" check --no-sanitize --duration=1e-9 --json " + file)
        .json()["warnings"]
        .dump();
  }

  // The start of a command whose PATH has every program but some.
  static std::string without(const std::string& programs) {
    return "mkdir -p bin; IFS=:; for folder in $PATH; do ln -s \"$folder\"/* bin 2>/dev/null; "
           "done; rm -f bin/" +
           programs + "; PATH=$PWD/bin";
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
  EXPECT_EQ(check(sample("argument-order.cpp"), {"--cxx", "g++", "--no-sanitize"}).code, 0);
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

TEST_F(AsTheJudge, AMissingOrOldClangIsNeverTakenForTheJudges) {
  write("a.cpp", correct_source("correct.cpp"));
  EXPECT_EQ(warnings_of("a.cpp"), "[]");
  EXPECT_THAT(warnings_of("a.cpp", without("clang*")), HasSubstr("Clang is not installed"));
  write("bin/clang++-14", "#!/bin/sh\necho 'a.cpp:1:1: error: too new for me' >&2; exit 1\n");
  EXPECT_THAT(warnings_of("a.cpp", "chmod +x bin/clang++-14; PATH=$PWD/bin"),
              AllOf(HasSubstr("Clang 14 is too old"), Not(HasSubstr("judge-compiler"))));
}

TEST_F(AsTheJudge, WithoutValgrindThereIsNoPass) {
  write("a.cpp", correct_source("correct.cpp"));
  const Result result = shell(without("valgrind*") + " \"$shisen\" check --plan=quick a.cpp");
  EXPECT_EQ(result.code, 3);
  EXPECT_THAT(result.out, HasSubstr("valgrind is not installed"));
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

TEST_F(AsTheJudge, AStackOverflowIsNamedInJavaAndCppWhateverTheCallersStack) {
  for (const auto& [file, line] :
       {std::pair("deep-recursion.java", 23), {"deep-recursion.cpp", 22}}) {
    const Result result = shell(
        "ulimit -s $(ulimit -Hs); JAVA_TOOL_OPTIONS=-Xss64m \"$shisen\" check --json --no-save "
        "--fix-time=0 " +
        sample(file));
    ASSERT_EQ(result.code, 1) << result;
    const Json failure = result.failure();
    EXPECT_EQ(failure["kind"], "crash");
    EXPECT_THAT(failure["message"].dump(), HasSubstr("stack overflow"));
    EXPECT_EQ(failure["suspects"][0]["line"], line);
    EXPECT_EQ(failure["calls"][0].size(), 100U);
  }
}

TEST_F(AsTheJudge, JavaThatOverflowsOnlyUntilItIsCompiledAlwaysFails) {
  write("A.java", replaced(java_with("seen = new boolean[m][n]; fill(0, 0, m, n);"),
                           "class Solution {", R"(class Solution {
      boolean[][] seen;
      void fill(int r, int c, int m, int n) {
        if (r < 0 || c < 0 || r == m || c == n || seen[r][c]) return;
        seen[r][c] = true;
        fill(r + 1, c, m, n); fill(r - 1, c, m, n); fill(r, c + 1, m, n); fill(r, c - 1, m, n);
      })"));
  const Result result = check("A.java");
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.failure()["kind"], "crash");
  EXPECT_THAT(result.failure()["suspects"].dump(), HasSubstr("fill(r + 1"));
}

}  // namespace
}  // namespace shisen
