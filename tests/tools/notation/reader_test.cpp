#include "tools/notation/reader.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <sstream>

#include "board/validate.hpp"
#include "tests/helpers/cases.hpp"
#include "tests/tools/notation/read_all.hpp"
#include "tools/runner/language.hpp"

namespace shisen {
namespace {

using testing::HasSubstr;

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

// Gives one byte at a time, as a slow pipe may.
class SlowPipe : public std::streambuf {
 public:
  explicit SlowPipe(std::string bytes) : bytes_(std::move(bytes)) {}

 protected:
  int_type underflow() override {
    if (given_ == bytes_.size()) return traits_type::eof();
    char* const next = &bytes_[given_++];
    setg(next, next, next + 1);
    return traits_type::to_int_type(*next);
  }

 private:
  std::string bytes_;
  std::size_t given_ = 0;
};

std::string as_utf16(std::u16string_view text, std::endian order) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto low = static_cast<char>(unit);
    const auto high = static_cast<char>(unit >> 8U);
    bytes += order == std::endian::big ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

TEST(Reader, ReadsUtf16OfEitherOrderHoweverItArrives) {
  for (const std::endian order : {std::endian::little, std::endian::big}) {
    const std::string bytes = as_utf16(u"\uFEFF예제 1\r\nAA\r\n\r\nB😀B", order);
    EXPECT_THAT(read_all(bytes), HasSubstr("AA! f: line 4, column 2: unknown character \"😀\""));
    SlowPipe pipe(bytes);
    std::istream input(&pipe);
    EXPECT_EQ(read_all(input), read_all(bytes));
    EXPECT_THAT(read_all(as_utf16(u"\uFEFFA\xDC00.A", order)),
                HasSubstr("column 2: unknown character"));
  }
}

TEST(Reader, RefusesUtf16WithoutItsMark) {
  for (const std::endian order : {std::endian::little, std::endian::big}) {
    for (const char16_t* text : {u"AA\n", u"예제\nAA"}) {
      EXPECT_THAT(read_all(as_utf16(text, order)), HasSubstr("UTF-16 without a byte-order mark"));
    }
  }
}

TEST(Reader, SkipsTitlesAndCommentsInCp949) {
  const std::string word = "\xBF\xB9\xC1\xA6";
  EXPECT_EQ(read_all(fmt::format("{0} 1\nAA # {0}\n\nb = ['BB'] // {0}\n", word)), "AA BB");
}

TEST(Reader, KeepsTheAnswersThatInputCarries) {
  EXPECT_EQ(read_all("1\t2\t[\"AA\"]\t\"A\"\n1 2 [BB] b"), "AA=A BB=B");
  EXPECT_EQ(read_all(R"({"answer": "A", "board": ["AA"]})"), "AA=A");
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
}

TEST(Reader, PassesOverNoExpectedAnswer) {
  for (const char* text :
       {R"({"board": ["AA"], "expected_answer": "B"})",
        R"({"Expected Output": "B", "board": ["AA"], "actual": "A"})",
        R"({"input": {"board": ["AA"]}, "output": "B"})", R"({"board": ["AA"], "answer": ["B"]})",
        "board,result\naa,b",
        "입력값 〉 1, 2, [\"AA\"]\n실행 결과 〉 실행한 결괏값 \"A\"이 기댓값 \"B\"과 다릅니다."}) {
    EXPECT_EQ(read_all(text), "AA=B") << text;
  }
  EXPECT_EQ(read_all(R"({"board": ["AA"], "answer": 5})"), "AA=5");
  for (const char* text :
       {R"({"board": ["AA"], "want": "B"})", R"({"board": ["AA"], "test": {"order": "B"}})",
        R"({"answers": ["B"], "boards": [["AA"]]})", "board,id,out\nAA,1,impossible",
        "board,out\nabab,ba", "board,answer,expected\nAA,A,B",
        R"({"board": ["AA"], "answer": "A", "expected": "B"})"}) {
    EXPECT_THAT(read_all(text), testing::ContainsRegex("^! f: .*answer")) << text;
  }
  for (const char* words : {"Expected: B (case 1)", "the answer is B.", "정답 : B",
                            "Test 1 (output: b)", "Case 1 -> B", "출력: B", "Case 1 (ans: B)"}) {
    EXPECT_THAT(read_all(fmt::format("AA\n{}\nBB", words)), HasSubstr("AA! f: line 2")) << words;
  }
  EXPECT_THAT(read_all("입력값 〉 1, 2, [\"AA\"]\n\n정답 〉 \"B\"\n"),
              HasSubstr("AA! f: line 3, column 1: an answer in words"));
}

TEST(Reader, DropsNoRowOfATableOrAList) {
  EXPECT_EQ(read_all("id,board,answer\n#1,AA,A\n#2,BB\n# by Kim, later\n#3,cc\n#4,[DD]"),
            "AA=A BB CC DD");
  for (const char* text : {"id,board\n1,AA\n#2,BC,x,y", "board,answer\nAA,A\n#B/B.,B",
                           R"({"cases": [{"grid": ["B.B"]}, {"board": ["AA"]}]})"}) {
    EXPECT_THAT(read_all(text), HasSubstr("! f: line")) << text;
  }
}

TEST(Reader, NeverReadsARowThatIsCommentedOut) {
  for (const char* row : {"# 2,BB,X", "# 3,cc", "# 4,not a board,X"}) {
    EXPECT_THAT(read_all(fmt::format("id,board,answer\n1,AA,A\n{}", row)),
                HasSubstr("AA=A! f: line 3, column 1: this line could be a comment or a row"));
  }
  EXPECT_EQ(read_all("id,board\n// 1,AA\n\"# 2\",BB"), "BB");
  EXPECT_EQ(read_all("board,answer\nAA,A\n# BB,B\n# TODO\nCC"), "AA=A CC");
}

TEST(Reader, DropsNoBoardBehindALabel) {
  for (const char* line :
       {"Case 1: AB/AB", "Input: ABAB", "예제 AB/BA", "테스트 2: B.B", "Case 1: ab / ab (easy)",
        "Case A: A B A B", R"(Test 2: "AB", "AB")", "Case 1: AB/AC", "Test 1: AB/BA IMPOSSIBLE",
        "반례 ABAB IMPOSSIBLE", "The board is AB/BA", "Input: AB/BA.", "Case A AB/BA",
        "BB (the hard example)", "```AB/AB```"}) {
    for (const char* before : {"AA", "입력값 〉 1, 2, [\"AA\"]"}) {
      EXPECT_THAT(read_all(fmt::format("{}\n{}\nCC", before, line)),
                  testing::StartsWith("AA! f: line 2"))
          << line;
    }
  }
  for (const char* title :
       {"Example II:", "I/O example #1", "Test 1, Test 2", "Boards of 3x3, 4x4", "Case A # BB",
        "예제 1: A와 A 사이에 벽", "Example 2: A blocks B, B blocks A",
        "테스트 2: A가 B를 막고 B가 A를 막음", "Test 9: all 26 pairs, AA to ZZ", "```cc"}) {
    EXPECT_EQ(read_all(fmt::format("{}\nCC", title)), "CC") << title;
  }
}

TEST(Reader, ATruthValueIsAnAnswerOnlyUnderTheNameOfOne) {
  EXPECT_EQ(read_all("board,confirmed,won\nTRUE/TRUE,false,true"), "TRUE/TRUE");
  EXPECT_EQ(read_all("board,result\nTRUE/TRUE,TRUE"), "TRUE/TRUE=TRUE");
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

TEST(Reader, ReadsTheResultTextOfTheJudge) {
  EXPECT_EQ(
      read_all("테스트 1\n입력값 〉\t1, 2, [\"AA\"]\n기댓값 〉\t\"A\"\n"
               "실행 결과 〉\t실행한 결괏값 \"Z\"이 기댓값 \"A\"과 다릅니다.\n출력 〉\tZZ\nYY\n"
               "테스트 2\n입력값 〉\n1, 2, [\"BB\"]\n기댓값 〉\n\"B\"\n"
               "실행 결과 〉\n테스트를 통과하였습니다.\n테스트 결과 (~˘▾˘)~\n2개 중 1개 성공"),
      "AA=A BB=B");
  EXPECT_EQ(read_all("입력값 〉 2, 2, [\"AB\",\n \"AB\"]\n\n1 2\nCC"), "AB/AB CC");
  EXPECT_THAT(read_all("입력값 〉 1, 2, [\"AA\"]\n출력 〉 x\n\nBB"),
              HasSubstr("AA! f: line 4, column 1: this may be a board or the solution's output"));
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

}  // namespace
}  // namespace shisen
