// What `check` says about real files: the kind, the line, the cause and the warnings.

#include "tests/support/program.hpp"

namespace shisen {
namespace {

class Diagnosis : public ProgramTest {
 protected:
  Result check(const std::string& file, Words options = {}) const {
    options.insert(options.begin(), {"check", file, "--plan", "quick", "--json"});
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

TEST_F(Diagnosis, AnOverrunWithTheRightAnswerIsAFailureUnlessThatIsSwitchedOff) {
  expect_blame(check(sample("one-based-array.cpp")), "undefined-behaviour", "\"line\":21");
  EXPECT_EQ(check(sample("one-based-array.cpp"), {"--no-sanitize"}).code, 0);
}

TEST_F(Diagnosis, AnUninitialisedReadIsNoLeak) {
  expect_blame(check(sample("uninitialised.cpp")), "undefined-behaviour", "\"line\":28", "`has`");
}

TEST_F(Diagnosis, AnUnsetVariableIsFoundThoughOnlyZeroOrOnlyALongLoopShowsIt) {
  write("a.cpp", cpp_with("int ok; if (m > 100) ok = 1; if (ok == 0 && m == 3) return \"Z\";"));
  EXPECT_THAT(check("a.cpp", {"--no-save"}).failure()["likely_cause"].dump(), HasSubstr("`ok`"));
  write("b.cpp",
        cpp_with("unsigned long k; for (volatile unsigned long i = k; i > 0;) i = i - 1;"));
  EXPECT_THAT(check("b.cpp", {"--no-save"}).failure()["likely_cause"].dump(), HasSubstr("`k`"));
}

TEST_F(Diagnosis, AnUnsetVariableIsFoundBesideAnyStructAndWhateverItsType) {
  const std::string only_zero_fails = "if (m > 100) ok = 1; if (ok == 0 && m == 3) return \"Z\";";
  write("a.cpp", "struct Entry { int r, c; };\n" + cpp_with("int ok; " + only_zero_fails));
  EXPECT_THAT(check("a.cpp", {"--no-save"}).failure()["likely_cause"].dump(), HasSubstr("`ok`"));
  write("b.cpp", "using Flag = int;\n" + cpp_with("Flag ok; " + only_zero_fails));
  EXPECT_THAT(check("b.cpp", {"--no-save"}).failure()["likely_cause"].dump(),
              HasSubstr("before it is set"));
}

TEST_F(Diagnosis, AnUnsetVariableIsFoundThoughOnlyAPositiveNumberShowsIt) {
  write("a.cpp", cpp_with("int seen[101][101]; if (seen[m][n] > 0) return \"Z\";"));
  EXPECT_THAT(check("a.cpp", {"--no-save"}).failure()["likely_cause"].dump(),
              HasSubstr("before it is set"));
}

TEST_F(Diagnosis, AnUnsetVariableThatItsOwnStatementSetsIsNotBlamed) {
  write("a.cpp", cpp_with("int rows, same = (rows = m); if (rows != same) return \"\";"));
  const Result result = check("a.cpp");
  EXPECT_EQ(result.code, 0) << result;
}

TEST_F(Diagnosis, AnExceptionHasItsLineInJavaAndPython) {
  write("a.py", python_with("if m == 2: board[5]"));
  expect_blame(check("a.py", {"--no-save"}), "crash", "board[5]", "shape matters");
  write("A.java", java_with("if (m == 2) board[5] = \"\";"));
  expect_blame(check("A.java", {"--no-save"}), "crash", "board[5]");
}

TEST_F(Diagnosis, ACallOfExitHasItsLineInEachLanguage) {
  write("a.py", python_with("if m == 2: exit(0)"));
  write("A.java", java_with("if (m == 2) System.exit(0);"));
  write("a.cpp", cpp_with("if (m == 2) exit(0);"));
  for (const char* file : {"a.py", "A.java", "a.cpp"})
    expect_blame(check(file, {"--no-save"}), "exit", "exit(0)");
}

TEST_F(Diagnosis, ACrashHasItsLineAndCanBeReplayed) {
  expect_blame(check(sample("row-past-the-end.cpp"), {"--keep", "kept"}), "crash", "\"line\":19");
  EXPECT_THAT(shell("kept/replay").err, HasSubstr("Assertion"));
  write("mine/notes.txt", "");
  expect_refusal({"check", "one-pass", "--keep", "mine"}, "not an empty folder");
}

TEST_F(Diagnosis, ALeakNamesItsVariableInEachLanguage) {
  expect_blame(check(sample("static-map.java"), {"--no-save"}), "state-leak", "\"line\":3",
               "`tiles`");
  write("a.cpp", "int harmless, calls;\n" + cpp_with("++harmless; if (++calls > 1) return \"\";"));
  expect_blame(check("a.cpp", {"--no-save"}), "state-leak", "\"line\":1", "`calls`");
  write("a.py", "seen = []\n" + python_with("seen.append(m)\n    if len(seen) > 1: return ''"));
  expect_blame(check("a.py", {"--no-save"}), "state-leak", "seen = []", "`seen`");
}

TEST_F(Diagnosis, AWrongAnswerHasItsTelltaleLineAndItsPrints) {
  write("a.py", python_with("print('n is', n)\n    if n == 3:\n        return 'odd'"));
  const Result result = check("a.py");
  expect_blame(result, "wrong-answer", "return 'odd'");
  EXPECT_EQ(result.failure()["printed"], "n is 3\n");
}

TEST_F(Diagnosis, AnEndlessLoopIsNamed) {
  write("a.py", replaced(correct_source("correct.py"), "return \"IMPOSSIBLE\"", "continue"));
  expect_blame(check("a.py", {"--call-timeout", "1.5"}), "timeout", "while spots:", "tiny board");
}

TEST_F(Diagnosis, AllTwentySixPairsArePackedAndNamedAsTheCause) {
  const Json failure = check(sample("round-limit.cpp")).failure();
  const Json& rows = failure["calls"][0];
  EXPECT_EQ(rows.size() * rows[0].get<std::string>().size(), 52U);
  EXPECT_THAT(failure["likely_cause"].dump(), HasSubstr("all 26 pairs"));
}

TEST_F(Diagnosis, CollidingKeysAreCaughtByTheQuickPlan) {
  const Json rows = check(sample("hash-as-key.java")).failure()["calls"][0];
  EXPECT_EQ(rows.size() * rows[0].get<std::string>().size(), 64U);
}

TEST_F(Diagnosis, WhatTheJudgeWouldRejectIsAWarning) {
  const auto warnings_of = [&](const std::string& name) {
    return shisen({"check", sample(name), "--no-sanitize", "--duration=1e-9", "--json"})
        .json()["warnings"]
        .dump();
  };
  EXPECT_THAT(warnings_of("gcc-only.cpp"), testing::ContainsRegex("judge-compiler.*:27:"));
  EXPECT_THAT(warnings_of("missing-include.cpp"), testing::ContainsRegex("added-headers.*<queue>"));
}

TEST_F(Diagnosis, ASlowCallPassesWithAWarning) {
  write("a.py",
        "import time\n" + python_with("end = time.process_time() + 1.2 * (board == ['NRYN', "
                                      "'ARYA'])\n    while time.process_time() < end: pass"));
  const Result result = check("a.py");
  EXPECT_EQ(result.code, 0);
  EXPECT_THAT(result.json()["warnings"].dump(),
              testing::ContainsRegex("slow.*hottest.*while time"));
}

}  // namespace
}  // namespace shisen
