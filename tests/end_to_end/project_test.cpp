// A CMake project, or a library that is already built, as a solution.

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

// It answers with the letter in the first cell, which is right for the board AA.
class Project : public ProgramTest {
 protected:
  void SetUp() override {
    write("board", "AA");
    write("p/src/solution.cpp", R"(#include <string>
#include <vector>
char first_of(const char* row);
std::string solution(int, int, const std::vector<std::string>& board) {
  return {first_of(board[0].c_str())};
})");
    write("p/src/first.cpp",
          "#include <offset.hpp>\nchar first_of(const char* row) { return row[0] + OFFSET; }");
    write("p/include/offset.hpp", "#ifndef OFFSET\n#define OFFSET 0\n#endif");
    declare("");
  }

  void declare(std::string_view more, std::string_view kind = "STATIC") const {
    write("p/CMakeLists.txt", fmt::format(R"(cmake_minimum_required(VERSION 3.16)
project(p CXX)
add_library(mine {} src/solution.cpp src/first.cpp)
target_include_directories(mine PRIVATE ${{CMAKE_SOURCE_DIR}}/include)
{}
)",
                                          kind, more));
  }

  Result fuzz(const std::string& solution, Strings more = {}) const {
    more.insert(more.begin(), {"fuzz", solution, "--boards=board", "--no-save"});
    return shisen(more);
  }
};

TEST_F(Project, ARevisionBuildsItselfAndNothingIsWrittenIntoTheTree) {
  declare(R"(configure_file(include/offset.hpp ${CMAKE_SOURCE_DIR}/include/copy.hpp COPYONLY)
set_target_properties(mine PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/lib))");
  ASSERT_EQ(shell(R"sh(set -e; cd p; git init -q; git add -A; git commit -qm one
      git mv src/first.cpp src/moved.cpp; sed -i s/first.cpp/moved.cpp/ CMakeLists.txt
      echo 'target_compile_definitions(mine PRIVATE OFFSET=1)' >>CMakeLists.txt
      git commit -qam two)sh")
                .code,
            0);
  const Result result = shell(
      R"(cd p; "$shisen" compare git:HEAD^:CMakeLists.txt CMakeLists.txt --boards ../board --json)");
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.failure()["solution"], "CMakeLists.txt");
  EXPECT_EQ(result.failure()["actual"], "B");
  EXPECT_EQ(result.json()["old_failure"], nullptr);
  EXPECT_THAT(result.json()["old_compiler"].get<std::string>(), testing::EndsWith("-O3 -DNDEBUG"));
  EXPECT_THAT(result.json()["new_compiler"].get<std::string>(), HasSubstr("-DOFFSET=1"));
  EXPECT_EQ(shell("cd p; git status --porcelain --ignored").out, "");
}

TEST_F(Project, CheckNamesALineInAnyFileAndHasNoWarningOfTheJudge) {
  declare("", "SHARED");
  write("p/src/first.cpp", R"(#include <cstdlib>
char first_of(const char* row) {
  if (row[0] == 'D') std::abort();
  return row[0];
})");
  const Result result = shisen({"check", "p/CMakeLists.txt", "--no-save", "--json"});
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_THAT(result.failure().dump(), HasSubstr("p/src/first.cpp"));
  EXPECT_EQ(result.json()["warnings"], Json::array());
}

TEST_F(Project, ACheckpointNoticesAChangedHeader) {
  const Strings run{"fuzz",      "p/CMakeLists.txt", "--rows=1",          "--cols=2",
                    "--count=1", "--seed=1",         "--checkpoint=saved"};
  ASSERT_EQ(shisen(run).code, 0);
  write("p/include/offset.hpp", "#define OFFSET (1 - 1)");
  expect_refusal(run, "saved");
}

TEST_F(Project, AFailedBuildShowsTheToolsOwnWordsAndSeveralLibrariesNeedAName) {
  declare("add_library(other src/first.cpp)");
  expect_refusal({"fuzz", "p/CMakeLists.txt"}, "with --target. The project has: mine, other");
  const Result broken = fuzz("p/CMakeLists.txt", {"--target=other"});
  EXPECT_EQ(broken.code, 2);
  EXPECT_THAT(broken.err, testing::ContainsRegex("p/src/first.cpp:1:.*offset.hpp"));
  EXPECT_THAT(broken.err, Not(HasSubstr("mirror")));
  declare("no_such_command()");
  expect_refusal({"fuzz", "p/CMakeLists.txt"}, R"(Unknown CMake command "no_such_command")");
}

TEST_F(Project, ABuiltLibraryIsLoadedAsItIsAndSaidNotToBeSanitized) {
  ASSERT_EQ(shell(R"(set -e; c++ -fPIC -c -Ip/include p/src/*.cpp; ar rc libmine.a *.o
      c++ -shared -Wl,-soname,libmine.so solution.o first.o -o old.so
      c++ -shared -fPIC -Ip/include -DOFFSET=1 solution.o p/src/first.cpp -o libmine.so)")
                .code,
            0);
  EXPECT_EQ(fuzz("old.so").code, 0);
  const Result result = shisen({"check", "libmine.a", "--no-save", "--json"});
  EXPECT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.json()["warnings"][0]["kind"], "not-sanitized");
  expect_refusal({"fuzz", "first.o"}, "it exports no function");
  expect_refusal({"fuzz", "libmine.a", "--sanitize"}, "cannot be sanitized");
}

}  // namespace
}  // namespace shisen
