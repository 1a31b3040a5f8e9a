// Nothing here depends on how long anything takes.

#include "base/build_info.hpp"
#include "base/parallel.hpp"
#include "tests/helpers/program.hpp"
#include "tools/gate/history/history.hpp"
#include "tools/support/text.hpp"

namespace shisen {
namespace {

class Regression : public ProgramTest {
 protected:
  static Strings quick_bench(Strings more) {
    more.insert(more.begin(), {"bench", "--sets", "walled-10", "--min-time", "1e-9"});
    return more;
  }

  void record(int number, double seconds, const std::string& cpu = "one",
              const std::vector<double>& yardstick = {}) const {
    const Revision revision{fmt::format("{:07}abc", number),
                            fmt::format("change {} \x1b[2J</script>", number)};
    append_record(
        path("history.jsonl"),
        {"2026-01-01T00:00:00Z",
         {.cpu = cpu},
         describe(judge_rules),
         {{"my.cpp", revision, "open@1", "hash", 256, {seconds, seconds * 1.01}, "1", yardstick}}});
  }
};

TEST_F(Regression, AFreshResultFileGivesEachExitCode) {
  ASSERT_EQ(shisen(quick_bench({"bitmask", "--samples", "5", "--out", "real.json"})).code, 0);
  // Its times are replaced by made-up ones.
  const auto write_at = [&](const std::string& name, double level, double spread) {
    Json file = Json::parse(read("real.json"));
    for (Json& row : file["benchmarks"]) {
      row["real_time"] = level * (1 + spread * row["repetition_index"].get<int>());
      if (row.contains("yardstick_seconds")) row["yardstick_seconds"] = 1e-5;
    }
    write(name, file.dump());
  };
  write_at("old.json", 100, 0.001);
  write_at("slow.json", 115, 0.001);
  write_at("quick.json", 50, 0.001);
  write_at("noisy.json", 80, 0.2);
  write_at("damaged.json", 0, 0);
  EXPECT_EQ(shisen({"compare", "old.json", "slow.json"}).code, 1);
  EXPECT_EQ(shisen({"compare", "old.json", "slow.json", "--threshold", "20"}).code, 0);
  EXPECT_EQ(shisen({"compare", "old.json", "noisy.json"}).code, 3);
  expect_refusal({"compare", "old.json", "damaged.json"}, "real_time");
  expect_refusal({"compare", "old.json", "bitmask"}, "can only be compared with another");
  for (const char* option : {"--explain", "--bends=2", "--cxxflags=-O3", "--sanitize"})
    expect_refusal({"compare", "old.json", "slow.json", option}, "does not apply");
  write("other.json", replace_all(read("old.json"), "1 bend", "2 bends"));
  EXPECT_EQ(shisen({"compare", "other.json", "other.json", "--json"}).json()["rules"], nullptr);
  EXPECT_THAT(shisen({"compare", "old.json", "quick.json", "--markdown"}).out,
              testing::ContainsRegex(
                  "^\\*\\*PASS\\*\\*: .*\n      bitmask/walled-10@1 .* 0.5000 .* faster\n"));
}

TEST_F(Regression, AWrongOldIsNoBaselineButNewMustBeRight) {
  write("board", ".A*A");
  const auto compare = [&](const char* after) {
    return shisen({"compare", "never-impossible", after, "--boards=board"});
  };
  const Result mended = compare("bitmask");
  EXPECT_EQ(mended.code, 0);
  EXPECT_THAT(mended.out, HasSubstr("OLD is wrong, so it is no baseline"));
  const Result same = compare("never-impossible");
  EXPECT_EQ(same.code, 1);
  EXPECT_THAT(same.out, HasSubstr("it failed as NEW"));
  // This one is right on the board, and wrong on the shrunk failure, A*A.
  EXPECT_EQ(shisen({"fuzz", "origin-means-absent", "--boards=board"}).code, 0);
  EXPECT_EQ(compare("origin-means-absent").code, 1);
}

TEST_F(Regression, ASolutionThatIsWrongOnlyOutsideTheSetsIsNeitherComparedNorRecorded) {
  ASSERT_EQ(shisen(quick_bench({"cell-10000"})).code, 0);
  const Result compared =
      shisen({"compare", "bitmask", "cell-10000", "--sets=walled-10", "--json"});
  EXPECT_EQ(compared.code, 1);
  EXPECT_EQ(compared.failure()["solution"], "cell-10000");
  EXPECT_EQ(compared.json()["comparisons"], Json::array());
  EXPECT_EQ(shisen(quick_bench({"cell-10000", "--record=history.jsonl", "--out=o.json"})).code, 1);
  EXPECT_FALSE(fs::exists(path("history.jsonl")));
  expect_refusal({"compare", "o.json", "o.json"}, "errored");
}

TEST_F(Regression, AnOldThatValgrindFindsCheaperButIsRarelyWrongIsNoBaseline) {
  const Result result = shisen(
      {"compare", "cell-10000", "plain-oracle", "--sets=walled-10", "--instructions", "--json"});
  EXPECT_EQ(result.code, 0) << result;
  EXPECT_EQ(result.json()["old_failure"]["solution"], "cell-10000");
}

TEST_F(Regression, BisectNamesUndefinedBehaviourThatComesBeforeAWrongAnswer) {
  const auto commit = [&](const std::string& subject, std::string_view code) {
    write("my.cpp", "#define solution right\n" + read_file(tests_path("solutions/correct.cpp")) +
                        fmt::format(R"(
#undef solution
std::string solution(int m, int n, std::vector<std::string> board) {{
  {};
  return right(m, n, board);
}})",
                                    code));
    ASSERT_EQ(shell("git init -q; git add my.cpp; git commit -qm " + subject).code, 0);
  };
  commit("right", "");
  commit("overflow", "volatile int sum = m; sum = sum + 2147483647");
  commit("wrong", R"(return "X")");
  const Result result =
      shisen({"bisect", "HEAD~2..HEAD", "my.cpp", "--wrong", "--plan=quick", "--json"});
  EXPECT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.json()["commit"].get<std::string>() + "\n", shell("git rev-parse HEAD^").out);
  EXPECT_EQ(result.failure()["kind"], "undefined-behaviour");
}

