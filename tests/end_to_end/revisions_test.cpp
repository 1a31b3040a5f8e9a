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

  Result fuzz(const std::string& words, const std::string& setup = "") const {
    return shell(setup + " \"$shisen\" fuzz --count 9 --no-save " + words);
  }

  // The record that it adds to the history.
  Json record(const std::string& solution, const std::string& setup = "") const {
    const Result result = shell(
        setup +
        " \"$shisen\" bench --sets walled-10 --min-time 1e-9 --samples 1 --record .git/history " +
        solution);
    EXPECT_EQ(result.code, 0) << result;
    return Json::parse(shell("tail -n 1 .git/history").out);
  }
};

TEST_F(Revisions, ASubmoduleIsAsItWasEvenIfItIsGoneToday) {
  write("lib/limit.hpp", "#define LIMIT 1");
  write("main/a.cpp", "#include <limit.hpp>\n" + cpp_with("if (LIMIT) return \"\";"));
  run_git(R"(cd lib; git init -q; commit wrong; cd ../main; git init -q
      git -c protocol.file.allow=always submodule -q add ../lib lib; commit one
      (cd lib; echo '#define LIMIT 0' >limit.hpp; commit right); commit two)");
  const std::string flags = ":a.cpp '--cxxflags=-Ilib -O0'";
  EXPECT_EQ(fuzz("git:HEAD~1" + flags, "cd main;").code, 1);
  EXPECT_EQ(fuzz("git:HEAD" + flags, "cd main; git rm -qf lib;").code, 0);
  const Result unfetched = fuzz("git:HEAD" + flags, "cd main; rm -rf .git/modules;");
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
  EXPECT_EQ(fuzz("git:HEAD~1:a.py", "cd main; git rm -qf named;").code, 0);
}

TEST_F(Revisions, PythonModulesAreAsTheyWereOrItIsAnError) {
  write("lib/limit.py", "LIMIT = 1");
  write("a.py", python_with("if __import__('limit').LIMIT: return ''"));
  write("b.py",
        fmt::format("import sys; sys.path.append('{}')\n", path("lib").string()) + read("a.py"));
  write("c.py",
        python_with(fmt::format("if m == 10: open('{}').read()", path("lib/limit.py").string())));
  run_git("git init -q; commit one; echo 'LIMIT = 0' >lib/limit.py; commit two");
  for (const char* setup : {"PYTHONPATH=$PWD/lib", "PYTHONPATH=lib"}) {
    EXPECT_EQ(fuzz("git:HEAD~1:a.py", setup).code, 1);
    EXPECT_EQ(fuzz("git:HEAD:a.py", setup).code, 0);
  }
  expect_refusal({"fuzz", "git:HEAD~1:b.py"}, "it would use today's lib/limit.py");
  expect_refusal({"fuzz", "git:HEAD~1:c.py", "--rows=10"}, "it would use today's lib/limit.py");
  expect_refusal({"compare", "git:HEAD~1:c.py", "c.py", "--sets=walled-10"},
                 "it would use today's lib/limit.py");
}

TEST_F(Revisions, AnIgnoredHeaderIsFoundNamedAndMakesTheRecordDirty) {
  write("src/a.cpp", "#include \"made.hpp\"\n" + correct_source("correct.cpp"));
  write("src/made.hpp", "");
  run_git("git init -q; echo 'made.*' >.gitignore; commit one; cp src/a.cpp src/made.cpp");
  const Result result = fuzz("git:HEAD:src/a.cpp");
  EXPECT_EQ(result.code, 0) << result;
  EXPECT_THAT(result.err, testing::ContainsRegex("does not track.*src/made.hpp"));
  EXPECT_EQ(record("git:HEAD:src/a.cpp")["dirty"], true);
  EXPECT_EQ(record("src/a.cpp")["dirty"], true);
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
  record("a.py");
  run_git("git switch -qc side; commit 'side 1'; commit 'side 2'");
  record("git:main..side:a.py");
  run_git("git switch -q main; git branch -qD side; commit three");
  record("a.py");
  record("git:HEAD~2:a.py");  // The past, filled in later.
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
