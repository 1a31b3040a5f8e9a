// Ways in which a wrong solution, or a run that checked nothing, might be let through.

#include "tests/helpers/program.hpp"
#include "tools/jobs/checkpoint.hpp"

namespace shisen {
namespace {

class UnearnedPass : public ProgramTest {
 protected:
  // Spins for ever on its 40th call in any process, but only the first time.
  std::string hangs_once() const {
    return "import os\ncalls = []\n" + python_with(fmt::format(R"(calls.append(m)
    if len(calls) == 40 and os.system('rm "{}"') == 0:
        while True: pass)",
                                                               path("armed").string()));
  }

  Result exhaust(const std::string& solution, Strings options = {}) const {
    options.insert(options.begin(),
                   {"exhaust", solution, "--rows", "1", "--cols", "3", "--checkpoint", "run.ckpt"});
    return shisen(options);
  }

  void expect_change_noticed(const std::string& solution, const Strings& options,
                             const std::function<void()>& change) const {
    fs::remove(path("run.ckpt"));
    ASSERT_EQ(exhaust(solution, options).code, 0) << solution;
    EXPECT_THAT(exhaust(solution, options).err, HasSubstr("going on from the checkpoint"));
    const std::string before = read("run.ckpt");
    change();
    const Result result = exhaust(solution, options);
    EXPECT_EQ(result.code, 2) << solution << result;
    EXPECT_THAT(result.err, HasSubstr("has changed"));
    EXPECT_EQ(read("run.ckpt"), before);
  }
};

TEST_F(UnearnedPass, AHangThatHappensOnceIsAFinding) {
  write("a.py", hangs_once());
  for (Strings words : {Strings{"check"}, Strings{"fuzz", "--duration", "20"},
                        Strings{"exhaust", "--rows", "2", "--cols", "4"}}) {
    write("armed", "");
    words.insert(words.end(), {"a.py", "--call-timeout", "0.2", "--no-save", "--json"});
    const Result result = shisen(words);
    ASSERT_EQ(result.code, 1) << result;
    EXPECT_EQ(result.failure()["kind"], "flaky");
    EXPECT_EQ(result.failure()["symptom"], "timeout");
  }
}

TEST_F(UnearnedPass, ACommandThatHangsOnceIsAFinding) {
  write("armed", "");
  const Result result =
      shisen({"fuzz", R"(cmd:rm armed 2>/dev/null && while :; do :; done; "$shisen" solve)",
              "--count", "10", "--call-timeout", "0.3", "--json"});
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.failure()["symptom"], "timeout");
}

TEST_F(UnearnedPass, ARevisionGetsNothingThatGitTracksTodayButKeepsWhatItDoesNot) {
  write("main.cpp", "#include <limit.hpp>\n#include <made.hpp>\nbool gives_up();\n" +
                        cpp_with("if (gives_up() || LIMIT) return \"\";"));
  write("inc/limit.hpp", "#define LIMIT 1");
  ASSERT_EQ(shell("git init -q . && git add . && git commit -qm a && git mv inc include").code, 0);
  write("include/limit.hpp", "#define LIMIT 0");
  ASSERT_EQ(shell("git commit -qam b").code, 0);
  write("include/made.hpp", "");
  write("made.cpp", "bool gives_up() { return false; }");
  const auto code_of = [&](const char* solution) {
    return shisen({"fuzz", solution, "--count=9", "--source=made.cpp", "--cxx=c++ -Iinclude"}).code;
  };
  EXPECT_EQ(code_of("git:HEAD~1:main.cpp"), 2);
  write("include/limit.hpp", "not C++");
  EXPECT_EQ(code_of("git:HEAD:main.cpp"), 0);
}

