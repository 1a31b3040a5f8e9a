// Nothing here depends on how long anything takes.

#include <cmath>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "bench/history/history.hpp"
#include "tests/support/program.hpp"

namespace shisen {
namespace {

class Regression : public ProgramTest {
 protected:
  static Words quick_bench(Words more) {
    more.insert(more.begin(), {"bench", "--sets", "walled-10", "--min-time", "0.001"});
    return more;
  }

  // A real result file, with made-up times round `level` for every benchmark.
  Json results_at(double level, double spread = 0.001) {
    if (real_.is_null()) {
      shisen(quick_bench({"bitmask", "--samples", "6", "--out", "real.json"}));
      real_ = Json::parse(read("real.json"));
    }
    Json file = real_;
    for (Json& row : file["benchmarks"]) {
      row["real_time"] = level * (1 + spread * row["repetition_index"].get<int>());
      if (row.contains("yardstick_seconds")) row["yardstick_seconds"] = 1e-5;
    }
    return file;
  }

  Result compare(const Json& before, const Json& after, Words options = {}) const {
    write("old.json", before.dump());
    write("new.json", after.dump());
    options.insert(options.begin(), {"compare", "old.json", "new.json"});
    return shisen(options);
  }

  void expect_not_comparable(const Json& after, const std::string& cause) {
    const Result result = compare(results_at(100), after);
    EXPECT_EQ(result.code, 2) << result;
    EXPECT_THAT(result.err, HasSubstr(cause));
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

 private:
  Json real_;
};

TEST_F(Regression, ResultFilesGetEachVerdict) {
  EXPECT_EQ(compare(results_at(100), results_at(101)).code, 0);
  EXPECT_EQ(compare(results_at(100), results_at(115)).code, 1);
  EXPECT_EQ(compare(results_at(100), results_at(115), {"--threshold", "20"}).code, 0);
  EXPECT_EQ(compare(results_at(100, 0.2), results_at(101, 0.2)).code, 3);
  EXPECT_THAT(compare(results_at(100), results_at(50), {"--markdown"}).out,
              testing::ContainsRegex(R"(\| bitmask/walled-10@1 \|.*\| 0.500 \|.*\| faster \|)"));
}

TEST_F(Regression, AMachineThatSlowedDownIsNeitherARegressionNorAPass) {
  Json after = results_at(115);
  for (Json& row : after["benchmarks"]) row["yardstick_seconds"] = 1.15e-5;
  const Result result = compare(results_at(100), after);
  EXPECT_EQ(result.code, 3);
  EXPECT_THAT(result.out, HasSubstr("changed by +15%"));
  EXPECT_EQ(compare(results_at(100), after, {"--threshold", "20"}).code, 0);
  after["context"]["shisen"]["yardstick"] = "another";
  EXPECT_THAT(compare(results_at(100), after).out, HasSubstr("no yardstick in common"));
  Json first_release = results_at(50);
  first_release["context"]["shisen"].erase("yardstick");
  for (const double level : {10, 50, 100})
    EXPECT_EQ(compare(first_release, results_at(level)).code, 3);
}

TEST_F(Regression, SolversThatAnOlderFileStoredBesideASolutionDecideNothing) {
  const auto with_rows_of = [&](const std::map<std::string, double>& levels, bool is_older) {
    Json file = results_at(1);
    file["benchmarks"].clear();
    for (const auto& [solution, level] : levels) {
      for (const Json real = results_at(level); Json row : real["benchmarks"]) {
        if (row["name"] != "bitmask/walled-10@1") continue;
        row["name"] = solution + "/walled-10@1";
        file["benchmarks"].push_back(row);
      }
    }
    if (is_older) file["context"]["shisen"].erase("only_named_solutions");
    return file;
  };
  const Json older = with_rows_of({{"git:main:a.cpp", 100}, {"bitmask", 100}}, true);
  EXPECT_EQ(compare(older, with_rows_of({{"a.cpp", 100}}, false)).code, 0);
  EXPECT_EQ(compare(older, with_rows_of({{"a.cpp", 100}, {"bitmask", 200}}, true)).code, 0);
  EXPECT_EQ(compare(older, with_rows_of({{"a.cpp", 200}}, false)).code, 1);
  const Json of_bitmask = with_rows_of({{"bitmask", 100}, {"ordered-map", 100}}, true);
  EXPECT_EQ(compare(of_bitmask, results_at(100)).code, 0);
  EXPECT_EQ(compare(of_bitmask, results_at(200)).code, 1);
  EXPECT_EQ(compare(of_bitmask, with_rows_of({{"a.cpp", 100}}, false)).code, 3);
}

TEST_F(Regression, ResultsThatCannotBeComparedExitTwo) {
  Json errored = results_at(100);
  for (Json& row : errored["benchmarks"]) row["error_occurred"] = true;
  expect_not_comparable(errored, "errored in NEW");

  Json vanished = results_at(100);
  for (Json& row : vanished["benchmarks"]) row["name"] = "other";
  expect_not_comparable(vanished, "has vanished");

  Json one_process = results_at(100);
  one_process["context"].erase("shisen");
  expect_not_comparable(one_process, "too few samples");

  Json other_boards = results_at(100);
  other_boards["context"]["shisen"]["sets"]["walled-10@1"] = "0";
  expect_not_comparable(other_boards, "the board set walled-10@1 changed");
  expect_not_comparable(results_at(0), "real_time");

  Json fewer_boards = results_at(100);
  for (Json& row : fewer_boards["benchmarks"]) row["boards"] = 8;
  expect_not_comparable(fewer_boards, "the number of boards");
}

TEST_F(Regression, AnotherMachineOrBuildIsPointedOut) {
  Json after = results_at(100);
  after["context"]["shisen"]["environment"].update({{"cpu", "abacus"}, {"build_type", "Odd"}});
  EXPECT_THAT(compare(results_at(100), after).out,
              testing::AllOf(HasSubstr("different machines"), HasSubstr("different builds")));
}

TEST_F(Regression, AFolderOfPlainGoogleBenchmarkFilesIsOneSampleEach) {
  for (int i = 0; i < 5; ++i) {
    const std::string file =
        R"({"context": {}, "benchmarks": [{"name": "a \"NaN", "run_type": "iteration",
        "real_time": TIME, "rate": NaN}, {"name": "a_BigO", "run_type": "aggregate", "x": -Infinity}]})";
    write(fmt::format("old/{}.json", i),
          replaced(file, "TIME", fmt::format(R"(100{}, "time_unit": "ns")", i)));
    write(fmt::format("new/{}.json", i),
          replaced(file, "TIME", fmt::format(R"(10.0{}, "time_unit": "us")", i)));
  }
  const Result result = shisen({"compare", "old", "new", "--json"});
  EXPECT_EQ(result.code, 1) << result;
  EXPECT_NEAR(result.json()["comparisons"][0]["ratio"].get<double>(), 10, 1e-6);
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

