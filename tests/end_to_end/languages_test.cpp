// The forms in which people's solutions come.

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

// "사천성" in CP949.
constexpr std::string_view korean = "\xBB\xE7\xC3\xB5\xBC\xBA";

class Languages : public ProgramTest {
 protected:
  void expect_pass(const std::string& name, const std::string& source,
                   const Strings& options = {}) const {
    write(name, source);
    expect_pass(name, options);
  }

  void expect_pass(const std::string& name, Strings options) const {
    if (options.empty()) options = {"--cxxflags=-O0"};  // Which is quicker.
    options.insert(options.begin(), {"fuzz", name, "--boards", tests_path("cases/boards.jsonl")});
    const Result result = shisen(options);
    EXPECT_EQ(result.code, 0) << result;
  }

  static std::string cpp_without_includes() {
    const std::string source = correct_source("correct.cpp");
    return source.substr(source.find("namespace {"));
  }

  static std::string java(std::string_view opening, std::string_view closing = "") {
    return replaced(correct_source("Solution.java"), "class Solution {", opening) +
           std::string(closing);
  }
};

TEST_F(Languages, CppWithItsOwnMainAGlobalNamedMapAndCp949) {
  expect_pass("폴더/사천성 풀이.cpp",
              fmt::format("// {}\n{}\nusing namespace std; int map[9]; bool read, write, mmap;\n"
                          "static_assert(char(-1) < 0); int main() {{ map[0] = 1; for (;;); }}",
                          korean, correct_source("correct.cpp")));
}

TEST_F(Languages, CppWithNoIncludes) {
  expect_pass("a.cpp", "using namespace std; map<int, int> unused;\n" + cpp_without_includes());
}

TEST_F(Languages, CppThatSpellsOutStdOnlySometimes) {
  expect_pass("a.cpp", "vector<int> unused;\n" + cpp_without_includes());
}

TEST_F(Languages, CppWithNoIncludesAndAGlobalNamedMap) {
  expect_pass("a.cpp", cpp_without_includes() + "int map[9]; int first() { return map[0]; }");
}

TEST_F(Languages, CppWithAGlobalThatALaterStandardTook) {
  expect_pass("a.cpp", correct_source("correct.cpp") +
                           "using namespace std; int size; int get() { return size; }");
}

TEST_F(Languages, CppWithFlagsAHeaderAnotherSourceAReferenceAndIntRedefined) {
  write("src/help.hpp", "int helper();");
  write("src/help.cpp", "int helper() { return WANTED; }");
  std::string source = "#include \"help.hpp\"\n" + cpp_with("if (helper() != 7) return \"\";");
  source = replaced(source, "std::string> board", "std::string>& board");
  source = replaced(source, "namespace {", "#define int long long\nnamespace {");
  expect_pass("src/a.cpp", source,
              {"--source", "src/help.cpp", "--cxxflags", "-DWANTED='3 + 4' -O0"});
}

TEST_F(Languages, CppErrorsNameTheUsersFileAndLine) {
  write("my file.cpp", "#include <string>\n\nint x = oops;\n");
  expect_refusal({"check", "my file.cpp", "--cxxflags=-O0"}, "\nmy file.cpp:3:");
  expect_refusal({"check", "my file.cpp", "--cxx", "no-such-compiler"},
                 "no-such-compiler is not installed");
  expect_refusal({"check", "absent.cpp", "--fix-time=0"}, "absent.cpp: there is no such file");
}

TEST_F(Languages, CppErrorsAreNotBuriedUnderThoseOfMissingHeaders) {
  write("a.cpp",
        "string solution(int m, int n, vector<string> board) {\nqueue<int> q;\nreturn oops + "
        "oops2;\nnope();\n}");
  const Result result = shisen({"fuzz", "a.cpp", "--cxxflags=-O0 -std=gnu++17"});
  EXPECT_THAT(result.err, HasSubstr("a.cpp:3:"));
  EXPECT_THAT(result.err, Not(HasSubstr("a.cpp:2:")));
}

TEST_F(Languages, JavaInAGradleTreeWithClassesInFilesOfOtherNames) {
  write("src/main/java/app/util/Grid.java",
        "package app.util; public class Grid { public static int one() { return Deep.ONE; } }");
  write("src/main/java/app/util/Misc.java", "package app.util; class Deep { static int ONE = 1; }");
  write("src/main/java/app/other/Unused.java", "package app.other; public class Unused {}");
  write("src/main/java/app/day1/Broken.java", "package app.day1; class Broken { oops }");
  write("src/test/java/app/day1/Earlier.java",
        "package app.day1; class Solution { Gone gone; } class Point {}");
  expect_pass("src/test/java/app/day1/Main.java",
              "package app.day1; import app.util.Grid; import app.other.*;\n" +
                  java("class Solution { Point at; int one = Grid.one();"));
}