TEST_F(UnearnedPass, ARevisionIsBuiltFromItsOwnSourcesAndHeaders) {
  write("main.cpp", "#include <limit.hpp>\nbool gives_up();\n" +
                        cpp_with("if (gives_up() || LIMIT) return \"\";"));
  const auto commit = [&](const std::string& part, const std::string& limit) {
    write("part.cpp", "bool gives_up() { return " + part + "; }");
    write("include/limit.hpp", "#define LIMIT " + limit);
    ASSERT_EQ(shell("git init -q . && git add . && git commit -qm next").code, 0);
  };
  commit("true", "0");
  commit("false", "1");
  commit("false", "0");
  const auto code_of = [&](Strings words) {
    words.insert(words.end(), {"--source", "part.cpp", "--cxxflags=-Iinclude -O0"});
    return shisen(words).code;
  };
  EXPECT_EQ(code_of({"fuzz", "git:HEAD~2:main.cpp", "--count", "9"}), 1);
  EXPECT_EQ(code_of({"compare", "main.cpp", "git:HEAD~1:main.cpp", "--sets", "walled-10"}), 1);
  write("part.cpp", "not C++");
  EXPECT_EQ(code_of({"fuzz", "git:HEAD:main.cpp", "--count", "9"}), 0);
}

TEST_F(UnearnedPass, EveryOwnBoardIsSanitizedInOneProcess) {
  write("a.cpp", cpp_with("static int calls; static volatile char seen[400];\n"
                          "if (board[0] == \"Q.*.*.Q\") seen[calls++] = 1;"));
  write("boards", join(Strings(401, "Q.*.*.Q"), "\n\n"));
  const Result result = shisen({"check", "a.cpp", "--boards=boards", "--fix-time=0", "--json"});
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.failure()["kind"], "undefined-behaviour");
}

TEST_F(UnearnedPass, FuzzMakesTheCallsOfAFileInOneProcess) {
  write("a.py",
        "calls = []\n" + python_with("calls.append(m)\n    if len(calls) == 70: return ''"));
  write("calls", join(Strings(70, "AA"), "\n\n"));
  for (const char* solution : {"a.py", "cmd:\"$shisen\" solve | sed 70s/A/B/"}) {
    EXPECT_EQ(shisen({"fuzz", solution, "--boards=calls", "--no-save"}).code, 1) << solution;
  }
}

TEST_F(UnearnedPass, StaleBytecodeIsNotRun) {
  write("a.py", "import helper\n" + python_with("if helper.WRONG: return ''"));
  write("helper.py", "WRONG = 0");
  ASSERT_EQ(shell("python3 -m compileall -q --invalidation-mode unchecked-hash helper.py").code, 0);
  write("helper.py", "WRONG = 1");
  ASSERT_EQ(shell("git init -q . && git add *.py && git commit -qm a").code, 0);
  for (const char* solution : {"a.py", "git:HEAD:a.py"}) {
    EXPECT_EQ(shisen({"fuzz", solution, "--count=1"}).code, 1) << solution;
  }
}

TEST_F(UnearnedPass, ACheckpointNoticesALibraryThatGoldLinked) {
  if (!find_program("ld.gold")) GTEST_SKIP() << "this binutils has no gold";
  write("a.cpp", "int part();\n" + cpp_with("part();"));
  const auto archive = [&](int value) {
    write("part.cpp", fmt::format("int part() {{ return {}; }}", value));
    ASSERT_EQ(shell("c++ -c part.cpp && ar rcs libpart.a part.o").code, 0);
  };
  archive(0);
  expect_change_noticed("a.cpp", {"--cxxflags=-O0 -fuse-ld=gold libpart.a"}, [&] { archive(1); });
}

TEST_F(UnearnedPass, ACheckpointNoticesAChangedCommand) {
  write("bin/inner", "#!/bin/sh\nexec \"$shisen\" solve\n");
  shell("chmod +x bin/*");
  for (const char* command : {"cmd:bin/inner 2>>log; echo x >> log", "cmd:sh 'bin/inner'",
                              "cmd:bin/inner | tee -a run.log"}) {
    expect_change_noticed(command, {}, [&] { shell("echo '# new' >>bin/inner"); });
  }
}

