#include "board/notation/reader.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "board/validate.hpp"
#include "harness/language.hpp"
#include "tests/support/cases.hpp"

namespace shisen {
namespace {

using testing::HasSubstr;

// Each board with "=ANSWER" if it carries one, then "! message" if there was an error.
std::string read_all(const std::string& text) {
  std::istringstream input(text);
  BoardReader reader(input, "f");
  std::string result;
  try {
    while (const auto entry = reader.next()) {
      result += (result.empty() ? "" : " ") + as_slashes(entry->board);
      if (entry->answer) result += "=" + *entry->answer;
    }
  } catch (const ReadError& error) {
    result += std::string("! ") + error.what();
  }
  return result;
}

TEST(Reader, ReadsOneBoardInManyForms) {
  for (const char* text : {
           "3 3\rDBA\rC*A\rCDB",
           "3x3\n\n\n  DBA \n\tC*A\n\nCDB\n\n",
           "m = 3, n = 3\nDBA\nC*A\nCDB",
           "3\n3\n[\"DBA\", \"C*A\", \"CDB\"]",
           "3,3,\nD,B,A\nC,*,A\nC,D,B\n,,\n",
           "D;B;A\nC;*;A\nC;D;B",
           "D\tB\tA\nC\t*\tA\nC\tD\tB",
           "D\u00A0B\u00A0A\nC * A\nC D B",
           "| D | B | A |\n|---|---|---|\n| C | * | A |\n| C | D | B |",
           "# a comment\nDBA  # the first row\n# another\nC*A\nCDB\n# the end",
           "Example\nDBA\nC*A\nCDB",
           "My favourite (3x3)\n=====\n\nDBA\nC*A\nCDB",
           "예제 1\nDBA\nC*A\nCDB",
           "Shisen\n3 3\nDBA\nC*A\nCDB",
           "```text\nDBA\nC*A\nCDB\n```",
           "dba / c*a / cdb",
           "// from the judge\n#N/A\t3\t[DBA, C*A, CDB]",
           R"("3","3"," [""DBA"", ""C*A"", ""CDB""] ")",
           R"("DBA", "C*A", "CDB")",
           "\"DBA\"\n\"C*A\"\n\"CDB\"",
           "[\u201CDBA\u201D, \u2018C*A\u2019, 'CDB']",
           "board = ('DBA', 'C*A', 'CDB')",
           "3, 3, [DBA, C*A, CDB]",
           "[['D','B','A'],\n ['C','*','A'],\n ['C','D','B']]",
           "vector<string> board = {\n  \"DBA\",  // top\n  \"C*A\",\n  \"CDB\",\n};",
           R"(String[] board = new String[] {"DBA", "C*A", "CDB"};)",
           R"(solution(3, 3, arrayOf("DBA", "C*A", "CDB")))",
           "print(solution(m=3, n=3, board=['DBA', 'C*A', 'CDB']))",
           R"({"id": 7, "tags": ["x", "y"], "meta": {"a": 1}, "board": ["DBA", "C*A", "CDB"]})",
           R"({"board": "DBA/C*A/CDB", "answer": null})",
           R"(| 3 | 3 | `\["DBA", "C\*A", "CDB"\]` |)",
       }) {
    EXPECT_EQ(read_all(text), "DBA/C*A/CDB") << text;
  }
}

TEST(Reader, ReadsUtf16OfEitherOrder) {
  using namespace std::string_literals;
  EXPECT_EQ(read_all("\xFE\xFF\0A\0A\0\r\0\n"s), "AA");
  EXPECT_EQ(read_all("A\0A\0\n\0"s), "AA");
}

TEST(Reader, KeepsTheAnswersThatInputCarries) {
  EXPECT_EQ(read_all("1\t2\t[\"AA\"]\t\"A\"\n1 2 [BB] b"), "AA=A BB=B");
  EXPECT_EQ(read_all(R"({"answer": "A", "board": ["AA"]})"), "AA=A");
  EXPECT_EQ(read_all(R"(assertEquals("A", solution(1, 2, new String[]{"AA"}));)"), "AA=A");
  EXPECT_EQ(read_all(R"(assert solution(1, 2, ["AA"]) == "A")"), "AA=A");
  EXPECT_EQ(read_all("m,n,board,answer\n2,2,\"[\"\"AB\"\", \"\"AB\"\"]\",AB"), "AB/AB=AB");
}

TEST(Reader, ReadsATableByItsHeader) {
  for (const char* text : {
           "id,board,note\n1,AB/AB,easy\n2,CC,\"has, a comma\"",
           "board\nAB/AB\nCC",
           "note,m,n,board\n:[,2.0,2.0,AB/AB\n,,,CC",
           "board,expected_ms,result\nAB/AB,12,PASS\nCC",
           "board,grade,kind\nAB/AB,A,board\nCC,B,",
           "kind,board\ntest,AB/AB\nboard,CC",
           "sep=;\nname;Board\nfirst;AB/AB\n;\nsecond;CC;;",
           "My boards\n\n이름\tboard\tn\n첫째\t[\"AB\", \"AB\"]\t1\n# later\n둘째\tCC\t2",
           "| board | cols | rows |\n|---|---|---|\n| `AB/AB` | 2 | 2 |\n| CC | 2 | 1 |",
           "board,tag\n\"AB\nAB\",x\nCC,OK",
           "m,n,board,note\n2,2,[\"AB\", \"AB\"]\n\n1 2\nCC",
           "id,board\n2 2\nAB\nAB\n\nC,C",
       }) {
    EXPECT_EQ(read_all(text), "AB/AB CC") << text;
  }
  EXPECT_EQ(read_all("Expected,id,board\nAB,1,AB/AB\n,2,CC\nimpossible,3,D*D"),
            "AB/AB=AB CC D*D=IMPOSSIBLE");
  EXPECT_EQ(read_all("board,note\nAA,x\nBB\nCC"), "AA BB CC");
  EXPECT_EQ(read_all("board,id,result\nAA,1,ZZ"), "AA=ZZ");
  EXPECT_EQ(read_all("board,정답\nAA,A"), "AA=A");
  EXPECT_EQ(read_all("m,n,board,out\n1,2,[\"AA\"],\"IMPOSSIBLE\""), "AA=IMPOSSIBLE");
}

TEST(Reader, NamesTheCellOfATableThatIsWrong) {
  const auto after_one_row = [](const std::string& row) {
    return read_all("m,n,board\n1,2,AA\n" + row);
  };
  EXPECT_THAT(after_one_row("1,3,A?A"), HasSubstr("AA! f: line 3, column 6: unknown character"));
  EXPECT_THAT(after_one_row("1,3,AA"), HasSubstr("line 3, column 1: the size line disagrees"));
  EXPECT_THAT(after_one_row("1,2,"), HasSubstr("this row has no board"));
  EXPECT_THAT(after_one_row("2,2,AB,AB"), HasSubstr("this row has 4 cells, but the header has 3"));
  EXPECT_THAT(after_one_row("1,2,\"AA"),
              HasSubstr("line 3, column 1: a quote in this row is not closed"));
  EXPECT_THAT(after_one_row("1,2,\"AA\n\nBB\""), HasSubstr("a second board in one cell"));
}

TEST(Reader, PartsBoards) {
  EXPECT_EQ(read_all(R"([["AA"], ["B.", ".B"]])"), "AA B./.B");
  EXPECT_EQ(read_all(R"({"boards": [["AA"], ["BB"]]})"), "AA BB");
  EXPECT_EQ(read_all("Case 1:\nAA\nCase 2:\nBB\n1 2\nCC\n\nDD"), "AA BB CC DD");
  EXPECT_EQ(read_all("[\"A\", \"A\"]"), "A/A");
}

TEST(Reader, JoinsRowsThatCodeAddsOneByOne) {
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

TEST(Reader, PartsBoardsThatCodeBuilds) {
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

TEST(Reader, TellsTheAnswerFromTheMessage) {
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
    EXPECT_EQ(read_all(text), "AA=A") << text;
  }
  EXPECT_EQ(read_all(R"(System.out.println("B" + solution(1, 2, new String[]{"AA"}));)"), "AA");
}

TEST(Reader, GivesEachAnswerToItsOwnBoard) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"b = ['AA']\nanswer = 'A'\nb = ['BB']\nanswer = 'B'", "AA=A BB=B"},
      {"answer = 'A'\nb = ['AA']\nanswer = 'B'\nb = ['BB']", "AA=A BB=B"},
      {"a = ['AA']\nanswer = 'A'\nb = ['BB']\nanswer = 'B'", "AA=A BB=B"},
      {"b = ['AA']\nanswer = 'A'\nb = ['BB']", "AA=A BB"},
      {"m=1;n=2;board=['AA'];answer='A'\nb = ['BB']\nfor example:\nCC", "AA=A BB CC"},
      {"a = ['AA']; b = ['BB']\nassert solution(1, 2, b) == 'B'\nsolution(1, 2, a)", "BB=B AA"},
      {"m=1, n=2, board=['AA'], answer='A'\nm=1, n=3, board=['B.B']", "AA=A B.B"},
      {"answers = ['A', 'B']\nm = [1, 2]\nn = [2, 2]\nboards = [['AA'], ['B.', 'B.']]",
       "AA=A B./B.=B"},
  };
  for (const auto& [text, boards] : cases) EXPECT_EQ(read_all(text), boards) << text;
}