TEST_F(Regression, BisectGivesPipedBoardsToEachCheckAndTakesASeedBesideThem) {
  for (const char* code : {"pass", "pass  # still right", "if n == 37: return 'X'"}) {
    write("my.py", python_with(code));
    ASSERT_EQ(shell("git init -q; git add my.py; git commit -qm next").code, 0);
  }
  write("board", "A" + std::string(35, '.') + "A\n");
  const Result result = shell(
      R"(cat board | "$shisen" bisect HEAD~2..HEAD my.py --wrong --plan quick --boards - --seed 3)");
  EXPECT_EQ(result.code, 1) << result;
  expect_refusal({"bisect", "HEAD~2..HEAD", "my.py", "--boards=board", "--seed=3"}, "together");
}

TEST_F(Regression, ABenchmarkThatFailsInNewHasARowOfItsOwn) {
  write("broken", "#!/bin/sh\nexit 7");
  fs::permissions(path("broken"), fs::perms::owner_all);
  Strings words{"compare", SHISEN_BENCHMARK_PROGRAM, "broken", "--benchmarks=Backtrack/oracle/4",
                "--json"};
  const Result result = shisen(words);
  EXPECT_EQ(result.code, 1) << result;
  EXPECT_EQ(result.json()["comparisons"][0]["verdict"], "error");
  EXPECT_EQ(result.json()["comparisons"][0]["ratio"], nullptr);
  words.emplace_back("--instructions");
  expect_refusal(words, "does not apply");
}

