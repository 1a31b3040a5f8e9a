// The cache saves work, and changes no result.

#include "tests/helpers/program.hpp"
#include "tools/runner/languages/cpp.hpp"

namespace shisen {
namespace {

class WithACache : public ProgramTest {
 protected:
  Result check(const std::string& words, const std::string& cache = "$PWD/cache") const {
    return shell(fmt::format(
        R"(XDG_CACHE_HOME={} "$shisen" check {} --plan=quick --fix-time=0 --no-save --json)", cache,
        words));
  }

  void expect_the_same_failure_with_any_cache(const std::string& file) const {
    const Json first = check(file).failure();
    EXPECT_FALSE(fs::is_empty(path("cache/shisen")));
    EXPECT_EQ(shell("grep -rl my_secret cache").out, "");
    EXPECT_EQ(check(file).failure(), first);
    shell("for entry in cache/shisen/*; do truncate -s -100 $entry; done");
    EXPECT_EQ(check(file).failure(), first);
    EXPECT_EQ(check(file, "/dev/null").failure(), first);
  }
};

TEST_F(WithACache, AFailureOfCppIsTheSame) {
  write("my.cpp", cpp_with("std::vector<int> my_secret(1); if (m == 3) my_secret[m] = n;"));
  expect_the_same_failure_with_any_cache("my.cpp");
}

TEST_F(WithACache, AFailureOfJavaIsTheSame) {
  write("My.java",
        "class My { String solution(int m, int n, String[] my_secret) { return \"\"; } }");
  expect_the_same_failure_with_any_cache("My.java");
}

TEST_F(WithACache, AChangedFileCompilesOnlyItselfUntilTheCompilerChanges) {
  const std::string wrapper =
      fmt::format("#!/bin/sh\necho \"$*\" >>{}\nexec {} $MORE \"$@\"\n", path("log").string(),
                  cpp::installed_clangs().at(0).command[0]);
  write("my-clang++", wrapper);
  fs::permissions(path("my-clang++"), fs::perms::owner_exec, fs::perm_options::add);
  const auto shared_parts_built = [&](const std::string& answer, const std::string& more = "") {
    write("my.cpp", cpp_returning('"' + answer + '"'));
    const Result result = check("my.cpp --cxx=./my-clang++ --no-sanitize", "$PWD/cache " + more);
    EXPECT_EQ(result.failure()["actual"], answer);
    return shell("grep -cE 'c..-header|worker.cpp' log; rm log").out;
  };
  EXPECT_EQ(shared_parts_built("one"), "5\n");
  EXPECT_EQ(shared_parts_built("two"), "0\n");
  EXPECT_EQ(shared_parts_built("two", "MORE=-D_GLIBCXX_USE_CXX11_ABI=0"), "5\n");
}

// Optimised code would not read the variable.
TEST_F(WithACache, MemcheckGetsUnoptimisedCodeOfEveryFile) {
  write("helper.cpp",
        "int helper(int m) { int x; if (m > 100) x = 1; if (x == 7) return 1; return 0; }");
  write("my.cpp", cpp_with("\n#ifndef __OPTIMIZE__\nint helper(int); helper(m);\n#endif\n"));
  EXPECT_EQ(check("my.cpp --source=helper.cpp").failure()["kind"], "undefined-behaviour");
}

TEST_F(WithACache, AHeaderThatWasTakenOutIsMissed) {
  const std::string source = cpp_returning("std::map<int, std::string>()[0]");
  write("my.cpp", "#include <map>\n" + source);
  EXPECT_EQ(check("my.cpp --no-sanitize").json()["warnings"], Json::array());
  write("my.cpp", source);
  EXPECT_EQ(check("my.cpp --no-sanitize").json()["warnings"][0]["kind"], "added-headers");
  // Without any header, Clang names only `std`.
  write("my.cpp", source.substr(source.find("std::string solution")));
  EXPECT_THAT(check("my.cpp --no-sanitize").json()["compiler"].get<std::string>(),
              HasSubstr("clang"));
}

}  // namespace
}  // namespace shisen