TEST(Reader, ReadsTheResultTextOfTheJudge) {
  EXPECT_EQ(
      read_all("테스트 1\n입력값 〉\t1, 2, [\"AA\"]\n기댓값 〉\t\"A\"\n"
               "실행 결과 〉\t실행한 결괏값 \"Z\"이 기댓값 \"A\"과 다릅니다.\n출력 〉\tZZ\nYY\n"
               "테스트 2\n입력값 〉\n1, 2, [\"BB\"]\n기댓값 〉\n\"B\"\n"
               "실행 결과 〉\n테스트를 통과하였습니다.\n테스트 결과 (~˘▾˘)~\n2개 중 1개 성공"),
      "AA=A BB=B");
}

TEST(Reader, RefusesCodeThatItCannotFollow) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"b[1] = 'AA'\nb[0] = 'BB'", "line 1, column 3: \"1\" is not the index of the next row"},
      {"b[0] = 'AA'\nb[0] = 'BB'", "line 2, column 3: \"0\" is not the index"},
      {"b[i] = 'AA'", "\"i\" is not the index"},
      {"String[] b = new String[2];\nb[0] = \"AA\";", "line 1, column 25: the size line disagrees"},
      {"b.append('AA')\nb.insert(0, 'BB')", "line 2, column 1: \"b.insert\" is not read"},
      {"b.extend(['AA', 'BB'])", "\"b.extend\" is not read"},
      {"b.add('AA').add('BB');", "\"b.add\" is not read"},
      {"b = []\n .add('BB');", "line 2, column 2: \".add\" is not read"},
      {"1 b.add('AA');\n2 b.add('BB');", "\"b.add\" is not read"},
      {"put(\"AA\");", "\"put\" is part of an operation"},
      {R"(b << "AA" << "BB";)", "\"<<\" is part of an operation"},
      {"b = ['AA'] + ['BB']", "\"+\" is part of an operation"},
      {"b += ['..'] * 2", "is part of an operation"},
      {"b.push_back(string(\"AA\"));", "\"string\" is part of an operation"},
      {"b.append(['A', 'A'])", "is part of an operation"},
      {"b.append('AA')\nb.append(row)", "line 2, column 10: \"row\" has no plain value"},
      {"top = 'AA'\nboard = [top]", "line 2, column 10: \"top\" is used in a way"},
      {"b = ['AA', 'BB']\nswap(b[0], b[1]);", "line 2, column 6: \"b\" is used in a way"},
      {"for (int i = 0; i < 2; i++) b.add(\"AA\");", "starts a loop"},
      {"answers.append('A')", "write it out at once"},
      {"a = ['AA']\nb = ['BB']\nanswer = 'A'", "line 3, column 10: 1 answer for 2 boards"},
      {"solution(1, 2, ['AA'])\nanswer = 'A'\nb = ['BB']", "1 answer for 2 boards"},
      {"answer = 'A'", "1 answer for 0 boards"},
      {"answer2 = 'A'", "no board uses it"},
      {"solution(1, 2, board);", "\"board\" has no plain value"},
      {"b = ['AA']\nsolution(b.size(), 3, b)", "line 2, column 20: the size line disagrees"},
      {"assertEquals(want, solution(1, 2, ['AA']))", "\"want\" has no plain value"},
      {"assertEquals('one', solution(1, 2, ['AA']), 'A')", "the answer or the message"},
      {"b.add('AA'); /* a\n */ b.add('BB');", "not closed on its line"},
      {"s = 'A'\ns += 'A'", "one text, not a list of rows"},
      {"int m = 2;\nint n = 2;\nb.add(\"AA\");", "line 1, column 9: the size line disagrees"},
      {"b = ['AA']\nint m = 2, n = 1;", "the size line disagrees"},
      {"b = ['AA']\nsolution(1, 3, b)", "line 2, column 10: the size line disagrees"},
      {"m = [1, 1]\nn = [3, 2]\nboards = [['AA'], ['BB']]", "the size line disagrees"},
      {"assertNotEquals('B', solution(1, 2, ['AA']))", "only what the answer is not"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(read_all(text), testing::AllOf(testing::StartsWith("! f: "), HasSubstr(message)))
        << text;
  }
}

