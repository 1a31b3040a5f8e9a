// A busy, small or oddly set up machine is never the solution's fault.

#include <csignal>

#include "base/build_info.hpp"
#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

class Surroundings : public ProgramTest {
 protected:
  // Runs shisen after some words of the shell.
  Result after(const std::string& setup, const std::string& words) const {
    return shell(setup + " \"$shisen\" " + words);
  }

  static bool is_sanitized() { return contains(build::flags, "-fsanitize"); }
};

TEST_F(Surroundings, ACallThatWaitsForACoreIsNotLate) {
  // It shares one core with five others, so its 0.1 s take far longer than the limit.
  write("a.cpp",
        "#include <ctime>\n"
        "void spin() { for (auto start = clock(); clock() - start < CLOCKS_PER_SEC / 10;); }\n" +
            cpp_returning(R"(spin(), "A")"));
  write("boards", "AA\n\nA/A");
  const Result result = shell(R"sh(core=$(grep -oP 'Cpus_allowed_list:\s*\K\d+' /proc/self/status)
      cat >cxx <<END && chmod +x cxx
#!/bin/sh
c++ "\$@" && case "\$*" in *--wrap*) touch $PWD/built ;; esac
END
      for _ in 1 2 3 4 5; do (until [ -e built ]; do sleep 0.05; done; exec taskset -c $core sh -c 'while :; do :; done') & done
      taskset -c $core "$shisen" fuzz a.cpp --cxx ./cxx --cxxflags=-O0 --boards boards --call-timeout 0.2; code=$?; kill $(jobs -p); exit $code)sh");
  EXPECT_EQ(result.code, 0) << result;
}

TEST_F(Surroundings, ACommandMayHoldBackAnswersForLongerThanOneCallMayTake) {
  write("a.py", R"(import sys, time
rows = sys.stdin.read().split()[2::3]
end = time.process_time() + 0.04 * len(rows)
while time.process_time() < end: pass
print("\n".join(row[0] for row in rows))
)");
  write("boards",
        join(std::string("ABCDEFGHIJKL"), "\n\n", [](char c) { return std::string(2, c); }));
  const Result result =
      shisen({"fuzz", "cmd:python3 -S a.py", "--boards=boards", "--call-timeout=0.3"});
  EXPECT_EQ(result.code, 0) << result;
}

TEST_F(Surroundings, ASanitizerAmongTheFlagsWorks) {
  write("a.cpp", correct_source("correct.cpp"));
  const Result result = shisen(
      {"fuzz", "a.cpp", "--count", "9", "--cxx", "env c++", "--cxxflags=-fsanitize=address -O0"});
  EXPECT_EQ(result.code, 0) << result;
}

TEST_F(Surroundings, ToolsThatCannotWorkAreAnErrorAndACrashAtTheStartIsAFinding) {
  write("a.cpp", cpp_returning(R"("A")"));
  expect_refusal({"fuzz", "a.cpp", "--cxxflags=-fno-such-flag"}, "no solution can be built");
  write("abort.hpp", "static int stop = (__builtin_trap(), 0);\n");
  expect_refusal({"fuzz", "a.cpp", "--cxxflags=-include abort.hpp -O0"}, "no solution can start");
  write("b.cpp", read("abort.hpp") + read("a.cpp"));
  write("board", "AA");
  EXPECT_EQ(shisen({"fuzz", "b.cpp", "--boards=board", "--json"}).failure()["kind"], "crash");
}

TEST_F(Surroundings, AnIgnoredSigchldChangesNothing) {
  write("a.py", correct_source("correct.py"));
  EXPECT_EQ(shell("env --ignore-signal=CHLD \"$shisen\" fuzz a.py --count=1").code, 0);
}

TEST_F(Surroundings, TooLittleAddressSpaceIsAnError) {
  if (is_sanitized()) GTEST_SKIP() << "a sanitized shisen cannot start under the limit itself";
  write("a.cpp", cpp_returning(R"("A")"));
  write("A.java", correct_source("Solution.java"));
  const Result cpp = after("ulimit -v 4000000;", "fuzz a.cpp --sanitize --cxxflags=-O0");
  EXPECT_EQ(cpp.code, 2) << cpp;
  EXPECT_THAT(cpp.err, HasSubstr("no solution can start"));
  const Result java = after("ulimit -v 1000000;", "check A.java");
  EXPECT_EQ(java.code, 2) << java;
  EXPECT_THAT(java.err, HasSubstr("Java cannot start"));
  const Result orders =
      after("ulimit -v 400000; echo ABCDEFGHIJKLMNOPQRSTUVWXYZ/ABCDEFGHIJKLMNOPQRSTUVWXYZ |",
            "orders --bends 2 --node-budget 99000000");
  EXPECT_THAT(orders.err, HasSubstr("out of memory while counting orders; a lower --node-budget"));
}

