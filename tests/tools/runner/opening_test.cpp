// Which of a C++ file's includes may be precompiled.

#include <gtest/gtest.h>

#include "tools/runner/languages/cpp.hpp"

namespace shisen::cpp {
namespace {

TEST(OpeningIncludes, AreTheStandardHeadersAmongCommentsAndBlankLines) {
  EXPECT_EQ(
      opening_includes("\xEF\xBB\xBF// a > b\r\n#include<map> // c\r\n\r\n/* #include <set>\n*/"
                       "  # include <bits/stdc++.h>\n#include <math.h>\nvector<int> v;"),
      "#include <map>\n#include <bits/stdc++.h>\n#include <math.h>\n");
}

TEST(OpeningIncludes, EndAtAnythingThatCouldChangeWhatALaterHeaderMeans) {
  for (const std::string line :
       {"#define _GLIBCXX_DEBUG", "#pragma GCC optimize(\"O3\")", "#if 0", "#include \"mine.h\"",
        "#include <mine.h>", "#include <debug/vector>", "using namespace std;", "// hidden \\",
        "// old line end\r#define X", "/* never closed", "/*/", "#include <>"}) {
    EXPECT_EQ(opening_includes("#include <map>\n" + line + "\n#include <set>\n"),
              "#include <map>\n")
        << line;
  }
}

}  // namespace
}  // namespace shisen::cpp