TEST(Reader, GivesOutBoardsOfCodeBeforeTheInputEnds) {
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

TEST(Reader, NamesThePlaceAndCauseOfAnError) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "line 1, column 1: no board"},
      {"# nothing\n", "no board"},
      {"AB\nBa", "line 2, column 2: mixed letter case"},
      {"A . A\n. 가 .", "line 2, column 3: unknown character \"가\""},
      {R"(  ["A.", ".B"])", "line 1, column 5: A occurs once"},
      {"AA\n...", "line 2, column 3: ragged rows: this row is longer"},
      {"1 2\nAA\nBB", "line 1, column 1: the size line disagrees"},
      {"2 2\nAA", "the size line disagrees"},
      {"2 2\n", "no rows follow"},
      {"2, 2, [\"AA\"]", "the size line disagrees"},
      {"2000000000 2\n", "limit of 1 to 1000"},
      {"0 2\n", "limit of 1 to 1000"},
      {std::string(1001, '.'), "column 1001: more columns than the limit of 1000"},
      {std::string(100, '['), "nested deeper than the limit"},
      {"[\"AA\"", "line 1, column 1: this bracket is not closed"},
      {"[\"AA]", "line 1, column 2: this quote is not closed"},
      {"[]", "no board"},
      {R"({"rows": ["AA"]})", "no board"},
      {"A,,A", "line 1, column 2: a blank between two cells"},
      {",A,A\nB,B,", "starts in another column"},
      {"A A # B B", "unknown character \"#\""},
      {"2\n1 2\nAA", "a lone number"},
      {std::string(9 << 20, 'A'), "a line longer than the limit"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(read_all(text), testing::AllOf(testing::StartsWith("! f: "), HasSubstr(message)));
  }
}