TEST_F(Regression, InstructionCountsAreOfTheSolvingAlone) {
  write("boards.txt", "AA\n\nA.A\n");
  write("old.cpp",
        "#include <string>\n#include <vector>\nstd::string solution(int, int, "
        "std::vector<std::string>) { return \"A\"; }");
  write("new.cpp", replaced(read("old.cpp"), "return",
                            "for (volatile int i = 0; i < 1000; i = i + 1); return"));
  const Result result = shisen(
      {"compare", "old.cpp", "new.cpp", "--instructions", "--boards", "boards.txt", "--json"});
  ASSERT_EQ(result.code, 1) << result;
  EXPECT_LT(result.json()["comparisons"][0]["old_samples"][0], 100);
  EXPECT_GT(result.json()["comparisons"][0]["new_samples"][0], 3000);
}

TEST_F(Regression, ARecordHasTheCommitOfTheCodeMeasured) {
  write("code/a.py", correct_source("correct.py"));
  const std::string commit =
      shell("cd code && git init -q && git add . && git commit -qm first && git rev-parse HEAD")
          .out;
  const Words command = quick_bench({"code/a.py", "--samples", "2", "--record", "history.jsonl"});
  ASSERT_EQ(shisen(command).code, 0);
  write("code/a.py", python_with("pass"));
  ASSERT_EQ(shisen(command).code, 0);
  const std::string history = read("history.jsonl");
  const auto lines = split(trimmed(history), '\n');
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(Json::parse(lines[0])["commit"], std::string(trimmed(commit)));
  EXPECT_EQ(Json::parse(lines[0])["dirty"], false);
  EXPECT_EQ(Json::parse(lines[1])["dirty"], true);
}

