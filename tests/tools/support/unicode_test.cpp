#include "tools/support/unicode.hpp"

#include <gtest/gtest.h>

namespace shisen {
namespace {

TEST(Text, WidthIsInColumnsOfATerminal) {
  EXPECT_EQ(display_width("1 µs"), 4U);
  EXPECT_EQ(display_width("사천성"), 6U);
  EXPECT_EQ(display_width("\u1109\u1161"), 2U);  // One syllable, as macOS writes it in a file name.
  EXPECT_EQ(display_width("e\u0301\U0001F600\uFF21"), 5U);
}

}  // namespace
}  // namespace shisen