TEST_F(Languages, JavaTakesOnlyWhatItLacksFromNeighboursInEitherEncodingAndAnyPackage) {
  write("Other.java", "class List {}\nclass Broken { oops }");
  write("Parts.java", fmt::format("class Helper {{ static int {} = Deep.one; }}", korean));
  write("Deep.java", "class Deep { static int one = 1; }");
  write("No.java", "package util; public class No { public static boolean no; }");
  expect_pass("A.java", "// 사천성\nimport util.No;\n" +
                            java_with("if (Helper.사천성 != 1 || No.no) return null;"));
}

TEST_F(Languages, PythonThatReadsAtTheTopLevelAboveOrBelowItsFunction) {
  const std::string reading =
      "import sys\ninput = sys.stdin.readline\nm, n = map(int, input().split())\nrows = [input() "
      "for _ in range(m)]\n";
  expect_pass("a.py", correct_source("correct.py") + reading + "print(solution(m, n, rows))\n");
  expect_pass("b.py", reading + correct_source("correct.py"));
  expect_pass("c.py", correct_source("correct.py") +
                          "import sys\nwhile sys.stdin.buffer.readline() != b'0': pass\n");
  expect_pass("d.py", correct_source("correct.py") + "import sys\nwith sys.stdin as f: list(f)\n");
  expect_pass("e.py", "try: input()\nexcept EOFError: exit()\n" + correct_source("correct.py"));
  expect_pass("f.py", correct_source("correct.py") + "input()\nimport no_such_module\n");
  write("broken.py", correct_source("correct.py") + "1 / 0\n");
  expect_refusal({"check", "broken.py", "--fix-time=0"}, "ZeroDivisionError");
}

// Each script is right on the board AA, which takes the place of a whole check.
TEST_F(Languages, AScriptGetsTheLinesThatCheckIt) {
  write("it's.py", "input()\nprint(input()[0])\n");
  write("lines.py", "from sys import stdin\nfor line in stdin: last = line\nprint(last[0])\n");
  write("a b.cpp",
        "#include <iostream>\n"
        "int main() { int m, n; char c; std::cin >> m >> n >> c; std::cout << c; }\n");
  write(
      "S.java",
      "package p; class Cell {} public class ShisenSho { public static void main(String[] words) {"
      "System.out.println(new java.util.Scanner(System.in).findWithinHorizon(\"A\", 0)); } }\n");
  write("board", "AA");
  const std::string one_board =
      R"(shisen() { [ "$1" = check ] && shift && "$shisen" fuzz "$@" --boards=board; })";
  for (const auto& [script, cause] : {std::pair("it's.py", "there is no function solution"),
                                      {"lines.py", "there is no function solution"},
                                      {"a b.cpp", "there is no function string solution"},
                                      {"S.java", "no class has a method String solution"}}) {
    const Result refused = shisen({"check", script});
    EXPECT_EQ(refused.code, 2);
    const std::string& advice = refused.err;
    EXPECT_THAT(advice, HasSubstr(cause));
    const Result result = shell(one_board + advice.substr(advice.find("with:\n") + 5));
    EXPECT_EQ(result.code, 0) << advice << result;
    EXPECT_THAT(result.out, HasSubstr("PASS"));
  }
}

TEST_F(Languages, OnlyAScriptIsToldOfCommandsAndAnotherLanguageOfItsLimit) {
  write("misspelt.py", "import sys\ninput = sys.stdin.readline\ndef Solution(m, n, board): pass\n");
  for (const char* name : {"misspelt.py", "bitmsk"})
    EXPECT_THAT(shisen({"check", name}).err,
                testing::AllOf(HasSubstr(name), Not(HasSubstr("cmd:"))));
  write("Solution.kt", "");
  expect_refusal({"check", "Solution.kt"}, "this kind of file is not supported");
  write("all/Solution.kt", "");
  EXPECT_THAT(shisen({"check", "all"}).out, HasSubstr("this kind of file is not supported"));
  write("a.zig", "");
  expect_refusal({"check", "a.zig"}, "To go on, give it a main");
}

TEST_F(Languages, JavaWithAPackageAHangulPublicClassCp949AndSourcesOnTheClassPath) {
  write("lib/util/No.java", "package util; public class No { public static boolean no; }");
  expect_pass(
      "src/리틀 프렌즈.java",
      "package a.b;\n" + java(fmt::format("public class {} {{ boolean no = util.No.no;", korean)),
      {"--classpath", "lib"});
}