TEST_F(Regression, TwoWritersATornLineAndAFullDiskLoseNoRecord) {
  record(0, 1);
  write("history.jsonl", read("history.jsonl") + R"({"format": "shisen-his)");
  for_each_in_parallel(40, 4, [&](std::size_t i) { record(static_cast<int>(i), 1); });
  const std::string before = read("history.jsonl");
  const std::string limit = std::to_string(before.size() + 100);
  Words limited = quick_bench({"bitmask", "--samples", "1", "--record", "history.jsonl"});
  limited.insert(limited.begin(), {"prlimit", "--fsize=" + limit, SHISEN_PROGRAM});
  EXPECT_EQ(run(limited).code, 2);
  EXPECT_EQ(read("history.jsonl"), before);

  const Result result = shisen({"report", "history.jsonl", "--json"});
  EXPECT_EQ(result.json()["records"], 41);
  EXPECT_THAT(result.err, HasSubstr("line 2 was skipped"));
}

TEST_F(Regression, AChangeInTheYardstickIsTheMachines) {
  for (int number = 0; number < 20; ++number) {
    const double machine = number < 6 ? 1e-6 : 0.7e-6;
    record(number, machine * (number < 14 ? 1 : 1.1), "one", {machine, machine});
  }
  const Json shifts =
      shisen({"report", "history.jsonl", "--json"}).json()["machines"][0]["trends"][0]["shifts"];
  ASSERT_EQ(shifts.size(), 1U);
  EXPECT_EQ(shifts[0]["commit"], "0000014abc");
}

TEST_F(Regression, ASolutionThatFeelsABusyMachineLessGetsNoStep) {
  for (int number = 0; number < 12; ++number) {
    const double machine = number < 6 ? 1 : 4;
    const double spread = 1.3;
    append_record(path("history.jsonl"),
                  {"2026-01-01T00:00:00Z",
                   {},
                   describe(judge_rules),
                   {{"my.cpp",
                     Revision{std::to_string(number)},
                     "open@1",
                     "hash",
                     256,
                     {std::sqrt(machine / spread), std::sqrt(machine), std::sqrt(machine * spread)},
                     "1",
                     {machine / spread, machine, machine * spread}}}});
  }
  EXPECT_THAT(shisen({"report", "history.jsonl"}).out, HasSubstr("No step or drift"));
}

TEST_F(Regression, AStepThatTheMachineCouldExplainIsNotBlamedOnTheCommitAlone) {
  for (int number = 0; number < 12; ++number) {
    const double machine = number < 6 ? 1 : 1.2;
    record(number, machine * machine, "one", {machine, machine});
  }
  const Json report = shisen({"report", "history.jsonl", "--json"}).json();
  EXPECT_EQ(report["machines"][0]["trends"][0]["shifts"][0]["cause"], "commit-or-machine");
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
  write("a.cpp", "#include <thread>\n" +
                     cpp_with("std::this_thread::sleep_for(std::chrono::milliseconds(20));"));
  write("a.py", "import time\n" + python_with("time.sleep(0.02)"));
  write("A.java",
        "class Solution { Solution() throws Exception { Thread.sleep(20); }\n"
        "String solution(int m, int n, String[] board) { return board[0].replace(\".\", "
        "\"\").substring(1); } }");
  const Result result =
      shisen({"bench", "a.cpp", "a.py", "A.java", "--boards", "boards.txt", "--samples", "1",
              "--min-time", "0.001", "--out", "out.json", "--record", "h"});
  EXPECT_THAT(result.err, HasSubstr("the commit of a.py cannot be read"));
  const Json file = Json::parse(read("out.json"));
  int sleepers = 0;
  for (const Json& row : file["benchmarks"]) {
    if (row["name"].get<std::string>().find_first_of("aA") != 0) continue;
    ++sleepers;
    EXPECT_GE(row["real_time"], 2e7) << row;
    EXPECT_LT(row["cpu_time"], 1e7) << row;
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
