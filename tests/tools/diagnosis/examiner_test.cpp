// What is said about real files: the kind, the line and the cause. One file for each language has
// all the mistakes, each on a board of its own, so that it is built only once.

#include <gmock/gmock.h>

#include "crosscheck/replayer.hpp"
#include "tests/helpers/program.hpp"
#include "tools/check/other_builds.hpp"
#include "tools/check/trial.hpp"
#include "tools/diagnosis/causes.hpp"
#include "tools/runner/load.hpp"

namespace shisen {
namespace {

class Examining : public testing::Test {
 protected:
  void load(const std::string& file, const std::string& source) {
    trial_.reset();
    submission_ = load_submission(SolutionName::parse(folder_.add(file, source)),
                                  {.follows_the_judge = true}, {}, {});
    trial_ = std::make_unique<Trial>(submission_, options_, no_progress);
  }

  // In the usual build, in one process. It is repeated and shrunk, which takes many processes.
  Failure failure_on(const Calls& calls) {
    StageResult stage;
    EXPECT_FALSE(trial_->run(stage, list_source(calls, "test"), {{0, calls.size()}, calls.size()}));
    return last_failure();
  }

  // The same, as it is first seen. If an earlier call passed, it counts as a leak.
  Failure first_failure_on(const Calls& calls) const {
    const std::optional<FailedCall> failed = Replayer(submission_, {}).run(calls);
    if (!failed) throw Error("it does not fail");
    Failure failure{as_seen({.subject = &submission_,
                             .board = calls[failed->call],
                             .expected = failed->expected,
                             .reply = failed->reply},
                            judge_rules)};
    failure.calls = calls;
    if (failed->call > 0) failure.kind = FailureKind::state_leak;
    return failure;
  }

  Failure with_suspects(Failure failure) {
    const Debugger& debugger = examiner().debugger();
    if (!debugger.works()) throw Error(debugger.problem());
    find_suspects(failure, debugger, {});
    return failure;
  }

  std::string likely_cause_of(Failure failure) const {
    return find_likely_cause(submission_, failure);
  }

  // Why the build with sanitizers, or one that stands in for it, fails on the board.
  std::string finding_on(const Board& board) {
    const OtherRun run =
        OtherBuilds(submission_, examiner().debugger(), {}).run(DebugKind::checked, Calls{board});
    return run.failure ? sanitizer_finding(run.failure->failed.reply.printed) : "";
  }

  // The calls that make Memcheck fail, when each board is the sample of another plan.
  Calls calls_to_fail_in_samples(const Board& first, const Board& second) {
    OtherBuilds builds(submission_, examiner().debugger(), {});
    EXPECT_FALSE(builds.run_sample(DebugKind::memcheck, {first}).failure);
    const OtherRun run = builds.run_sample(DebugKind::memcheck, {second});
    return run.failure ? run.failure->calls : Calls();
  }

  bool passes_sanitized(const Board& board) {
    StageResult stage;
    return trial_->run_in(DebugKind::checked, stage, {board}) &&
           trial_->run_in(DebugKind::memcheck, stage, {board});
  }

  Failure last_failure() {
    const std::vector<Failure> failures = std::exchange(trial_->result().findings.failures, {});
    return failures.at(0);
  }

  static void expect_blame(const Failure& failure, FailureKind kind, const std::string& code,
                           const std::string& cause = "") {
    EXPECT_EQ(failure.kind, kind) << failure.message;
    EXPECT_THAT(join(failure.diagnosis.suspects, "\n", &Suspect::code), HasSubstr(code));
    EXPECT_THAT(failure.diagnosis.likely_cause, HasSubstr(cause));
  }

  Examiner& examiner() { return trial_->examiner(); }

