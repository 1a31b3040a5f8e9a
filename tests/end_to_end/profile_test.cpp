// Profiles, and the search for a commit, by instruction counts: nothing depends on the clock.

#include "tests/helpers/program.hpp"
#include "tools/runner/languages/cpp.hpp"

namespace shisen {
namespace {

class Profiles : public ProgramTest {
 protected:
  void SetUp() override { write("boards.txt", "AA.\n\n.A.A\n"); }

  static std::string source(int turns, int blocks) {
    return fmt::format(R"(#include <string>
#include <vector>
static void spin() {{
  for (volatile int i = 0; i < {}; i = i + 1);
}}
std::string solution(int, int, std::vector<std::string>) {{
  spin();
  for (int i = 0; i < {}; ++i) {{ char* volatile block = new char[5000]; delete[] block; }}
  return "A";
}})",
                       turns, blocks);
  }

  Result on_boards(Strings words) const {
    words.insert(words.end(), {"--boards", "boards.txt", "--json"});
    return shisen(words);
  }
};

// Python's lines are listed only if functions share a name.
TEST_F(Profiles, LinesAreQuotedAsTextEvenFromCp949) {
  write("a.py",
        "def spin():  # \xbb\xe7 \x1b[2J\n"
        "    def spin(): pass\n"
        "    for _ in range(10 ** 5): spin()\n"
        "def solution(m, n, board): return spin() or 'A'\n");
  EXPECT_THAT(shisen({"profile", "a.py", "--boards", "boards.txt"}).out,
              HasSubstr("def spin():  # 사 \\x1b[2J"));
}

TEST_F(Profiles, ValgrindNamesTheInlinedFunctionThatGrewWithLinkTimeOptimisation) {
  write("old.cpp", source(1000, 1));
  // The new line is not the costliest.
  write("new.cpp", replaced(source(1000, 3), "spin() {",
                            "spin() {\n  for (volatile int j = 0; j < 500; j = j + 1);"));
  const Result result = on_boards({"compare", "old.cpp", "new.cpp", "--instructions", "--explain",
                                   "--cxx", reusing_the_worker("c++ -flto")});
  ASSERT_EQ(result.code, 1) << result;
  const Json json = result.json();
  EXPECT_EQ(json["functions"][0]["name"], "spin") << result;
  EXPECT_EQ(json["functions"][0]["line"], 4);
  EXPECT_EQ(json["functions"][0]["code"], "for (volatile int j = 0; j < 500; j = j + 1);");
  EXPECT_EQ(json["allocations"], (Json{{"old", 1}, {"new", 3}}));
  EXPECT_NEAR(json["peak_bytes"]["new"].get<double>(), 5000, 16);
  const double counted_alone = json["comparisons"][0]["new"];
  double sum = 0;
  for (const Json& function : json["functions"]) sum += function["new"].get<double>();
  EXPECT_NEAR(sum, counted_alone, 0.02 * sum);
}

TEST_F(Profiles, ValgrindReadsABuildByClangWithItsOwnDebugInformation) {
  write("my.cpp", replaced(source(1000, 3), "i = i + 1);", "i = i + 1);  // \xbb\xe7"));
  const std::string clang = cpp::installed_clangs().at(0).command[0];
  const Result result =
      on_boards({"profile", "my.cpp", "--cxx", reusing_the_worker(clang + " -g")});
  ASSERT_EQ(result.code, 0) << result;
  const Json json = result.json();
  EXPECT_EQ(json["functions"][0]["name"], "spin") << result;
  EXPECT_EQ(json["lines"][0]["line"], 4);
  EXPECT_EQ(json["lines"][0]["code"], "for (volatile int i = 0; i < 1000; i = i + 1);  // 사");
  EXPECT_EQ(json["allocations"], 3);
  EXPECT_NEAR(json["peak_bytes"].get<double>(), 5000, 16);
}

TEST_F(Profiles, JavaAndPythonGetTheirFunctions) {
  write("a.py",
        "def spin():\n    for _ in range(10 ** 6): pass\ndef solution(m, n, board):\n    spin()\n  "
        "  return 'A'");
  const Json python = on_boards({"profile", "a.py"}).json()["functions"][0];
  EXPECT_EQ(python["name"], "spin");
  EXPECT_EQ(python["file"], "a.py");
  write("A.java",
        "class Solution { static long x = 1;\n"
        "void spin() { for (long i = 0; i < 50000000; ++i) x = x * x + i; }\n"
        "String solution(int m, int n, String[] board) { spin(); return \"A\"; } }");
  EXPECT_EQ(on_boards({"profile", "A.java"}).json()["functions"][0]["name"], "Solution.spin");
  EXPECT_EQ(shisen({"profile", "one-pass", "--sets", "walled-10"}).code, 1);
}

TEST_F(Profiles, ValgrindFindsARevisionByBisectAndInAHistory) {
  shell("git init -q && git remote add origin https://user:secret@example.org/team/code.git");
  shell("git commit -qm start --allow-empty");
  Strings commits;
  for (const std::string& text :
       {source(1000, 0), std::string("#include <absent>"), source(1001, 0), source(1200, 0)}) {
    write("my.cpp", text);
    commits.emplace_back(
        trimmed(shell("git add my.cpp && git commit -qm change && git rev-parse HEAD").out));
  }
  write("my.cpp", "unsaved work");
  const std::string cxx = "--cxx=" + reusing_the_worker();
  const Result found = on_boards({"bisect", "HEAD~3..", "my.cpp", "--instructions", cxx});
  ASSERT_EQ(found.code, 1) << found;
  EXPECT_EQ(found.json()["commit"], commits[3]);
  // Only the solving is counted: a hundred instructions more on each side would lower the ratio.
  EXPECT_NEAR(found.json()["ratio"].get<double>(), 1200.0 / 1001, 0.003);
  EXPECT_EQ(found.json()["skipped"], Json::array({commits[1]}));
  EXPECT_EQ(read("my.cpp"), "unsaved work");
  write("part.cpp", "");
  write("one board", "AA");
  EXPECT_THAT(shisen({"bisect", "HEAD~1..", "my.cpp", "--instructions", "--cxxflags=-O0 -w",
                      "--source=part.cpp", "--boards=one board", cxx})
                  .out,
              HasSubstr("--explain --instructions --cxxflags='-O0 -w' --source=part.cpp "
                        "--boards='one board' --cxx=" +
                        shell_word(reusing_the_worker()) + "\n"));

  // The older commit is recorded last.
  for (const char* name : {"git:HEAD~2..HEAD:my.cpp", "git:HEAD~4..HEAD~3:my.cpp"}) {
    ASSERT_EQ(on_boards({"bench", name, "--instructions", "--samples=1", cxx, "--cxxflags=-O0 -w",
                         "--record", "h"})
                  .code,
              0);
  }
  const Json trend =
      shisen({"report", "h", "--json", "--html", "page"}).json()["machines"][0]["trends"][0];
  EXPECT_EQ(trend["records"], 3);
  ASSERT_EQ(trend["shifts"].size(), 1U);
  EXPECT_EQ(trend["shifts"][0]["commit"], commits[3]);
  EXPECT_THAT(read("h"), testing::AllOf(HasSubstr("-O0"), Not(HasSubstr("secret"))));
  EXPECT_THAT(read("page"), HasSubstr("https://example.org/team/code/commit/" + commits[3]));
  expect_refusal({"fuzz", "git:HEAD~2..HEAD:my.cpp"}, "a range of commits");
  expect_refusal({"bisect", "HEAD..HEAD~1", "my.cpp"}, "the older one comes first");
}

}  // namespace
}  // namespace shisen