TEST_F(Regression, ASetGetsFewerPairsWhereTheOracleCannotDecideIt) {
  for (const char* rules : {"--rules=classic", "--gravity"}) {
    const Result result = shisen({"bench", rules, "--sets=walled-10", "--samples=1", "--json"});
    ASSERT_EQ(result.code, 0) << result;
    EXPECT_EQ(result.json()["sets"][0]["name"], "walled-10@1-8-pairs");
  }
}

TEST_F(Regression, ALiveComparisonSamplesBothBuildsAndFailsAWrongSolution) {
  const Json report = shisen({"compare", SHISEN_PROGRAM, SHISEN_PROGRAM, "--sets", "walled-10",
                              "--duration", "0.001", "--json"})
                          .json();
  EXPECT_EQ(report["comparisons"][0]["name"], "bitmask/walled-10@1");
  EXPECT_EQ(report["comparisons"][0]["new_samples"].size(), 8U);
  const Result wrong = shisen({"compare", "bitmask", "one-pass", "--sets", "walled-10", "--json"});
  EXPECT_EQ(wrong.code, 1);
  EXPECT_EQ(wrong.failure()["solution"], "one-pass");
  expect_refusal({"compare", "bitmask", "cmd:cat"}, "cannot be timed");
}

TEST_F(Regression, ARecordHasTheCommitOfTheCodeMeasured) {
  write("code/a.py", correct_source("correct.py"));
  const std::string commit =
      shell("cd code && git init -q && git add . && git commit -qm first && git rev-parse HEAD")
          .out;
  const Strings command = quick_bench({"code/a.py", "--samples", "2", "--record", "history.jsonl"});
  ASSERT_EQ(shisen(command).code, 0);
  write("code/a.py", python_with("pass"));
  ASSERT_EQ(shisen(command).code, 0);
  const std::string history = read("history.jsonl");
  const auto lines = split(trimmed(history), '\n');
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(Json::parse(lines[0])["commit"], std::string(trimmed(commit)));
  EXPECT_EQ(Json::parse(lines[0])["dirty"], false);
  EXPECT_EQ(read_history_file(path("history.jsonl")).records[0].release, build::version);
  EXPECT_EQ(Json::parse(lines[1])["dirty"], true);
}

TEST_F(Regression, TwoWritersATornLineAndAFullDiskLoseNoRecord) {
  record(0, 1);
  write("history.jsonl", read("history.jsonl") + R"({"format": "shisen-his)");
  for_each_in_parallel(40, 4, [&](std::size_t i) { record(static_cast<int>(i), 1); });
  const std::string before = read("history.jsonl");
  const std::string limit = std::to_string(before.size() + 100);
  Strings limited = quick_bench({"bitmask", "--samples", "1", "--record", "history.jsonl"});
  limited.insert(limited.begin(), {"prlimit", "--fsize=" + limit, SHISEN_PROGRAM});
  EXPECT_EQ(run(limited).code, 2);
  EXPECT_THAT(read("history.jsonl"), testing::StartsWith(before));
  record(40, 1);

  const Result result = shisen({"report", "history.jsonl", "--json"});
  EXPECT_EQ(result.json()["records"], 42);
  EXPECT_THAT(result.err, HasSubstr("line 2 was skipped"));
}

TEST_F(Regression, AReportSaysWhereTheYardstickMovedTooMuchToTell) {
  for (int number = 0; number < 20; ++number) {
    const double machine = number < 6 ? 1 : 1.2;
    record(number, machine * (number < 6 ? 1 : 1.3) * (number < 14 ? 1 : 1.1), "one",
           {machine, machine});
  }
  const Json trend =
      shisen({"report", "history.jsonl", "--json"}).json()["machines"][0]["trends"][0];
  ASSERT_EQ(trend["shifts"].size(), 2U);
  EXPECT_EQ(trend["shifts"][0]["cause"], "commit-or-machine");
  EXPECT_EQ(trend["shifts"][1]["cause"], "commit");
  EXPECT_EQ(trend["shifts"][1]["commit"], "0000014abc");
  EXPECT_EQ(trend["yardstick_shifts"][0]["first"], 6);
  EXPECT_THAT(shisen({"report", "history.jsonl"}).out,
              testing::AllOf(HasSubstr("by +20% there too, so the machine may be the cause"),
                             HasSubstr("the yardstick's time has a step of +20.0% at 0000006")));
}