 private:
  ScratchFolder folder_;
  CheckOptions options_;
  Submission submission_;
  std::unique_ptr<Trial> trial_;
};

TEST_F(Examining, Cpp) {
  load("a.cpp",
       "int harmless, calls;\nstruct Entry { int r, c; };\nusing Flag = int;\n"
       "extern \"C\" [[gnu::weak]] void __asan_init();\n" +
           cpp_with(R"(
      if (board[0] == "EE") exit(0);
      ++harmless; if (board[0] == "LL" && ++calls > 1) return "";
      int ok; if (m > 100) ok = 1; if (board[0] == "OO" && ok == 0) return "Z";
      Flag flag; if (m > 100) flag = 1; if (board[0] == "FF" && flag == 0) return "Z";
      if (board[0] == "PP") { int seen[101][101]; if (seen[m][n] > 0) return "Z"; }
      if (board[0] == "RR") { int best; if (m > 100) best = 0; if (best > 0 && best < 50) return "Z"; }
      if (board[0] == "AA") { int* volatile heap = new int[n]; if (heap[1] == 77) return "Z"; }
      static int* left; if (board[0] == "GG") left = new int;
      if (board[0] == "HH" && left && *left == 77) return "Z";
#ifndef __OPTIMIZE__
      if (board[0] == "KK") { unsigned long k; for (volatile unsigned long i = k; i > 0;) i = i - 1; }
#endif
      if (board[0] == "UU" && __asan_init) {
#ifndef __OPTIMIZE__
        throw std::bad_alloc();
#endif
        volatile char cells[2]; cells[n] = 0;
      }
      int rows, same = (rows = m); if (rows != same) return "";
  )"));
  expect_blame(failure_on({board_of("EE")}), FailureKind::exit, "exit(0)");
  expect_blame(failure_on({board_of("LL"), board_of("LL")}), FailureKind::state_leak,
               "int harmless", "`calls` keeps its value");
  // A variable that its own statement sets is not blamed.
  EXPECT_TRUE(passes_sanitized(board_of("BB")));

  // What the unoptimised build cannot run, an optimised one checks.
  EXPECT_THAT(finding_on(board_of("UU")), HasSubstr("out of bounds"));
  // The garbage in an unset variable makes this loop endless.
  EXPECT_THAT(finding_on(board_of("KK")), HasSubstr("never set"));

  EXPECT_EQ(calls_to_fail_in_samples(board_of("GG"), board_of("HH")),
            (Calls{board_of("GG"), board_of("HH")}));

  // Only Memcheck sees this one. It is on the smallest board, since shrinking is slow there.
  ASSERT_FALSE(passes_sanitized(board_of("AA")));
  const Failure unset = last_failure();
  EXPECT_EQ(unset.kind, FailureKind::undefined_behaviour);
  EXPECT_THAT(unset.diagnosis.likely_cause, HasSubstr("before it is set"));

  // Each of these shows only with 0, with certain numbers, or as an endless loop. That cause is
  // given only if Memcheck fails on the board, as it did on the one above.
  for (const auto& [board, cause] :
       {std::pair("OO", "`ok`"), {"FF", "`flag`"}, {"PP", ""}, {"RR", "`best`"}, {"KK", "`k`"}}) {
    const Failure failure = with_suspects({{.calls = {board_of(board)}}});
    EXPECT_THAT(failure.diagnosis.likely_cause,
                testing::AllOf(HasSubstr("before it is set"), HasSubstr(cause)))
        << board;
  }
}

TEST_F(Examining, Java) {
  load("A.java",
       replaced(java_with(R"(
      if (board[0].equals("AA") && m == 1) board[5] = "";
      if (board[0].equals("EE")) System.exit(0);
      if (board[0].equals("LL") && tiles.add(m) && tiles.size() > 1) return "";
  )"),
                "class Solution {",
                "class Solution {\nstatic final List<Integer> tiles = new ArrayList<>();"));
  expect_blame(with_suspects(first_failure_on({board_of("AA")})), FailureKind::crash, "board[5]");
  expect_blame(with_suspects(first_failure_on({board_of("EE")})), FailureKind::exit, "exit(0)");
  expect_blame(with_suspects(first_failure_on({board_of("LL"), board_of("LL")})),
               FailureKind::state_leak, "static final List", "`tiles`");
}

TEST_F(Examining, Python) {
  load("a.py", "seen = []\n" + python_with(R"(if m == 2: board[5]
    if board[0] == "EE": exit(0)
    if board[0] == "LL": seen.append(m)
    if len(seen) > 1: return ""
    while board[0] == "SS": pass)"));
  expect_blame(with_suspects(first_failure_on({board_of("A/A")})), FailureKind::crash, "board[5]");
  expect_blame(with_suspects(first_failure_on({board_of("EE")})), FailureKind::exit, "exit(0)");
  expect_blame(with_suspects(first_failure_on({board_of("LL"), board_of("LL")})),
               FailureKind::state_leak, "seen = []", "`seen`");
  EXPECT_THAT(examiner().warn_of({.seconds = 1.5, .board = board_of("SS")}).message,
              testing::ContainsRegex("a call took 1.50 s.*hottest.*while board"));
}

TEST_F(Examining, TheCauseNamesTheMistake) {
  for (const auto& [file, board, cause] :
       {std::tuple("stub.py", "AA", "it looks unfinished"),
        {"one-round-short.py", "AA", "IMPOSSIBLE on every board"},
        {"swapped-sides.py", "AA", "rows and columns were swapped"},
        {"second-bend.py", "A*A/...", "allows a second bend"},
        {"misspelt.py", "A*A", "misspells IMPOSSIBLE"}}) {
    load(file, read_file(tests_path("cases/solutions") / file));
    const Failure failure = first_failure_on({board_of(board)});
    EXPECT_THAT(likely_cause_of(failure), HasSubstr(cause));
    EXPECT_THAT(failure.message, Not(HasSubstr("takes I")));
  }
}

}  // namespace
}  // namespace shisen
