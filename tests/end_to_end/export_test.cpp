// `export` and `score --boards`. tests/system/kit_test.py tries the runners of the test files.

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

using Export = ProgramTest;

TEST_F(Export, WritesPairsOfFilesAndNeverOverwrites) {
  ASSERT_EQ(shisen({"export", "test"}).code, 0);
  EXPECT_EQ(read("test/01-example.in"), "3 3\nDBA\nC*A\nCDB\n");
  const std::string answers = shell("cat test/*.out").out;
  EXPECT_THAT(answers, testing::StartsWith("ABCD\nRYAN\nMUZI\nIMPOSSIBLE\n"));
  EXPECT_EQ(shell("\"$shisen\" solve test/*.in").out, answers);
  write("test/01-example.out", "mine");
  expect_refusal({"export", "test"}, "not an empty folder");
  EXPECT_EQ(read("test/01-example.out"), "mine");
}

TEST_F(Export, TheKitIsWhatItWritesToday) {
  for (const auto& [format, file] : {std::pair{"cpp", "shisen_test.cpp"},
                                     {"java", "ShisenTest.java"},
                                     {"python", "shisen_test.py"}}) {
    ASSERT_EQ(shisen({"export", format, "--as", format}).code, 0);
    const std::string kept = read_file(fs::path(SHISEN_TESTS) / "../kit" / file);
    EXPECT_TRUE(read(fs::path(format) / file) == kept) << "run scripts/write-kit";
    EXPECT_LT(kept.size(), 100'000U);
    EXPECT_FALSE(holds_any(kept, [](char c) { return std::uint8_t(c) > 127; }));
  }
}

TEST_F(Export, TakesACountASeedAndOtherRules) {
  const auto boards_with = [&](const std::string& options) {
    return shell("rm -rf t; \"$shisen\" export t " + options + " >said; cat t/*.in").out;
  };
  const std::string usual = boards_with("--count 12");
  EXPECT_EQ(files_in(path("t"), ".out").size(), 12U);
  EXPECT_EQ(boards_with("--count 12 --jobs 1"), usual);
  EXPECT_NE(boards_with("--count 12 --seed 2"), usual);
  boards_with("--count 12 --bends 2");
  EXPECT_THAT(read("said"), HasSubstr("2 bends"));
  EXPECT_EQ(shell("\"$shisen\" solve --bends 2 t/*.in").out, shell("cat t/*.out").out);
  EXPECT_NE(shell("\"$shisen\" solve t/*.in").out, shell("cat t/*.out").out);
}

TEST_F(Export, HoldsYourBoardsAndCatchesYourWrongSolutions) {
  write("mine.txt", "Q..Q\n");
  expect_refusal({"export", "t", "--boards=mine.txt", "--against=no-bends", "--count=1"},
                 "--count: your own boards and those for the wrong solutions need 2");
  ASSERT_EQ(shisen({"export", "t", "--boards=mine.txt", "--against=row-100", "--count=2"}).code, 0);
  EXPECT_EQ(read("t/01-own.in"), "1 4\nQ..Q\n");
  EXPECT_THAT(read("t/02-against.in"), testing::StartsWith("100 "));
}

TEST_F(Export, RefusesWhatItCannotDo) {
  write("mine.txt", "{\"board\": [\"AA\"], \"answer\": \"B\"}\n");
  expect_refusal({"export", "t", "--boards", "mine.txt"}, "line 1: the answer \"B\" is wrong");
  expect_refusal({"export", "t", "--against", "bitmask"}, "no test can be made for it");
  expect_refusal({"export", "t", "--against", "globals-survive"}, "only after other calls");
  EXPECT_FALSE(fs::exists(path("t")));
  EXPECT_EQ(shisen({"export", "t", "--against", "globals-survive", "--as", "java"}).code, 0);
}

TEST_F(Export, ScoreNamesWhatYourTestsMiss) {
  write("mine.txt", "A*A\n\nABBA\n");
  const Json json = shisen({"score", "--boards", "mine.txt", "--json"}).json();
  const auto names_in = [&](const char* list) {
    return join(json[list], " ", [](const Json& each) { return each["name"].get<std::string>(); });
  };
  EXPECT_THAT(names_in("caught"),
              testing::AllOf(HasSubstr("through-walls"), HasSubstr("one-pass")));
  EXPECT_THAT(names_in("missed"),
              testing::AllOf(HasSubstr("two-bends"), Not(HasSubstr("one-pass"))));
  EXPECT_THAT(
      shisen({"score", "--boards", "mine.txt"}).out,
      testing::ContainsRegex("two-bends +allows a path two bends.*going down +overlooks a wall"));
  expect_refusal({"score", "--boards", "."}, "is a folder: join its files with cat");
}

}  // namespace
}  // namespace shisen
