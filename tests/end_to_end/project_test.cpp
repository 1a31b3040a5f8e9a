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

TEST_F(Project, ARevisionKnowsItsCommitAndCompilesNoFileThatGitWasNotToldOf) {
  declare(R"(file(GLOB more more/*.cpp)
target_sources(mine PRIVATE ${more})
execute_process(COMMAND git describe --tags --exact-match WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}
  COMMAND_ERROR_IS_FATAL ANY))",
          "OBJECT");
  ASSERT_EQ(shell(R"(set -e; cd p; git init -q; git add -A; git commit -qm one; git tag v1
      git commit -q --allow-empty -m two)")
                .code,
            0);
  write("p/more/unfinished.cpp", "syntax error");
  const Result result = shell(R"(cd p; "$shisen" fuzz git:v1:CMakeLists.txt --boards ../board)");
  EXPECT_EQ(result.code, 0) << result;
}

TEST_F(Project, ItKeepsItsOwnPoliciesAndBuildTypeAndMayRewriteItsCopyOfAFile) {
  // Under its version of CMake's rules, `option` overrides the variable.
  write("p/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.10)
project(p CXX)
set(SHORTCUT OFF)
option(SHORTCUT "" ON)
if(SHORTCUT AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE MinSizeRel)
  execute_process(COMMAND sed -i s/0/1/ ${CMAKE_SOURCE_DIR}/include/offset.hpp)
  file(APPEND ${CMAKE_SOURCE_DIR}/src/first.cpp "\n")
endif()
add_library(mine src/solution.cpp src/first.cpp)
target_include_directories(mine PRIVATE include))");
  const std::string before = read("p/src/first.cpp");
  EXPECT_EQ(fuzz("p/CMakeLists.txt", {"--json"}).failure()["actual"], "B");
  EXPECT_EQ(read("p/src/first.cpp"), before);
  EXPECT_THAT(read("p/include/offset.hpp"), HasSubstr("OFFSET 0"));
}

TEST_F(Project, AnotherBuildOnTheLoadersPathDoesNotStandInForASharedLibrary) {
  declare("target_compile_definitions(mine PRIVATE OFFSET=1)", "SHARED");
  const Result result = shell(R"(set -e; c++ -shared -fPIC -Ip/include p/src/*.cpp -o libmine.so
      LD_LIBRARY_PATH=$PWD "$shisen" fuzz p/CMakeLists.txt --boards board --json)");
  EXPECT_EQ(result.failure()["actual"], "B") << result;
}

TEST_F(Project, CheckSanitizesEveryFileAndNamesWhatWasBuiltElsewhere) {
  declare("target_link_libraries(mine PRIVATE -Wl,--no-undefined ${CMAKE_SOURCE_DIR}/libother.a)",
          "SHARED");
  write("p/src/solution.cpp",
        "#define solution right\n" + read_file(tests_path("solutions/correct.cpp")) + R"(
#undef solution
int overflow(int number);
std::string solution(int m, int n, std::vector<std::string> board) {
  overflow(m);
  return right(m, n, board);
})");
  write("p/src/first.cpp", "int overflow(int number) { return number + 2147483647; }");
  ASSERT_EQ(shell("ar rc p/libother.a").code, 0);
  const Result result =
      shisen({"check", "p/CMakeLists.txt", "--plan=quick", "--no-save", "--json"});
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.failure()["kind"], "undefined-behaviour");
  EXPECT_THAT(result.failure().dump(), HasSubstr("p/src/first.cpp"));
  ASSERT_EQ(result.json()["warnings"].size(), 1U) << result;
  EXPECT_THAT(result.json()["warnings"].dump(), HasSubstr("libother.a was built elsewhere"));
}

TEST_F(Project, ACheckpointNoticesAChangeInAHeaderOrInWhatOneIsMadeFrom) {
  declare(R"(file(READ offset.txt offset)
file(WRITE ${CMAKE_BINARY_DIR}/made.hpp "#define OFFSET ${offset} // ${CMAKE_BINARY_DIR}")
target_compile_options(mine PRIVATE -include ${CMAKE_BINARY_DIR}/made.hpp))");
  write("p/offset.txt", "0");
  const Strings run{"fuzz",      "p/CMakeLists.txt", "--rows=1",          "--cols=2",
                    "--count=1", "--seed=1",         "--checkpoint=saved"};
  ASSERT_EQ(shisen(run).code, 0);
  EXPECT_EQ(shisen(run).code, 0);
  write("p/offset.txt", "1 - 1");
  expect_refusal(run, "saved");
  write("p/offset.txt", "0");
  write("p/include/offset.hpp", "");
  expect_refusal(run, "saved");
}

TEST_F(Project, AFailedBuildShowsTheToolsOwnWordsAndSeveralLibrariesNeedAName) {
  declare("add_library(other src/first.cpp)");
  expect_refusal({"fuzz", "p/CMakeLists.txt"}, "several libraries: mine, other. Name the one");
  EXPECT_EQ(
      fuzz("p/CMakeLists.txt", {"--target=gone,mine", "--cmake-args=-DCMAKE_CXX_FLAGS=-DOFFSET=1"})
          .code,
      1);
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
  expect_refusal({"fuzz", "a.so.json"}, "is not");
  expect_refusal({"fuzz", "libmine.so.1.2"}, "there is no such file");
  expect_refusal({"fuzz", "first.o"}, "it exports no function");
  expect_refusal({"fuzz", "libmine.a", "--sanitize"}, "cannot be sanitized");
}

}  // namespace
}  // namespace shisen