TEST_F(Surroundings, JavaIgnoresTheUsersCollectorAndNamesAnOldJdk) {
  write("A.java", correct_source("Solution.java"));
  EXPECT_EQ(after("JAVA_TOOL_OPTIONS=-XX:+UseG1GC", "fuzz A.java --count 9").code, 0);
  write("old/java", "#!/bin/sh\necho 'Error: Could not find or load main class' >&2; exit 1\n");
  write("old/javac", "#!/bin/sh\necho 'javac 1.8.0_402' >&2\n");
  const Result result = after("chmod +x old/*; PATH=$PWD/old:$PATH", "fuzz A.java");
  EXPECT_EQ(result.code, 2);
  EXPECT_THAT(result.err, HasSubstr("needs JDK 11 or later, and found javac 1.8.0_402"));
}

// The library reads them as a process starts, so the timing of the main job runs in another one.
TEST_F(Surroundings, GoogleBenchmarksVariablesChangeNothing) {
  write("mine.json", "mine");
  const Result result =
      run({"env", "BENCHMARK_LIST_TESTS=true", "BENCHMARK_OUT=mine.json", "BENCHMARK_FILTER=none",
           "BENCHMARK_REPORT_AGGREGATES_ONLY=true", "BENCHMARK_DISPLAY_AGGREGATES_ONLY=true",
           "BENCHMARK_COLOR=", "BENCHMARK_TIME_UNIT=sec", "BENCHMARK_OUT_FORMAT=JSON",
           "BENCHMARK_FORMAT=xml", fs::read_symlink("/proc/self/exe"),
           "--gtest_filter=SolverTimes.EachSolverGets*"});
  EXPECT_THAT(result.out, HasSubstr("[  PASSED  ] 1 test.")) << result;
  EXPECT_EQ(read("mine.json"), "mine");
}

TEST_F(Surroundings, AFileWithACp949NameIsTimedAndStored) {
  write("\xBB\xE7.py", correct_source("correct.py"));
  const Result result =
      after("", "bench *.py --sets walled-10 --min-time 1e-9 --samples 2 --out out.json");
  ASSERT_EQ(result.code, 0) << result;
  EXPECT_EQ(Json::parse(read("out.json"))["benchmarks"].size(), 4U);
}

TEST_F(Surroundings, TheInstallerIsAskedOnlyForWhatIsMissing) {
  write("a.py", correct_source("correct.py"));
  const std::string python(trimmed(shell("python3 -c 'import sys; print(sys.executable)'").out));
  write("bin/install",
        "#!/bin/sh\necho \"$@\" >>asked; /bin/ln -s " + shell_word(python) + " bin/python3\n");
  const std::string no_tools = "chmod +x bin/install; PATH=$PWD/bin";
  EXPECT_THAT(after(no_tools, "fuzz a.py --count 9").err, HasSubstr("python3 is not installed"));
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(after(no_tools + " SHISEN_INSTALLER=$PWD/bin/install", "fuzz a.py --count 9").code,
              0);
    EXPECT_EQ(read("asked"), "python3\n");
  }
}

TEST_F(Surroundings, ValgrindsOwnSettingsHideNoSlowdown) {
  write("boards.txt", "AA\n");
  write(".valgrindrc", "--separate-threads=yes --instr-atstart=no");
  const Result result = after("HOME=$PWD VALGRIND_OPTS=--separate-threads=yes",
                              "compare bitmask plain-oracle --instructions --boards boards.txt");
  EXPECT_EQ(result.code, 1) << result;
}

// UnearnedPass has the same for C++, in a check that builds with sanitizers anyway.
TEST_F(Surroundings, APreloadALinkedTmpdirOrPythonSettingsLoseNoLine) {
  write("a.py", python_with("assert m != 1"));
  write("board", "AA");
  const Result result = after(odd_surroundings(), "check a.py --boards=board --fix-time=0 --json");
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_THAT(result.failure()["suspects"].dump(), HasSubstr("assert"));
}

TEST_F(Surroundings, ACommandGetsTheWholeEnvironment) {
  const Result result =
      after("CLASSPATH=mine", R"(fuzz --count 1 'cmd:[ "$CLASSPATH" = mine ] && "$shisen" solve')");
  EXPECT_EQ(result.code, 0) << result;
}

TEST_F(Surroundings, CtrlCEndsALongSearchWhileASolutionIsLoaded) {
  write("a.py", fmt::format("open('{}', 'a').write('x')\n", path("starts").string()) +
                    correct_source("correct.py"));
  write("endless.txt", "ABCDEFGHIJKLMNOPQRSTUVWXYZ/ABCDEFGHIJKLMNOPQRSTUVWXZY");
  // The second start is that of the block's worker, just before the oracle is asked.
  const auto is_searching = [&] {
    return fs::exists(path("starts")) && read("starts").size() == 2;
  };
  const Result result = shisen_until({"fuzz", "a.py", "--boards", "endless.txt", "--copies", "4",
                                      "--node-budget", "99999999", "--json"},
                                     is_searching, SIGINT);
  EXPECT_EQ(result.code, 130);
  EXPECT_EQ(result.json()["interrupted"], true);
}

}  // namespace
}  // namespace shisen
