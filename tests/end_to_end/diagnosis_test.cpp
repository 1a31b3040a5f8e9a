// What `check` says about real files: the kind, the line, the cause and the warnings.

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

class Explains : public ProgramTest {
 protected:
  Result check(const std::string& file, Strings options = {}) const {
    options.insert(options.begin(), {"check", file, "--fix-time=0", "--plan", "quick", "--json"});
    return shisen(options);
  }

  static std::string sample(const std::string& name) {
    return tests_path("cases/solutions/" + name);
  }

  static void expect_blame(const Result& result, const std::string& kind, const std::string& code,
                           const std::string& cause = "") {
    ASSERT_EQ(result.code, 1) << result;
    const Json failure = result.failure();
    EXPECT_EQ(failure["kind"], kind);
    EXPECT_THAT(failure["suspects"].dump(), HasSubstr(code)) << result;
    EXPECT_THAT(failure["likely_cause"].dump(), HasSubstr(cause));
  }
};

TEST_F(Explains, AnOverrunWithTheRightAnswerIsAFailureUnlessThatIsSwitchedOff) {
  expect_blame(check(sample("one-based-array.cpp")), "undefined-behaviour", "\"line\":21");
  EXPECT_EQ(check(sample("one-based-array.cpp"), {"--no-sanitize", "--cxx=c++"}).code, 0);
}

TEST_F(Explains, AnUninitialisedReadIsNoLeak) {
  expect_blame(check(sample("uninitialised.cpp")), "undefined-behaviour", "\"line\":30",
               "before it is set");
}

TEST_F(Explains, ACrashHasItsLineAndCanBeReplayed) {
  const Result result = check(sample("row-past-the-end.cpp"), {"--keep", "kept"});
  expect_blame(result, "crash", "\"line\":19");
  expect_blame(result, "crash", "an index outside a vector");
  EXPECT_THAT(shell("kept/replay").err, HasSubstr("Assertion"));
  write("mine/notes.txt", "");
  expect_refusal({"check", "one-pass", "--keep", "mine"}, "not an empty folder");
}

TEST_F(Explains, AWrongAnswerHasItsPrints) {
  write("a.py", python_with("print('n is', n)\n    return 'odd'"));
  const Result result = check("a.py");
  EXPECT_EQ(result.failure()["kind"], "wrong-answer");
  EXPECT_EQ(result.failure()["printed"], "n is 2\n");
}

TEST_F(Explains, FuzzAndExhaustSayWhatCheckSays) {
  write("a.py", python_with("if m == 2: board[5]"));
  for (const char* command : {"fuzz", "exhaust"}) {
    expect_blame(shisen({command, "a.py", "--rows=2", "--cols=2", "--json"}), "crash", "board[5]");
  }
}

TEST_F(Explains, ShrinkingKeepsTheException) {
  write("board.txt", "A.../..../..../...A");
  const Result result =
      shisen({"fuzz", sample("two-exceptions.py"), "--boards=board.txt", "--json"});
  EXPECT_THAT(result.failure()["message"].dump(), HasSubstr("ZeroDivisionError"));
  EXPECT_EQ(result.failure()["calls"][0][0].get<std::string>().size(), 1U);
}

TEST_F(Explains, AnEndlessLoopIsNamed) {
  write("a.py", replaced(correct_source("correct.py"), "return \"IMPOSSIBLE\"", "continue"));
  expect_blame(check("a.py", {"--call-timeout", "1.1"}), "timeout", "while spots:", "tiny board");
}

}  // namespace
}  // namespace shisen
