// What the judge would object to in a file, and how the file is built all the same.

#include <gmock/gmock.h>

#include "tests/helpers/fake_worker.hpp"
#include "tests/helpers/program.hpp"
#include "tools/runner/load.hpp"

namespace shisen {
namespace {

using testing::ContainsRegex;

class Reviews : public testing::Test {
 protected:
  // Without optimisation, which would only take time.
  Submission built(const std::string& file, const std::string& source, Strings flags = {}) const {
    flags.emplace_back("-O0");
    return load_submission(SolutionName::parse(folder_.add(file, source)),
                           {.cxxflags = flags, .follows_the_judge = true}, {}, {});
  }

  static std::string warnings_of(const Submission& submission) {
    return join(submission.build->review(), "\n",
                [](const Warning& each) { return fmt::format("{}: {}", each.kind, each.message); });
  }

  static std::string sample(const std::string& name) {
    return read_file(tests_path("cases/solutions") / name);
  }

  const std::string tells_standard_ =
      "#include <string>\n#include <vector>\nusing namespace std;\n"
      "string solution(int, int, vector<string>) { return to_string(__cplusplus / 100); }\n";
  ScratchFolder folder_;
};

TEST_F(Reviews, AnOlderStandardIsAWarning) {
  EXPECT_THAT(warnings_of(built("14.cpp", tells_standard_ + "int size, other = size;")),
              ContainsRegex("judge-standard.*as C\\+\\+14.*size"));
  EXPECT_THAT(warnings_of(built("17.cpp", tells_standard_ + "int concept;")),
              ContainsRegex("judge-standard.*as C\\+\\+17"));
  EXPECT_THAT(warnings_of(built("named.cpp", tells_standard_ + "int concept;", {"-std=c++17"})),
              HasSubstr("judge-compiler"));
}

TEST_F(Reviews, AFileThatOnlyGccTakesIsAWarningWithClangsError) {
  EXPECT_THAT(warnings_of(built("a.cpp", sample("gcc-only.cpp"))),
              ContainsRegex("judge-compiler.*:27:"));
}

TEST_F(Reviews, OnlyTheForgottenHeadersAreAdded) {
  EXPECT_THAT(warnings_of(built("a.cpp", sample("global-named-map.cpp") + "queue<int> waiting;")),
              ContainsRegex("added-headers.*only with <cstring>, <queue> added"));
  EXPECT_THAT(
      warnings_of(built("b.cpp",
                        "int y1, set, count, list;\nstring solution(int, int, vector<string>) {\n"
                        "queue<int> q; q.push(y1 + set + list); return \"\"; }")),
      HasSubstr("only with <queue>, <string>, <vector> added"));
}

TEST_F(Reviews, TheJudgesStandardComesFirstAndOnlyAHeaderThatIsReadIsAWarning) {
  folder_.add("point.hpp", "");
  folder_.add("local.hpp", "");
  const std::string includes =
      "#include \"point.hpp\"\n#ifdef LOCAL\n#include \"local.hpp\"\n#endif\n";
  const Submission cpp = built("a.cpp", includes + tells_standard_);
  EXPECT_EQ(replies_to(cpp, "AA").at(0).text, "2020");
  EXPECT_THAT(warnings_of(cpp),
              testing::EndsWith("takes one file, and this one also uses point.hpp"));
}

TEST_F(Reviews, JavaNamesEveryNeighbourThatItNeedsAndItsOwnFileInATrace) {
  folder_.add("Line.java", "class Line {}");
  folder_.add("Point.java", "class Point { void move() { new Step(); } }");
  folder_.add("Step.java", "class Step {}");
  const Submission java =
      built("내 풀이.java", java_with("new Line(); new Point(); board[999] = null;"));
  EXPECT_THAT(warnings_of(java), ContainsRegex("takes one file.*Line.java, Point.java, Step.java"));
  EXPECT_THAT(replies_to(java, "AA").at(0).text, HasSubstr("(내 풀이.java:7)"));
}

}  // namespace
}  // namespace shisen