TEST_F(Regression, ATokenInAStoredAddressStaysOffThePage) {
  for (int number = 0; number < 10; ++number) record(number, number < 5 ? 1e-6 : 2e-6);
  write("history.jsonl", replace_all(read("history.jsonl"), R"("url":"")",
                                     R"("url":"https://example.invalid/a?SECRET/commit/1")"));
  ASSERT_EQ(shisen({"report", "history.jsonl", "--html", "page.html"}).code, 0);
  EXPECT_THAT(read("page.html"), testing::AllOf(HasSubstr("+100.0%"), Not(HasSubstr("SECRET"))));
}

TEST_F(Regression, AStepWithinOneCommitIsNotBlamedOnIt) {
  for (int number = 0; number < 10; ++number) record(0, number < 5 ? 1e-6 : 2e-6);
  const Json shift =
      shisen({"report", "history.jsonl", "--json"}).json()["machines"][0]["trends"][0]["shifts"][0];
  EXPECT_EQ(shift["cause"], "machine");
  EXPECT_EQ(shift["commit"], nullptr);
}

TEST_F(Regression, ASleepIsRealTimeAndNoProcessorTime) {
  write("boards.txt", "AA.\n\nBB.\n");
  write("a.cpp", "#include <unistd.h>\n" + cpp_returning("usleep(20000), board[0].substr(1, 1)"));
  write("a.py", "import time\n" + python_with("time.sleep(0.02)"));
  write("A.java",
        "class Solution { Solution() throws Exception { Thread.sleep(20); }\n"
        "String solution(int m, int n, String[] board) { return board[0].replace(\".\", "
        "\"\").substring(1); } }");
  const Result result =
      shisen({"bench", "a.cpp", "a.py", "A.java", "--boards", "boards.txt", "--samples", "1",
              "--min-time", "1e-9", "--cxxflags=-O0", "--out", "out.json", "--record", "h"});
  EXPECT_THAT(result.err, HasSubstr("the commit of a.py cannot be read"));
  const Json file = Json::parse(read("out.json"));
  int sleepers = 0;
  for (const Json& row : file["benchmarks"]) {
    if (row["name"].get<std::string>().find_first_of("aA") != 0) continue;
    ++sleepers;
    // Both hold however busy the machine is.
    EXPECT_GE(row["real_time"], 2e7) << row;
    EXPECT_LT(row["cpu_time"], row["real_time"]) << row;
  }
  EXPECT_EQ(sleepers, 3);
}

TEST_F(Regression, AReportNamesTheCommitOfAStepAndKeepsMachinesApart) {
  for (int number = 0; number < 12; ++number) {
    record(number, number < 7 ? 1e-6 : 2e-6);
    record(number, 9e-6, "two");
  }
  const Result result = shisen(
      {"report", "history.jsonl", "--html", "page.html", "--github-benchmark", "action.json"});
  EXPECT_THAT(result.out, HasSubstr("a step of +100.0% at 0000007 \"change 7 \\x1b[2J"));
  EXPECT_THAT(result.out, HasSubstr("No step or drift"));
  EXPECT_THAT(read("page.html"), Not(HasSubstr("2J</script>")));
  EXPECT_NEAR(Json::parse(read("action.json"))[0]["value"].get<double>(), 9045, 1e-6);
  expect_refusal({"report", "history.jsonl", "--html", "./history.jsonl"},
                 "would write over history.jsonl");
}

}  // namespace
}  // namespace shisen
