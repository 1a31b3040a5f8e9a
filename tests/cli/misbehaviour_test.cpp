// Most solutions here misbehave only on the second example, which must then get the blame.

#include <csignal>

#include "tests/support/program.hpp"

namespace shisen {
namespace {

class Misbehaviour : public ProgramTest {
 protected:
  Json expect_kind(const std::string& solution, const std::string& kind, Words options = {}) const {
    // For a file, `check` would go on to make a debug build, which other tests cover.
    write("examples.txt", "DBA/C*A/CDB\n\nNRYN/ARYA\n");
    const Words command = solution.starts_with("cmd:")
                              ? Words{"check", solution, "--json"}
                              : Words{"fuzz", solution, "--boards", "examples.txt", "--json"};
    options.insert(options.begin(), command.begin(), command.end());
    const Result result = shisen(options);
    EXPECT_EQ(result.code, 1) << result;
    Json failure = result.failure();
    EXPECT_EQ(failure["kind"], kind) << result;
    EXPECT_EQ(failure["first_seen"], Json::array({"NRYN", "ARYA"})) << result;
    return failure;
  }

  Json expect_of_cpp(const std::string& statement, const std::string& kind,
                     const Words& options = {}) const {
    write("a.cpp", "#include <unistd.h>\n#include <cstdio>\n" +
                       cpp_with("if (board[0] == \"NRYN\") {" + statement + "}"));
    return expect_kind("a.cpp", kind, options);
  }

  Json expect_of_java(const std::string& statement, const std::string& kind,
                      const Words& options = {}) const {
    write("A.java", java_with("if (board[0].equals(\"NRYN\")) {" + statement + "}"));
    return expect_kind("A.java", kind, options);
  }

  Json expect_of_python(const std::string& statement, const std::string& kind,
                        const Words& options = {}) const {
    write("a.py",
          "import os, sys, time\n" + python_with("if board[0] == 'NRYN':\n        " + statement));
    return expect_kind("a.py", kind, options);
  }

  // A command that prints nothing until it has answered every board.
  std::string command_with(const std::string& statement) const {
    write("a.py", "import os, sys, time\nseen = []\n" +
                      python_with("seen.append(board); " + statement) + R"(
words = iter(sys.stdin.read().split())
print("\n".join([solution(int(m), int(next(words)), [next(words) for _ in range(int(m))]) for m in words]))
)");
    const Result interpreter = run({"python3", "-c", "import sys; print(sys.executable, end='')"});
    return "cmd:exec '" + interpreter.out + "' -S a.py";
  }

  bool is_running(const fs::path& file_with_id) const {
    return kill(std::stoi(read(file_with_id)), 0) == 0;
  }

  static std::string message_of(const Json& failure) { return failure["message"]; }
};

TEST_F(Misbehaviour, CppCrash) {
  const Json failure = expect_of_cpp("*(volatile int*)0 = 1;", "crash");
  EXPECT_EQ(failure["actual"], nullptr);
  EXPECT_THAT(message_of(failure), HasSubstr("signal 11"));
}

TEST_F(Misbehaviour, CppException) {
  EXPECT_THAT(message_of(expect_of_cpp("board.at(9) = \"\";", "crash")),
              HasSubstr("uncaught exception"));
}

TEST_F(Misbehaviour, CppExitWithSuccess) { expect_of_cpp("exit(0);", "exit"); }

TEST_F(Misbehaviour, CppEndlessLoop) {
  expect_of_cpp("for (volatile int i = 0;; i = 0);", "timeout", {"--call-timeout", "0.3"});
}

TEST_F(Misbehaviour, CppFlood) { expect_of_cpp("for (;;) puts(\"flood\");", "output-limit"); }

TEST_F(Misbehaviour, CppMemoryHog) {
  expect_of_cpp("for (;;) board.emplace_back(1 << 20, 'x');", "memory", {"--memory-limit", "64"});
}

TEST_F(Misbehaviour, CppReadOfStandardInputSeesItsEnd) {
  EXPECT_EQ(expect_of_cpp("return std::to_string(getchar());", "wrong-answer")["actual"], "-1");
}

TEST_F(Misbehaviour, CppOverflowShowsUnderSanitizers) {
  const Json failure =
      expect_of_cpp("volatile int big = 2147483647; big = big + m;", "crash", {"--sanitize"});
  EXPECT_THAT(message_of(failure), HasSubstr("signed integer overflow"));
}

TEST_F(Misbehaviour, JavaException) {
  EXPECT_THAT(message_of(expect_of_java("board[9] = null;", "crash")),
              HasSubstr("ArrayIndexOutOfBounds"));
}

TEST_F(Misbehaviour, JavaNull) { expect_of_java("return null;", "bad-return"); }

TEST_F(Misbehaviour, JavaMemoryHog) {
  expect_of_java("List<long[]> all = new ArrayList<>(); while (m > 0) all.add(new long[1 << 20]);",
                 "memory", {"--memory-limit", "64"});
}

TEST_F(Misbehaviour, PythonException) {
  EXPECT_THAT(message_of(expect_of_python("input()", "crash")), HasSubstr("EOFError"));
}

TEST_F(Misbehaviour, PythonExit) { expect_of_python("sys.exit()", "exit"); }
TEST_F(Misbehaviour, PythonList) { expect_of_python("return list('RYAN')", "bad-return"); }
TEST_F(Misbehaviour, PythonSleep) {
  expect_of_python("time.sleep(999)", "timeout", {"--call-timeout", "0.3"});
}

TEST_F(Misbehaviour, ACommandThatHoldsItsOutputIsBlamedOnTheRightBoard) {
  expect_kind(command_with("board[0] == 'NRYN' and os.abort()"), "crash");
  expect_kind(command_with("board[0] == 'NRYN' and time.sleep(999)"), "timeout",
              {"--call-timeout", "0.5"});
}

TEST_F(Misbehaviour, ACommandThatDiesOnItsSecondCallLeaksState) {
  EXPECT_EQ(
      expect_kind(command_with("len(seen) > 1 and sys.exit(1)"), "state-leak")["calls"].size(), 2U);
}

TEST_F(Misbehaviour, ACommandThatSaysNothingOrTooMuchFails) {
  EXPECT_EQ(shisen({"check", "cmd:true", "--json"}).failure()["kind"], "exit");
  EXPECT_EQ(shisen({"check", "cmd:\"$shisen\" solve; echo more", "--json"}).failure()["kind"],
            "bad-return");
}

TEST_F(Misbehaviour, NoProcessOutlivesCtrlC) {
  write("a.py", "import os, time\n" + python_with(fmt::format(R"(if m == 3:
        name = "child" if os.fork() == 0 else "worker"
        name == "child" and os.setsid()
        open(name, "w").write(str(os.getpid()))
        os.rename(name, "{}" + name)
        time.sleep(999))",
                                                              path("").string())));
  const auto both_run = [&] { return fs::exists(path("child")) && fs::exists(path("worker")); };
  const Result result =
      shisen_until({"check", "a.py", "--call-timeout", "200", "--json"}, both_run, SIGINT);
  EXPECT_EQ(result.code, 130) << result;
  EXPECT_EQ(result.json()["verdict"], "incomplete");
  EXPECT_FALSE(is_running("worker"));
  EXPECT_FALSE(is_running("child"));
}

}  // namespace
}  // namespace shisen
