// A revision is built from its own files, and a history says truly which commit it measured.

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

class Revisions : public ProgramTest {
 protected:
  void run_git(const std::string& script) const {
    const Result result =
        shell("set -e; commit() { git add -A; git commit -qm \"$1\" --allow-empty; }\n" + script);
    ASSERT_EQ(result.code, 0) << result;
  }

  // On one board, which no repository sees.
  Result fuzz(const std::string& board, const std::string& words,
              const std::string& setup = "") const {
    return shell(fmt::format("{} \"$shisen\" fuzz --boards - {} <<<{}", setup, words, board));
  }

  // Adds a record to the history.
  Result bench(const std::string& solution, const std::string& setup = "") const {
    write(".git/board", "AA");
    Result result = shell(setup +
                          " \"$shisen\" bench --boards .git/board --min-time 1e-9 --samples 1 "
                          "--record .git/history " +
                          solution);
    EXPECT_EQ(result.code, 0) << result;
    return result;
  }

  Json last_record() const { return Json::parse(shell("tail -n 1 .git/history").out); }

  Json record(const std::string& solution, const std::string& setup = "") const {
    bench(solution, setup);
    return last_record();
  }
};

TEST_F(Revisions, ASubmoduleIsAsItWasEvenIfItIsGoneToday) {
  write("lib/answer.hpp", R"(#define ANSWER "A")");
  write("main/a.cpp", "#include <answer.hpp>\n" + cpp_returning("ANSWER"));
  run_git(R"(cd lib; git init -q; commit A; cd ../main; git init -q
      git -c protocol.file.allow=always submodule -q add ../lib lib; commit one
      (cd lib; echo '#define ANSWER "B"' >answer.hpp; commit B); commit two)");
  const std::string flags =
      ":a.cpp '--cxxflags=-Ilib -O0' --cxx=" + shell_word(reusing_the_worker());
  EXPECT_EQ(fuzz("AA", "git:HEAD~1" + flags, "cd main;").code, 0);
  EXPECT_EQ(fuzz("BB", "git:HEAD" + flags, "cd main; git rm -qf lib;").code, 0);
  const Result unfetched = fuzz("BB", "git:HEAD" + flags, "cd main; rm -rf .git/modules;");
  EXPECT_EQ(unfetched.code, 2);
  EXPECT_THAT(unfetched.err, HasSubstr("the submodule lib is left empty"));
}

TEST_F(Revisions, ASubmoduleIsFoundAfterItMoved) {
  write("lib/limit.py", "LIMIT = 0");
  write("main/a.py", "from named import limit\nfrom cloned import limit\n" + python_with(""));
  run_git(R"(cd lib; git init -q; commit one; cd ../main; git init -q
      git -c protocol.file.allow=always submodule -q add --name 'v1.0 lib' ../lib named
      git clone -q ../lib cloned; (cd cloned; commit own); git submodule -q add ../lib cloned
      (cd named; commit other); commit one; git mv cloned moved; commit two)");
  EXPECT_EQ(fuzz("AA", "git:HEAD~1:a.py", "cd main; git rm -qf named;").code, 0);
}

TEST_F(Revisions, PythonModulesAreAsTheyWereOrItIsAnError) {
  write("lib/limit.py", "ANSWER = 'A'");
  write("a.py", "def solution(m, n, board): return __import__('limit').ANSWER");
  write("b.py",
        fmt::format("import sys; sys.path.append('{}')\n", path("lib").string()) + read("a.py"));
  write("c.py",
        python_with(fmt::format("if m == 10: open('{}').read()", path("lib/limit.py").string())));
  run_git("git init -q; commit one; sed -i \"s/'A'/'B'/\" lib/limit.py; commit two");
  for (const char* setup : {"PYTHONPATH=$PWD/lib", "PYTHONPATH=lib"}) {
    EXPECT_EQ(fuzz("AA", "git:HEAD~1:a.py", setup).code, 0);
    EXPECT_EQ(fuzz("BB", "git:HEAD:a.py", setup).code, 0);
  }
  expect_refusal({"fuzz", "git:HEAD~1:b.py"}, "it would use today's lib/limit.py");
  expect_refusal({"fuzz", "git:HEAD~1:c.py", "--rows=10"}, "it would use today's lib/limit.py");
  expect_refusal({"compare", "git:HEAD~1:c.py", "c.py", "--sets=walled-10"},
                 "it would use today's lib/limit.py");
}

