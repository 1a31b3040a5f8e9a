#include "base/text.hpp"

#include <gmock/gmock.h>

namespace shisen {
namespace {

TEST(Text, PrintableEscapesWhatSteersATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\a\r\n"), "a\\x1b[2J\\x07\\x0d\\n");
  EXPECT_EQ(printable("\xC2\x9B"), "\\xc2\\x9b");
  EXPECT_EQ(printable(std::string{'\xE2', '\x80', '\xAE'}), "\\xe2\\x80\\xae");
  EXPECT_EQ(printable_lines("a\n\tb\r"), "a\n\tb\\x0d");
}

TEST(Text, PrintableKeepsHangulAndEscapesBrokenUtf8) {
  EXPECT_EQ(printable("사천성"), "사천성");
  EXPECT_EQ(printable("\xBB\xE7"), "\\xbb\\xe7");
  EXPECT_EQ(printable("\xC0\x9B"), "\\xc0\\x9b");
}

TEST(Text, AByteThatStartsNoCharacterIsTakenAlone) {
  // Cut short, a surrogate, and past the last code point.
  EXPECT_EQ(printable("\xEC\x82z\xED\xA0\x80\xF4\x90\x80\x80\xEC"),
            "\\xec\\x82z\\xed\\xa0\\x80\\xf4\\x90\\x80\\x80\\xec");
}

TEST(Text, NumbersGetCommasAndPlurals) {
  EXPECT_EQ(counted(1, "board"), "1 board");
  EXPECT_EQ(counted(999, "board"), "999 boards");
  EXPECT_EQ(counted(1347196785, "board"), "1,347,196,785 boards");
}

TEST(Text, ReplacesEachOccurrenceOnceAndInOnePass) {
  EXPECT_EQ(replace_all("aaa", "a", "aa"), "aaaaaa");
  EXPECT_EQ(replace_all(std::string(8 << 20, ' ') + "x", " ", ""), "x");
}

}  // namespace
}  // namespace shisen