TEST_F(Languages, JavaInAPrivateInnerClassWithANewInstanceForEachCall) {
  const std::string source = java("public class Outer { private class Inner { int calls;", "}");
  expect_pass("A.java",
              replaced(replaced(source, "public String solution", "private String solution"),
                       "String[] board) {",
                       "String[] board) { if (++calls > 1) return null; System.out.println(m);"));
}

TEST_F(Languages, JavaStaticBesideAnotherClassWithAHelperInTheNextFile) {
  write("src/Helper.java", "package p; class Helper { static void touch(String[] rows) {} }");
  expect_pass("src/Main.java",
              "\xEF\xBB\xBFpackage p;" +
                  replaced(replaced(java("public class Main {} class Other {"), "public String",
                                    "static String"),
                           "String[] board) {", "String[] board) { Helper.touch(board);"));
}

TEST_F(Languages, JavaInThePackageOfTheWorkerKeepsItsFrames) {
  write("A.java", "package shisen;\n" + java_with("if (m > 0) throw new Error();"));
  EXPECT_THAT(shisen({"fuzz", "A.java"}).out,
              testing::AllOf(HasSubstr("at shisen.Solution.solution"), Not(HasSubstr("Worker"))));
}

TEST_F(Languages, JavaInAKoreanPackage) {
  expect_pass("Solution.java", "package 프로그래머스.level3;\n" + correct_source("Solution.java"));
}

TEST_F(Languages, JavaErrorsNameWhatIsMissing) {
  write("내 풀이.java", "import com.example.Missing;\nclass A {}");
  expect_refusal({"check", "내 풀이.java", "--fix-time=0"},
                 "내 풀이.java:1: error: package com.example does not exist");
  write("app/C.java", "package app; class C { Gone gone; Point at; }");
  write("app/Earlier.java", "package app; class Point {}");
  write("app/Later.java", "package app; class Point {}");
  const Result lacking = shisen({"check", "app/C.java", "--fix-time=0"});
  EXPECT_EQ(lacking.code, 2);
  EXPECT_THAT(lacking.err, testing::AllOf(HasSubstr("can be added with --source"),
                                          HasSubstr("several files declare Point")));
}

TEST_F(Languages, PythonThatPrintsAndReadsWhenImported) {
  expect_pass("풀이.py", fmt::format("# {}\n{}\nprint(solution(1, 2, ['AA']))\ninput()\n", korean,
                                     python_with("print(board)")));
}

TEST_F(Languages, OnlyAnOpeningCommentNamesTheEncodingOfPython) {
  const std::string rest = fmt::format("word = '{}'\n{}", korean, correct_source("correct.py"));
  expect_pass("a.py", "import os\nopen(os.devnull, encoding='utf-8')\n" + rest);
  expect_pass("b.py", "import os\n# coding: utf-8\n" + rest);
  expect_pass("c.py", "\n# coding: latin-1\n" + rest + "assert len(word) == 6\n");
}

TEST_F(Languages, PythonErrorsNameWhatIsMissing) {
  write("a.py", "\ndef solution(:");
  expect_refusal({"check", "a.py", "--fix-time=0"}, "\"a.py\", line 2");
  write("b.py", "import no_such_module");
  expect_refusal({"check", "b.py", "--fix-time=0"}, "no_such_module");
  write("c.py", "");
  expect_refusal({"check", "c.py", "--fix-time=0"}, "there is no function solution");
}

TEST_F(Languages, CommandsThatReadToTheEndOrStopAfterABoard) {
  expect_pass(R"(cmd:"$shisen" solve | sed 's/$/\r/')", Strings{});
  expect_pass(R"(cmd:read m n; head -n $m | "$shisen" solve | tr -d '\n')", Strings{});
  expect_refusal({"check", "cmd:no-such-program"}, "no-such-program");
}

TEST_F(Languages, AFileAsItWasInGit) {
  write("src/a.py", correct_source("correct.py"));
  ASSERT_EQ(
      shell("git init -q -b main . && git add . && git commit -qm one && echo 'oops(' >src/a.py")
          .code,
      0);
  expect_pass("git:main:src/a.py", Strings{});
  expect_refusal({"check", "git:--output=x:src/a.py", "--fix-time=0"}, "no such git revision");
  expect_refusal({"check", "git:main:src/b.py", "--fix-time=0"}, "there is no src/b.py in main");
  EXPECT_EQ(shell("git status --porcelain").out, " M src/a.py\n");
}

}  // namespace
}  // namespace shisen