TEST_F(UnearnedPass, WhatACommandLoadsIsUnconfirmedAndASampleRunsAgain) {
  write("inner", "exec \"$shisen\" solve\n");
  const std::string command = "cmd:name=inn; sh ${name}er";
  EXPECT_THAT(exhaust(command).out, Not(HasSubstr("Note")));
  const Result resumed = exhaust(command);
  EXPECT_EQ(resumed.code, 0);
  EXPECT_THAT(resumed.out, testing::ContainsRegex("Note: .*cannot be confirmed.*ran again"));
  write("inner", "\"$shisen\" solve | sed s/IMPOSSIBLE/NO/\n");
  for (int run = 0; run < 2; ++run) EXPECT_EQ(exhaust(command).code, 1);
}

TEST_F(UnearnedPass, ACheckpointNoticesPythonCodeHoweverAndWheneverItIsLoaded) {
  const std::string on_path =
      fmt::format("import sys; sys.path.append('{}')\n", path("far").string());
  write("far/helper.py", "x = 1");
  write("a.py", on_path + "import helper\n" + correct_source("correct.py"));
  expect_change_noticed("a.py", {}, [&] { write("far/helper.py", "x = 2"); });
  write("b.py", on_path + python_with("if '*' in board[0]: import helper"));
  expect_change_noticed("b.py", {}, [&] { write("far/helper.py", "x = 3"); });
  expect_change_noticed("b.py", {}, [&] { write("helper.py", "x = 3"); });
  fs::remove(path("helper.py"));
  write("far/data", "1");
  write("d.py", python_with(fmt::format("open('{}').read()", path("far/data").string())));
  expect_change_noticed("d.py", {}, [&] { write("far/data", "2"); });
  write("c.py", python_with(fmt::format("__import__('runpy').run_path('{}')",
                                        path("far/helper.py").string())));
  expect_change_noticed("c.py", {}, [&] { write("far/helper.py", "x = 4"); });

  for (const int index : {0, 1}) {
    write("far/helper.py", fmt::format("x = {}", index));
    write(fmt::format("{}.json", index), shisen({"exhaust", "b.py", "--rows=2", "--cols=3",
                                                 fmt::format("--shard={}/2", index), "--json"})
                                             .out);
  }
  expect_refusal({"merge", "0.json", "1.json"}, "far/helper.py has changed");
  write("helper.py", "x = 5");
  write("1.json", shisen({"exhaust", "b.py", "--rows=2", "--cols=3", "--shard=1/2", "--json"}).out);
  expect_refusal({"merge", "0.json", "1.json"}, ": helper.py has changed");
}

TEST_F(UnearnedPass, ACheckpointOfPythonNoticesOtherLimits) {
  write("a.py", correct_source("correct.py"));
  ASSERT_EQ(exhaust("a.py").code, 0);
  for (const char* limit : {"--call-timeout=1", "--memory-limit=100", "--output-limit=1"}) {
    const Result result = exhaust("a.py", {limit});
    EXPECT_EQ(result.code, 2);
    EXPECT_THAT(result.err, HasSubstr("limits"));
  }
}

TEST_F(UnearnedPass, ACheckpointNoticesAnotherOracleOrSearchUnlessTheReleaseDiffers) {
  const Strings study{"study",    "deals",     "--rows=2",
                      "--cols=4", "--count=8", "--checkpoint=run.ckpt"};
  ASSERT_EQ(shisen(study).code, 0);
  const Json finished = Json::parse(read("run.ckpt"));
  const auto resume_with = [&](const Json& change) {
    Json record = finished;
    record["shisen"].update(change);
    record["checksum"] = checksum_of(record);
    write("run.ckpt", record.dump());
    return shisen(study);
  };
  EXPECT_THAT(resume_with({{"oracle", "0"}}).err, HasSubstr("shisen itself has changed: oracle"));
  EXPECT_THAT(resume_with({{"search", "0"}}).err, HasSubstr("shisen itself has changed: search"));
  const Result other_release = resume_with({{"search", "0"}, {"version", "0.0.1"}});
  EXPECT_EQ(other_release.code, 0);
  EXPECT_THAT(other_release.out, HasSubstr("cannot be confirmed"));
}