TEST(Reader, NeverGuessesAtALineThatMayBeARow) {
  for (const char* text :
       {"Abc\nAA.", "Board\nAA...", "A.A\n#..\nB.B", "#..\nA.A", "A.A\n---\nB.B", "DB A\nC*A\nCDB",
        "TITLE\nAA", "1\t2\tLost Board\tA\n1\t2\t[BB]\tB", "D0A\nB.B", "A.A\n000\nB.B"}) {
    EXPECT_THAT(read_all(text), testing::StartsWith("! f: line ")) << text;
  }
}

TEST(Reader, KeepsTheBoardsBeforeAnError) {
  EXPECT_THAT(read_all("1 2\nAA\n1 2\nB?"), testing::StartsWith("AA! f: line 4, column 2"));
  EXPECT_THAT(read_all(R"([["AA"], ["BB"], ["C?"]])"), testing::StartsWith("AA BB! f: line 1"));
  EXPECT_THAT(read_all("b = ['AA']\nb = [['BB'], ['C?']]"),
              testing::StartsWith("AA BB! f: line 2"));
  EXPECT_THAT(read_all("b = ['AA']\nfor i in range(2):\n  b.append('..')"),
              testing::StartsWith("AA! f: line 2, column 1: \"for\" starts a loop"));
  EXPECT_THAT(read_all("b.add('AA')\nsolution(1, 2, b)\nb.add('BB')"),
              testing::StartsWith("AA! f: line 3, column 1: \"b.add\" changes a finished board"));
  EXPECT_THAT(read_all("AA\n\nAnswer: A"), testing::StartsWith("AA! f: line 3"));
}

TEST(Reader, CountsLinesPastBoardsThatItTookInOneStep) {
  EXPECT_THAT(read_all("2 2\nAB\nAB\n1 2\nbb\n1 2\nCC\n1 9\nA.......?\n1 2\nAA"),
              testing::StartsWith("AB/AB BB CC! f: line 9, column 9"));
}

TEST(Reader, StillReadsTheCodeThatTheFirstReleaseRead) {
  EXPECT_EQ(read_all("answer = \"A\"\n1 2\nAA\n"), "AA");
  EXPECT_EQ(read_all("addRows(\"AA\", \"BB\");"), "AA/BB");
  EXPECT_THAT(read_all("if (solution(1, 2, {\"AA\"}) != \"A\") return 1;"),
              testing::StartsWith("AA"));
}

TEST(Reader, ReadsBackWhatIsWritten) {
  std::vector<std::string (*)(const Board&)> writers{
      as_plain, as_slashes, as_json_line, [](const Board& board) { return as_arguments(board); }};
  for (const Language* language : languages()) writers.push_back(language->quote);
  for (const auto write : writers) {
    std::string text;
    std::string expected;
    for (const Board& board : random_boards({.seed = 1}, 300)) {
      text += write(board) + (write == as_slashes ? "\n\n" : "\n");
      expected += (expected.empty() ? "" : " ") + as_slashes(board);
    }
    EXPECT_EQ(read_all(text), expected);
  }
}

TEST(Validate, CountsLettersByTheRules) {
  EXPECT_NO_THROW(validate({"AAAA"}, {.copies = 4}));
  EXPECT_THROW(validate({"AAAA"}), InvalidBoard);
  EXPECT_THROW(validate({"AAA"}, {.copies = 4}), InvalidBoard);
  EXPECT_THROW(validate({"AAAAAA"}, {.copies = 4}), InvalidBoard);
}

}  // namespace
}  // namespace shisen
