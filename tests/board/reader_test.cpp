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

TEST(Reader, PartsBoards) {
  EXPECT_EQ(read_all(R"([["AA"], ["B.", ".B"]])"), "AA B./.B");
  EXPECT_EQ(read_all(R"({"boards": [["AA"], ["BB"]]})"), "AA BB");
  EXPECT_EQ(read_all("Case 1:\nAA\nCase 2:\nBB\n1 2\nCC\n\nDD"), "AA BB CC DD");
  EXPECT_EQ(read_all("[\"A\", \"A\"]"), "A/A");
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
  EXPECT_THAT(read_all("AA\n\nAnswer: A"), testing::StartsWith("AA! f: line 3"));
}

TEST(Reader, CountsLinesPastBoardsThatItTookInOneStep) {
  EXPECT_THAT(read_all("2 2\nAB\nAB\n1 2\nbb\n1 2\nCC\n1 9\nA.......?\n1 2\nAA"),
              testing::StartsWith("AB/AB BB CC! f: line 9, column 9"));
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