TEST_F(UnearnedPass, ACheckpointNoticesAChangedCompilerHeaderImportOrLibrary) {
  write("a.cpp", "#include <far.hpp>\n" + correct_source("correct.cpp"));
  write("include/far.hpp", "");
  write("cxx", "#!/bin/sh\nexec c++ \"$@\"\n");
  shell("chmod +x cxx");
  const Strings flags{"--cxxflags=-Iinclude -O0", "--cxx", "./cxx"};
  expect_change_noticed("a.cpp", flags, [&] { write("include/far.hpp", "int x;"); });
  write("include/far.hpp", "");
  EXPECT_THAT(exhaust("a.cpp", {flags[0]}).err, HasSubstr("has changed"));

  write("part.cpp", "#include <part.hpp>\n");
  write("system/part.hpp", "");
  write("b.cpp", correct_source("correct.cpp"));
  expect_change_noticed("b.cpp", {"--source=part.cpp", "--cxxflags=-isystem system -O0"},
                        [&] { write("system/part.hpp", "int y;"); });

  write("a.py", "from helper import x\n" + correct_source("correct.py"));
  write("helper.py", "x = 1");
  expect_change_noticed("a.py", {}, [&] { write("helper.py", "x = 2"); });

  write("b.py", "from pkg.sub.core import x\n" + correct_source("correct.py"));
  write("pkg/sub/core.py", "x = 1");
  expect_change_noticed("b.py", {}, [&] { write("pkg/sub/core.py", "x = 2"); });

  write("A.java", correct_source("Solution.java"));
  write("lib/Other.class", "1");
  expect_change_noticed("A.java", {"--classpath", "lib"}, [&] { write("lib/Other.class", "2"); });
}

TEST_F(UnearnedPass, ShardsOfAnotherBuildOfASolverDoNotMerge) {
  const auto shard = [&](const char* which) {
    return shisen({"exhaust", "bitmask", "--rows", "2", "--cols", "3", "--shard", which, "--json"})
        .json();
  };
  Json other = shard("1/2");
  EXPECT_THAT(other["code"][0]["source"].get<std::string>(), testing::MatchesRegex("[0-9a-f]{16}"));
  other["code"][0]["source"] = "0";
  write("0.json", shard("0/2").dump());
  write("1.json", other.dump());
  expect_refusal({"merge", "0.json", "1.json"}, "solution 1 has changed");
}

TEST_F(UnearnedPass, AnOldCheckpointKeepsSayingWhatCannotBeConfirmed) {
  write("run.ckpt", read_file(tests_path("cases/stored/checkpoint-1.json")));
  for (int run = 0; run < 2; ++run) {
    const Result result = shisen(
        {"exhaust", "bitmask", "--rows", "2", "--cols", "4", "--checkpoint", "run.ckpt", "--json"});
    EXPECT_EQ(result.code, 0);
    EXPECT_THAT(result.err, HasSubstr("cannot be confirmed"));
    EXPECT_EQ(result.json()["notes"].size(), 1U);
  }
}

TEST_F(UnearnedPass, AnEmptyShardIsNoPassButMerges) {
  for (const int index : {0, 1}) {
    const Result result = shisen({"exhaust", "bitmask", "--rows", "1", "--cols", "2", "--shard",
                                  fmt::format("{}/2", index), "--json"});
    EXPECT_EQ(result.code, index == 0 ? 0 : 3);
    write(fmt::format("{}.json", index), result.out);
  }
  EXPECT_EQ(shisen({"merge", "0.json", "1.json"}).code, 0);
  EXPECT_EQ(shisen({"merge", "0.json"}).code, 3);
}

