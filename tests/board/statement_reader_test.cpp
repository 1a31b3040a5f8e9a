#include <gmock/gmock.h>

#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "tests/board/read_all.hpp"

namespace shisen {
namespace {

using testing::HasSubstr;
using TextsAndResults = std::vector<std::pair<std::string, std::string>>;

TEST(CodeReader, JoinsRowsThatCodeAddsOneByOne) {
  for (const char* text : {
           "b.push_back(\"AA*\");\nb.push_back(\"B*B\");",
           "vector<string> b;\nb.emplace_back(\"AA*\"); // top\n\nb.push_back(\"B*B\");",
           R"(std::vector<std::string> b; b.reserve(2); b.push_back("AA*"); b.push_back("B*B");)",
           "List<String> b = new ArrayList<>();\nb.add(\"AA*\"); /* \"CC\" */ b.add(\"B*B\");",
           "board = []\nboard.append('AA*')  #top\n# next\nboard.append('B*B')",
           "b = ['AA*']\nb += ['B*B']",
           "b: list[str] = []\nb += ['AA*', 'B*B']",
           "val b = mutableListOf<String>()\nb += \"AA*\"\nb += \"B*B\"",
           "String[] b = new String[2];\nb[0] = \"AA*\";\nb[1] = \"B*B\";",
           R"(string b[2]; b[0] = "AA*"; b[1] = "B*B";)",
           R"(vector<string> b(2, ""); b[0] = "AA*"; b[1] = "B*B";)",
           "b = [None] * 2\nb[0] = 'AA*'\nb[1] = 'B*B'",
           "m, n = 2, 3\nboard = ['AA*', 'B*B']\nprint(board)\nprint(solution(m, n, board))",
           "m, n = 2, 3\nAA*\nB*B",
           "m=2\n3\nAA*\nB*B",
           "2 3\nb.add(\"AA*\");\nb.add(\"B*B\");",
           // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one text of several lines.
           "#include <vector>\nusing namespace std;\nint main()\n{\n  vector<string> b{\"AA*\"};\n"
           "  b.push_back(\"B*B\");\n  cout << solution(2, 3, b) << endl;\n  return 0;\n}",
       }) {
    EXPECT_EQ(read_all(text), "AA*/B*B") << text;
  }
}

TEST(CodeReader, PartsBoardsThatCodeBuilds) {
  for (const char* text : {
           R"(a.add("AA"); b.add("BB"); a.add("..");)",
           R"(b.add("AA"); b.add(".."); b.clear(); b.add("BB");)",
           "b.append('AA'); b.append('..')\nb = []\nb.append('BB')",
           "b.add(\"AA\");\nb.add(\"..\");\nCase 2:\nb.add(\"BB\");",
           // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one text of several lines.
           "int m = 2, n = 2;\nb = {\"AA\", \"..\"};\nsolution(m, n, b);\nm = 1;\nb = {\"BB\"};\n"
           "solution(m, n, b);",
           R"(boards.push_back({"AA", ".."}); boards.push_back({"BB"});)",
           R"(solution(2, 2, {"AA", ".."}); solution(1, 2, {"BB"});)",
           "board = ['AA', '..']\nm = 1, n = 2\nBB",
       }) {
    EXPECT_EQ(read_all(text), "AA/.. BB") << text;
  }
}

TEST(CodeReader, ReadsTheBoardOfATestButNoAnswerOrMessage) {
  for (const char* text : {
           R"(assertEquals("FIRST", "A", s.solution(1, 2, new String[]{"AA"}));)",
           R"(assertEquals("A", s.solution(1, 2, new String[]{"AA"}), "FIRST");)",
           R"(assertEquals("A", s.solution(1, 2, new String[]{"AA"}), () -> "case " + i);)",
           R"(self.assertEqual(solution(1, 2, ["AA"]), "A", "first; (one) of two"))",
           R"(assert solution(1, 2, ["AA"]) == "A", "FIRST"  # "B")",
           "solution(1, 2, ['AA']) == a",
           R"(solution(1, 2, ["AA"]); "A")",
           R"(assert "A" == solution(1, 2, ["AA"]), "FIRST")",
           R"(EXPECT_EQ(solution(1, 2, {"AA"}), "A") << "FIRST" << 1; // "B")",
           "TEST(Shisen, One) {\n EXPECT_EQ(\"A\", solution(1, 2, {\"AA\"}))\n  << \"FIRST\";\n}",
           R"(assertThat(solution(1, 2, new String[]{"AA"})).as("B").isEqualTo("A"); /* "C" */)",
           "assertThat(solution(1, 2, new String[]{\"AA\"}))\n  .as(\"B\")\n  .isEqualTo(\"A\");",
           R"(assertTrue("FIRST", solution(1, 2, new String[]{"AA"}).equals("A"));)",
           R"(assertTrue("A".equals(solution(1, 2, new String[]{"AA"})), "FIRST");)",
           // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one text of several lines.
           "class T {\n@Test\n@DisplayName(\"one\")\nvoid one() {\n String[] b = {\"AA\"};\n\n"
           " String expected = \"A\";\n String result = new Solution().solution(1, 2, b);\n"
           " assertEquals(expected, result);\n}\n}",
           "def test_one():\n  b = ['AA']\n  assert solution(len(b), len(b[0]), b) == 'A'",
       }) {
    EXPECT_EQ(read_all(text), "AA") << text;
  }
  EXPECT_EQ(read_all(R"(System.out.println("B" + solution(1, 2, new String[]{"AA"}));)"), "AA");
}

TEST(CodeReader, TakesOnlyAnAnswersOwnNameForOne) {
  EXPECT_EQ(read_all("unexpected = ['AA']\nexpected = ['BB']"), "AA");
  EXPECT_EQ(read_all("boards_and_answers = [(['AA'], 'A')]\nb = ['BB']"), "AA BB");
}

TEST(CodeReader, TellsACommentFromADivision) {
  EXPECT_EQ(read_all("void f()  // 1) first\n{\n  b = {\"AA\"};\n}"), "AA");
  EXPECT_EQ(read_all("x = f(1,\n  len(y) // 2)\nb = ['AA']"), "AA");
  EXPECT_EQ(read_all("x = f(n // 2)\nif n // 2:\n  b = ['AA']"), "AA");
}

TEST(CodeReader, GivesOutBoardsOfCodeBeforeTheInputEnds) {
  std::string names;
  for (int i = 0; i < 1100; ++i) names += fmt::format("b{} = ['AA']\n", i);
  for (const std::string& start : {std::string("b.add('AA')\nsolution(1, 2, b)\nb = ['BB']\n"),
                                   std::string("b.add('AA')\nb.clear();\n"), names}) {
    std::istringstream input(start + std::string(1 << 18, '\n'));
    BoardReader reader(input, "f");
    EXPECT_TRUE(reader.next());
    EXPECT_GT(input.rdbuf()->in_avail(), 0);
  }
}

TEST(CodeReader, ReadsVariablesButNotTheirAnswers) {
  const TextsAndResults cases{
      {"b = ['AA']\nanswer = 'A'\nb = ['BB']\nanswer = 'B'", "AA BB"},
      {"answer = 'A'\nb = ['AA']\nanswer = 'B'\nb = ['BB']", "AA BB"},
      {"a = ['AA']\nb = ['BB']\nanswer = 'A'", "AA BB"},
      {"answer = \"A\"\n1 2\nAA\n", "AA"},
      {"m=1;n=2;board=['AA'];answer='A'\nb = ['BB']\nfor example:\nCC", "AA BB CC"},
      {"a = ['AA']; b = ['BB']\nassert solution(1, 2, b) == 'B'\nsolution(1, 2, a)", "AA BB"},
      {"m=1, n=2, board=['AA'], answer='A'\nm=1, n=3, board=['B.B']", "AA B.B"},
      {"board, answer = ['AA'], 'A'", "AA"},
      {"answers = ['AB', 'BA']\nm = [1, 2]\nboards = [['AA'], ['B.', 'B.']]", "AA B./B."},
      {"answers.append('AB'); answers.append('BA'); b = ['CC']", "CC"},
      {"cases = [{'board': ['AA'], 'expected': ['AB', 'BA']}]", "AA"},
      {"answer = solution(1, 2, ['AA'])", "AA"},
      {R"(if (solution(1, 2, {"AA"}) != "A") return 1;)", "AA"},
      {"board = [NRYN, ARYA]", "NRYN/ARYA"},
      {"board = {DBA, C*A, CDB}", "DBA/C*A/CDB"},
      {"var b = new ArrayList<>(Arrays.asList(\"AA\"));\nb.add(\"BB\");", "AA/BB"},
      {"char b[2][2] = {{'A', 'A'}, {'.', '*'}};", "AA/.*"},
      {"b = ['..']\nb.append('AA')", "../AA"},
      {"b.add('AA'); /* a\n */ b.add('BB');", "AA/BB"},
      {"b = ['AA']\nnryn\narya", "AA NRYN/ARYA"},
      {"b = ['AA']\n1, 2, ['BB'], 'B'", "AA BB=B"},
  };
  for (const auto& [text, boards] : cases) EXPECT_EQ(read_all(text), boards) << text;
}

TEST(CodeReader, SaysWhichBoardsCameFromCode) {
  std::istringstream input("solution(1, 2, ['AA'])\n['BB']\nCC");
  BoardReader reader(input, "f");
  for (const bool is_from_code : {true, false, false}) {
    EXPECT_EQ(reader.next().value_or(BoardEntry{}).is_from_code, is_from_code);
  }
}

TEST(CodeReader, LeavesListsAloneThatAreNoBoards) {
  for (const char* other :
       {"names = ['first', 'second', 'case1', 'case2']", "print(['FAIL', 'PASS'][ok], 'OK.')",
        "  #TODO check row[0]", "INF = 9\nbest = [INF, INF]",
        "vector<pair<int, int>> at(26, {INF, INF});", "moves = {'U': 1, 'D': 2}; free = ('.', '*')",
        "for x in y:\n  out.append('IMPOSSIBLE')\n  out.append('IMPOSSIBLE')",
        "def solution(m, n, board):\n  board[0] = '..'\n  board.reverse()",
        "void pad(vector<string> board) { board.push_back(\"**\"); }",
        "wall = ['*' * n] + ['.'] * 2"}) {
    EXPECT_EQ(read_all(fmt::format("board = ['AA']\n{}\n", other)), "AA") << other;
  }
}

TEST(CodeReader, RefusesAListThatIsAmbiguousOrChanged) {
  const TextsAndResults cases{
      {"b[1] = 'AA'\nb[0] = 'BB'", "line 1, column 3: \"1\" is not the index of the next row"},
      {"b[0] = 'AA'\nb[0] = 'BB'", "line 2, column 3: \"0\" is not the index"},
      {"b[i] = 'AA'", "\"i\" is not the index"},
      {"b = ['AA', '..']\nb[1] = '**'", "\"1\" is not the index"},
      {"String[] b = new String[2];\nb[0] = \"AA\";", "declared with 2 rows, but is given 1"},
      {"b.append('AA')\nb.insert(0, 'BB')", "line 2, column 1: \"b.insert\" changes a list"},
      {"b.extend(['AA', 'BB'])", "\"b.extend\" changes a list"},
      {"b.add('AA').add('BB');", "\"b.add\" changes a list"},
      {"b = []\n .add('BB');", "line 2, column 2: \".add\""},
      {"1 b.add('AA');\n2 b.add('BB');", "\"b.add\" changes a list"},
      {"b = ['AA']\nb << 'BB';", "\"b\" changes a list"},
      {"b.push_back(string(\"AA\"));", "\"b.push_back\" changes a list"},
      {"b.append(['A', 'A'])", "\"b.append\" changes a list"},
      {"b.append('AA')\nb.append(row)", "line 2, column 1: \"b.append\" changes a list"},
      {"b = ['AA', 'BB']\nswap(b[0], b[1]);", "line 2, column 1: \"swap\" changes a list"},
      {"b = ['AA', 'BB']\nstd::reverse(b.begin(), b.end());", "\"reverse\" changes a list"},
      {"b = ['AA', 'BB']\nb[0][1] = '.';", "\"b\" changes a list"},
      {"b = ['AA', 'BB']\nb = b[::-1]", "\"b\" changes a list"},
      {"b = ['AA', 'BB']\nb.at(0) = 'CC';", "\"b.at\" changes a list"},
      {"b = ['AA', 'BB']\ndel b[0]", "\"del\" changes a list"},
      {"b = ['AA', 'BB']\nb[0].replace(0, 1, \".\");", "changes a list"},
      {"top = ['A.']\nlow = ['.A']\nsolution(2, 2, top + low)", "a board that is computed"},
      {"b = ['AA', 'BB']\nsolution(1, 2, b[:1])", "a board that is computed"},
      {"all = [['AA'], ['BB']]\nall[0].append('..')", "\"all\" changes a list"},
      {"b.add('AA')\nsolution(1, 2, b)\nb.add('BB')", "line 3, column 1: \"b.add\" adds a row"},
      {"b = ['AA']\nfor i in range(2):\n  b.append('..')",
       "line 3, column 3: \"b.append\" adds a row in a loop"},
      {"b.add(\"AA\");\nif (x)\n  b.add(\"..\");",
       "line 3, column 3: \"b.add\" adds a row in a loop or a condition"},
      {"void f() { b.add(\"AA\"); }\nvoid g() { b.add(\"BB\"); }", "to a list that is in use"},
      {"for (int i = 0; i < 2; i++) b.add(\"AA\");", "\"b.add\" changes a list"},
      {"b = []\nwhile x:\n  b.append('AA')", "adds a row in a loop or a condition"},
      {"b = load()\nb.append('AA')", "to a list that is in use"},
      {"b.append(row)\nb.append('AA')", "to a list that is in use"},
      {"string s;\ns += \"AA\";", "to a list that is in use"},
      {"b = ['AA'] + ['BB']", "\"+\" is part of a list that is computed"},
      {"b = ['AA']\nb += ['..'] * 2", "\"b\" changes a list"},
      {"b = ['AA', row]", "line 1, column 12: \"row\" is part of a list that is computed"},
      {"b = ['AA' 'BB']", "is part of a list that is computed"},
      {"b = [['A', 'A'], row]", "may open a board or one row"},
      {"top = 'A.A'\nboard = [top]",
       "line 1, column 8: \"A.A\" looks like a row, but is in no list"},
      {"b = ['AA']\nsolution(1, 3, b)", "line 2, column 10: the size line disagrees"},
      {"solution(2, 2, ['AA'])", "the size line disagrees"},
      {"x = ['DBA', 'C*A', 'CD8']", "line 1, column 23: unknown character"},
      {"m=2, n=2, board=['AB', 'CD']", "A occurs once"},
      {"board = ['AB', 'CD']", "A occurs once"},
      {"x = ['AB', 'CD']\nsolution(m, n, x)", "A occurs once"},
      {"b.add('AA')\nb.add('BB", "line 2, column 7: this quote is not closed"},
      {"b = ['AA',\n'BB'", "line 1, column 5: this bracket is not closed"},
      {"b = ['AA'], 'BB']", "closes no bracket"},
      {"f(); /* b = ['AA']", "line 1, column 6: this comment or quote is not closed"},
      {"put(\"AA\");", "no board in this code"},
      {R"(b << "AA" << "BB";)", "no board in this code"},
      {"s = 'A'\ns += 'A'", "no board in this code"},
      {"answer = 'A'", "no board in this code"},
      {"solution(1, 2, board);", "\"board\" gives solution a board that is computed"},
      {"solution(m, n, board);", "no board in this code"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(read_all(text), testing::AllOf(testing::StartsWith("! f: "), HasSubstr(message)))
        << text;
  }
}

TEST(CodeReader, KeepsTheBoardsBeforeAnError) {
  EXPECT_THAT(read_all("b = ['AA']\nb = [['BB'], ['C?']]"),
              testing::StartsWith("AA BB! f: line 2"));
  EXPECT_THAT(read_all("a = ['AA']\nb = ['BB']\nb.pop()"), testing::StartsWith("AA! f: line 3"));
  EXPECT_THAT(read_all("a = ['AA']\nb = ['BB"), testing::StartsWith("AA! f: line 2"));
}

}  // namespace
}  // namespace shisen