TEST_F(Revisions, AnIgnoredHeaderIsFoundNamedAndMakesTheRecordDirty) {
  write("src/a.cpp", "#include \"made.hpp\"\n" + cpp_returning(R"("A")"));
  write("src/made.hpp", "");
  run_git("git init -q; echo 'made.*' >.gitignore; commit one; cp src/a.cpp src/made.cpp");
  EXPECT_THAT(bench("git:HEAD:src/a.cpp --cxxflags=-O0").err,
              testing::ContainsRegex("does not track.*src/made.hpp"));
  EXPECT_EQ(last_record()["dirty"], true);
  EXPECT_EQ(record("src/a.cpp --cxxflags=-O0")["dirty"], true);
  expect_refusal({"fuzz", "git:HEAD:src/made.cpp"}, "there is no src/made.cpp in HEAD");
}

TEST_F(Revisions, APythonRecordFromAGitHookIsCleanAndKeepsNoToken) {
  write("src/a.py", correct_source("correct.py"));
  run_git(
      "git init -q; commit one; git remote add origin "
      "'https://example.invalid/a/b.git?token=SECRET#x'");
  const Json line = record("src/a.py", "GIT_DIR=.git GIT_INDEX_FILE=.git/index");
  EXPECT_EQ(line["dirty"], false);
  EXPECT_EQ(line["url"], "https://example.invalid/a/b/commit/" + line["commit"].get<std::string>());
  for (const char* secret :
       {"https://me:SE/C?RET@example.invalid/a", "https://example.invalid?a=SE/CRET"}) {
    EXPECT_EQ(record("src/a.py", fmt::format("git remote set-url origin '{}';", secret))["url"],
              "");
  }
}

TEST_F(Revisions, AReportOnPythonFollowsTheLineOfTheNewestRecord) {
  write("a.py", correct_source("correct.py"));
  run_git("git init -q -b main; commit one; commit two");
  bench("a.py");
  run_git("git switch -qc side; commit 'side 1'; commit 'side 2'");
  bench("git:main..side:a.py");
  run_git("git switch -q main; git branch -qD side; commit three");
  bench("a.py");
  bench("git:HEAD~2:a.py");  // The past, filled in later.
  // Where there is no repository, the records alone must tell.
  for (const char* setup :
       {"cp .git/history h;", "git switch -q --orphan pages;", "mv .git .gone;"}) {
    const Json machine =
        shell(std::string(setup) + " \"$shisen\" report h --json").json()["machines"][0];
    EXPECT_EQ(machine["trends"][0]["records"], 3);
    ASSERT_EQ(machine["left_out"].size(), 2U);
    EXPECT_EQ(machine["left_out"][1]["subject"], "side 2");
  }
  EXPECT_THAT(shisen({"report", "h"}).out, HasSubstr("Left out for a.py: 2 commits"));
}

TEST_F(Revisions, AResultFileOfPythonHasOnlyTheNamedSolutionUnderItsPath) {
  write("src/a.py", correct_source("correct.py"));
  run_git("git init -q -b main; commit one");
  ASSERT_EQ(shisen({"bench", "git:main:src/a.py", "--sets=walled-10", "--samples=1",
                    "--min-time=1e-9", "--out=old.json"})
                .code,
            0);
  std::set<std::string> names;
  for (const Json file = Json::parse(read("old.json")); const Json& row : file["benchmarks"]) {
    for (const char* key : {"name", "run_name"}) names.insert(row[key].get<std::string>());
  }
  EXPECT_THAT(names, testing::ElementsAre("memchr/walled-10@1", "src/a.py/walled-10@1"));
}

}  // namespace
}  // namespace shisen
