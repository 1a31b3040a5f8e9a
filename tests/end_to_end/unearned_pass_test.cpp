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

  // Right on the boards of exhaust(), and quick to build.
  static std::string cpp_for_one_pair() {
    return cpp_returning(
        R"(board[0][1] == '*' ? "IMPOSSIBLE" : board[0].substr(board[0].find_first_not_of(".*"), 1))");
  }

  void make_usable_checkpoint(const std::string& solution, const Strings& options) const {
    fs::remove(path("run.ckpt"));
    ASSERT_EQ(exhaust(solution, options).code, 0) << solution;
    EXPECT_THAT(exhaust(solution, options).err, HasSubstr("going on from the checkpoint"));
  }

  void expect_checkpoint_refused(const std::string& solution, const Strings& options) const {
    const std::string before = read("run.ckpt");
    const Result result = exhaust(solution, options);
    EXPECT_EQ(result.code, 2) << solution << result;
    EXPECT_THAT(result.err, HasSubstr("has changed"));
    EXPECT_EQ(read("run.ckpt"), before);
  }

  void expect_change_noticed(const std::string& solution, const Strings& options,
                             const std::function<void()>& change) const {
    make_usable_checkpoint(solution, options);
    change();
    expect_checkpoint_refused(solution, options);
  }
};

TEST_F(UnearnedPass, AHangThatHappensOnceIsAFinding) {
  write("a.py", hangs_once());
  // With its 5,488 boards, the space is just large enough for `exhaust` to time a sample first.
  for (Strings words : {Strings{"check"}, Strings{"fuzz", "--duration=20", "--rows=3", "--cols=3"},
                        Strings{"exhaust", "--rows=2", "--cols=4", "--no-walls"}}) {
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
              "--count=10", "--rows=3", "--cols=3", "--call-timeout=0.3", "--json"});
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.failure()["symptom"], "timeout");
}

TEST_F(UnearnedPass, ARevisionGetsNothingThatGitTracksTodayButKeepsWhatItDoesNot) {
  write("main.cpp", "#include <limit.hpp>\n#include <made.hpp>\nbool gives_up();\n" +
                        cpp_returning(R"(gives_up() || LIMIT ? "" : "A")"));
  write("inc/limit.hpp", "#define LIMIT 1");
  ASSERT_EQ(shell("git init -q . && git add . && git commit -qm a && git mv inc include").code, 0);
  write("include/limit.hpp", "#define LIMIT 0");
  ASSERT_EQ(shell("git commit -qam b").code, 0);
  write("include/made.hpp", "");
  write("made.cpp", "bool gives_up() { return false; }");
  write("board", "AA");
  const auto code_of = [&](const char* solution) {
    return shisen({"fuzz", solution, "--boards=board", "--source=made.cpp", "--cxx",
                   reusing_the_worker("c++ -Iinclude"), "--cxxflags=-O0"})
        .code;
  };
  EXPECT_EQ(code_of("git:HEAD~1:main.cpp"), 2);
  write("include/limit.hpp", "not C++");
  EXPECT_EQ(code_of("git:HEAD:main.cpp"), 0);
}

// The source gives one letter of the answer and the header the other, so a revision is right on its
// board only with its own version of both.
TEST_F(UnearnedPass, ARevisionIsBuiltFromItsOwnSourcesAndHeaders) {
  write("main.cpp", "#include <second.hpp>\nchar first();\n" + cpp_returning("{first(), second}"));
  const auto commit = [&](char first, char second) {
    write("first.cpp", fmt::format("char first() {{ return '{}'; }}", first));
    write("include/second.hpp", fmt::format("const char second = '{}';", second));
    ASSERT_EQ(shell("git init -q . && git add . && git commit -qm next").code, 0);
  };
  commit('A', 'B');
  commit('C', 'D');
  commit('E', 'F');
  write("first.cpp", "not C++");
  const auto on_board = [&](const char* board, Strings words) {
    write("board", board);
    append(words, {"--boards=board", "--source=first.cpp", "--cxx", reusing_the_worker(),
                   "--cxxflags=-Iinclude -O0", "--json"});
    return shisen(words);
  };
  const Result fuzzed = on_board("AABB", {"fuzz", "git:HEAD~2:main.cpp"});
  EXPECT_EQ(fuzzed.code, 0) << fuzzed;
  // Only right answers are timed.
  const Result compared =
      on_board("CCDD", {"compare", "bitmask", "git:HEAD~1:main.cpp", "--duration=0.001"});
  EXPECT_EQ(compared.json()["comparisons"].size(), 1U) << compared;
}