TEST_F(UnearnedPass, ShardsThatLeftBoardsOpenDoNotMergeToAPass) {
  const Json whole = shisen({"exhaust", "bitmask", "--rows", "2", "--cols", "2", "--json"}).json();
  const auto code_with = [&](const Json& change) {
    Json shard = whole;
    shard.update(change);
    write("0.json", shard.dump());
    return shisen({"merge", "0.json"}).code;
  };
  EXPECT_EQ(code_with(Json::object()), 0);
  EXPECT_EQ(code_with({{"undecided", 1}, {"by_search", whole["by_search"].get<int>() - 1}}), 3);
  EXPECT_EQ(code_with({{"complete", false}}), 3);
  EXPECT_EQ(code_with({{"total", "1000000"}}), 3);
}

TEST_F(UnearnedPass, ACheckpointCannotClaimWorkThatWasNotDone) {
  ASSERT_EQ(exhaust("bitmask").code, 0);
  const Json finished = Json::parse(read("run.ckpt"));
  Json record = finished;
  record["tally"]["solvable"] = 0;
  write("run.ckpt", record.dump());
  EXPECT_THAT(exhaust("bitmask").err, HasSubstr("its checksum is wrong"));
  record = finished;
  record["blocks"] = "0";
  record["checksum"] = checksum_of(record);
  write("run.ckpt", record.dump());
  EXPECT_THAT(exhaust("bitmask").err, HasSubstr("its counts do not fit"));
}

TEST_F(UnearnedPass, OnlyTheOracleJudgesAGivenAnswer) {
  const auto code_of = [&](const std::string& board, const std::string& given, Strings options) {
    write("board.json", Json{{"board", board}, {"answer", given}}.dump());
    options.insert(options.begin(), {"solve", "board.json", "--json"});
    return shisen(options).code;
  };
  for (const char* wrong : {"ZZZ", "AB", "IMPOSSIBLE"}) {
    EXPECT_EQ(code_of("ABBA", wrong, {"--clearable"}), 1) << wrong;
  }
  for (const char* right : {"BA", "CLEARABLE"}) {
    EXPECT_EQ(code_of("ABBA", right, {"--clearable"}), 0) << right;
  }
  EXPECT_EQ(code_of("AB/BA", "CLEARABLE", {"--clearable"}), 1);
  EXPECT_EQ(code_of("BBABBA", "BAB", {"--copies", "4", "--solver", "greedy"}), 0);
  EXPECT_EQ(code_of("BBABBA", "BBA", {"--copies", "4", "--solver", "greedy"}), 1);

  const Strings undecided{"--copies", "4", "--solver", "greedy", "--node-budget", "1"};
  EXPECT_EQ(code_of("ABCDEFGHI/ABCDEFGHI", "ABCDEFGHI", undecided), 3);
  EXPECT_EQ(code_of("ABCDEFGHI/ABCDEFGHI", "ZZZ", undecided), 1);
  EXPECT_EQ(code_of("ABCDEFGHI/ABCDEFGHI", "IMPOSSIBLE", undecided), 1);
}

TEST_F(UnearnedPass, AChildOfAnotherThreadOrAnOrphanIsHeldToTheMemoryLimit) {
  write("hog.py", "import time\nheld = b'x' * (200 << 20)\ntime.sleep(999)\n");
  write("a.py",
        "import subprocess, sys, threading\nthreading.Thread(target=subprocess.run, "
        "args=([sys.executable, 'hog.py'],)).start()\n");
  for (const std::string start : {"python3 a.py;", "(python3 hog.py &) | cat;"}) {
    const Result result = shisen({"fuzz", "cmd:" + start + " \"$shisen\" solve", "--count", "1",
                                  "--rows", "1", "--cols", "2", "--memory-limit", "100", "--json"});
    ASSERT_EQ(result.code, 1) << result;
    EXPECT_EQ(result.failure()["kind"], "memory");
  }
}

}  // namespace
}  // namespace shisen
