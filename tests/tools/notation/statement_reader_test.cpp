#include <gmock/gmock.h>

#include "tests/tools/notation/read_all.hpp"

namespace shisen {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(StatementReader, ReadsOneListOfRows) {
  for (const char* text : {
           R"(const std::vector<std::string> b{"AA*", "B*B"};)",
           "b: list[str] = [\n  'AA*',  # top\n  'B*B',\n]",
           "String[] b =\n  new String[] {\"AA*\", /* and\n */ \"B*B\"};",
           R"(var b = new ArrayList<>(Arrays.asList("AA*", "B*B"));)",
           R"(char b[2][3] = {{'A', 'A', '*'}, {'B', '*', 'B'}};)",
           R"(System.out.println(new Solution().solution(2, 3, new String[]{"AA*", "B*B"}));)",
           R"(cout << "case 1: " << solution(2, 3, {"AA*", "B*B"}) << endl;)",
           "m, n, b = 2, 3, ('AA*', 'B*B')",
           "answer = solution(2, 3, ['AA*', 'B*B'])",
           "board = {AA*, B*B}",
           "print('Result', solution(2, 3, ['AA*', 'B*B']))",
           "2 3\nval b = arrayOf(\"AA*\", \"B*B\")",
       }) {
    EXPECT_EQ(read_all(text), "AA*/B*B") << text;
  }
  EXPECT_EQ(read_all("a = ['AA']\n\nsolution(1, 2, ['BB'])\nCC"), "AA BB CC");
}

TEST(StatementReader, KeepsTheAnswerOfAnAssertion) {
  for (const char* text : {
           R"(assert solution(1, 2, ["AA"]) == "B")",
           R"(assert "B" == solution(1, 2, ["AA"]), "case 1")",
           R"(assertEquals("B", s.solution(1, 2, new String[]{"AA"}));)",
           R"(self.assertEqual(solution(1, 2, ["AA"]), "b"))",
           "EXPECT_EQ(solution(1, 2, {\"AA\"}), \"B\")\n  << \"the first\";",
           "assertThat(solution(1, 2, new String[]{\"AA\"}))\n  .isEqualTo(\"B\");",
           R"(assertTrue("B".equals(solution(1, 2, new String[]{"AA"})));)",
           "m=1, n=2, board=['AA'], answer='B'",
       }) {
    EXPECT_EQ(read_all(text), "AA=B") << text;
  }
}

TEST(StatementReader, RefusesOtherCodeBeforeItAnswersAnyOfIt) {
  for (const char* text : {
           "import sys\nb = ['AA']",
           "def test():\n  assert solution(1, 2, ['AA']) == 'B'",
           "#include <vector>\nusing namespace std;\nvector<string> b{\"AA\"};",
           "b.push_back(\"AA\");\nb.push_back(\"BB\");",
           "b = ['AA']\nb.append('BB')",
           "b = ['AA']\n\n# more\nb += ['BB']",
           "b = ['AA']\nb[0] = 'BB'",
           "b = ['AA', 'BB']\ndel b[0]",
           "b = ['AA', 'BB']\nflip(b)",
           "b = ['AA']\nanswer = 'B'",
           "b = ['AA']\nassert solution(1, 2, b) == 'B'",
           "b[0] = ['A', 'A']",
           "b = ['AA'] * 2",
           "b = ['AA'] + ['BB']",
           "b = ['AA', 'BB'][::-1]",
           "b = list(reversed(['AA', 'BB']))",
           "b = ['AA', row]",
           "b = ['AA' 'BB']",
           "b = [['A', 'A'], row]",
           "boards = [['AA'], ['BB']]",
           "expected = ['AB', 'BA']",
           "assert solution(1, 2, ['AA']) == expected",
           "assert solution(1, 2, ['AA']) != 'A'",
           "assert solution(1, 2, ['AA']) < 'A'",
           "print('Expected: B', solution(1, 2, ['AA']))",
           "assert solution(1, 2, ['AA']) == 'A', 'FIRST'",
           R"(assertNotEquals("A", solution(1, 2, new String[]{"AA"}));)",
           "assertEquals(7, solution(1, 2, {\"AA\"}));",
       }) {
    EXPECT_THAT(read_all(text), AllOf(StartsWith("! f: line "), HasSubstr("paste only"))) << text;
  }
}

TEST(StatementReader, NamesThePlaceOfAnError) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"solution(2, 2, ['AA'])", "line 1, column 10: the size line disagrees"},
      {"x = ['DBA', 'C*A', 'CD8']", "line 1, column 23: unknown character"},
      {"b = ['AA',\n'BB", "line 2, column 1: this quote is not closed"},
      {"b = ['AA',\n'BB'", "line 1, column 5: this bracket is not closed"},
      {"b = ['AA'] /* c", "line 1, column 12: this comment is not closed"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(read_all(text), HasSubstr(message)) << text;
  EXPECT_THAT(read_all("solution(1, 2, {\"AA\"});\nf();"), StartsWith("AA! f: line 2"));
}

}  // namespace
}  // namespace shisen