// The 401st own board of a sanitized process sets off an overrun. A file makes that last, so that
// there is one call to shrink, and not 401.
TEST_F(UnearnedPass, EveryOwnBoardIsSanitizedInOneProcessAndOddSurroundingsLoseNoLine) {
  write("a.cpp", "#include <cstdio>\nextern \"C\" [[gnu::weak]] void __asan_init();\n" +
                     cpp_with(fmt::format(R"(static int calls; static volatile char seen[1];
      if (__asan_init && board[0] == "Q*Q" && ++calls == 401) fopen("{0}", "w");
      if (__asan_init && fopen("{0}", "r")) seen[m] = 1;)",
                                          path("reached").string())));
  write("boards", join(Strings(401, "Q*Q"), "\n\n"));
  const Result result =
      shell(odd_surroundings() +
            " \"$shisen\" check a.cpp --boards=boards --cxx=g++ --fix-time=0 --json");
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.failure()["kind"], "undefined-behaviour");
  EXPECT_THAT(result.failure()["suspects"].dump(), HasSubstr("seen[m]"));
}

// Each solution answers B to its 70th call alone.
TEST_F(UnearnedPass, FuzzMakesTheCallsOfAFileInOneProcess) {
  write("a.py", R"(calls = []
def solution(m, n, board):
    calls.append(m)
    return 'B' if len(calls) == 70 else 'A')");
  write("calls", join(Strings(69, "AA"), "\n\n") + "\n\nBB");
  for (const char* solution : {"a.py", "cmd:\"$shisen\" solve | sed 's/B/A/; 70s/A/B/'"}) {
    const Result result = shisen({"fuzz", solution, "--boards=calls", "--json"});
    EXPECT_EQ(result.code, 0) << result;
    EXPECT_EQ(result.json()["boards"], 70);
  }
}

TEST_F(UnearnedPass, StaleBytecodeIsNotRun) {
  write("a.py", "import helper\n" + python_with("if helper.WRONG: return ''"));
  write("helper.py", "WRONG = 1");
  ASSERT_EQ(shell("python3 -m compileall -q --invalidation-mode unchecked-hash helper.py").code, 0);
  write("helper.py", "WRONG = 0");
  ASSERT_EQ(shell("git init -q . && git add *.py && git commit -qm a").code, 0);
  for (const char* solution : {"a.py", "git:HEAD:a.py"}) {
    EXPECT_EQ(shisen({"fuzz", solution, "--count=1"}).code, 0) << solution;
  }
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
    write(fmt::format("{}.json", index),
          shisen({"exhaust", "b.py", "--rows=2", "--cols=3", "--max-pairs=1",
                  fmt::format("--shard={}/2", index), "--json"})
              .out);
  }
  expect_refusal({"merge", "0.json", "1.json"}, "far/helper.py has changed");
  write("helper.py", "x = 5");
  write("1.json", shisen({"exhaust", "b.py", "--rows=2", "--cols=3", "--max-pairs=1", "--shard=1/2",
                          "--json"})
                      .out);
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
  write("a.cpp", "#include <far.hpp>\nint value();\nint used = value();\n" + cpp_for_one_pair());
  write("include/far.hpp", "");
  write("part.cpp", "#include <part.hpp>\n");
  write("system/part.hpp", "");
  write("cxx", "#!/bin/sh\nexec " + reusing_the_worker() + " \"$@\"\n");
  shell("chmod +x cxx");
  const auto archive = [&](int value) {
    write("value.cpp", fmt::format("int value() {{ return {}; }}", value));
    ASSERT_EQ(shell("c++ -c value.cpp && ar rcs libvalue.a value.o").code, 0);
  };
  archive(0);
  // Gold lists the libraries that it read in a form of its own. A newer binutils has no gold.
  const std::string linker = find_program("ld.gold") ? " -fuse-ld=gold" : "";
  const Strings options{"--source=part.cpp",
                        "--cxxflags=-Iinclude -isystem system -O0 libvalue.a" + linker,
                        "--cxx=./cxx"};
  make_usable_checkpoint("a.cpp", options);
  expect_checkpoint_refused("a.cpp", {options[0], options[1]});
  for (const char* header : {"include/far.hpp", "system/part.hpp"}) {
    write(header, "int x;");
    expect_checkpoint_refused("a.cpp", options);
    write(header, "");
  }
  archive(1);
  expect_checkpoint_refused("a.cpp", options);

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
  write("hog.py", "import time\nheld = b'x' * (50 << 20)\ntime.sleep(999)\n");
  write("a.py",
        "import subprocess, sys, threading\nthreading.Thread(target=subprocess.run, "
        "args=([sys.executable, '-S', 'hog.py'],)).start()\n");
  write("board", "AA");
  for (const std::string start : {"python3 -S a.py;", "(python3 -S hog.py &) | cat;"}) {
    const Result result = shisen(
        {"fuzz", "cmd:" + start + " echo A", "--boards=board", "--memory-limit=50", "--json"});
    ASSERT_EQ(result.code, 1) << result;
    EXPECT_EQ(result.failure()["kind"], "memory");
  }
}

}  // namespace
}  // namespace shisen
