// `bench`, the options of each side of `compare`, and shisen_benchmarks. No time is asserted.

#include "tests/helpers/program.hpp"

namespace shisen {
namespace {

using Bench = ProgramTest;

TEST_F(Bench, EveryTimeAndRatioHasAnIntervalByDefault) {
  const Json json = shisen({"bench", "restart", "--sets", "walled-10", "--json"}).json();
  ASSERT_EQ(json["results"].size(), 4U);
  for (const Json& row : json["results"]) {
    EXPECT_GE(row["samples"].size(), 5U);
    EXPECT_TRUE(row["low"] < row["seconds_per_board"] && row["seconds_per_board"] < row["high"])
        << row;
    EXPECT_TRUE(row["vs_ordered_map_low"] <= row["vs_ordered_map"] &&
                row["vs_ordered_map"] <= row["vs_ordered_map_high"])
        << row;
  }
  const Json once =
      shisen({"bench", "restart", "--sets", "walled-10", "--samples", "1", "--json"}).json();
  EXPECT_EQ(once["results"][0]["low"], nullptr);
}

TEST_F(Bench, TightLimitsDoNotApplyToWhatIsTimedBesideASolution) {
  const Result result = shisen(
      {"bench", "bitmask", "--sets", "walled-10", "--samples", "1", "--call-timeout", "1e-9"});
  EXPECT_EQ(result.code, 0) << result;
}

TEST_F(Bench, RangesGivePointsExponentsATableAndAPage) {
  const Strings command{"bench", "restart",  "--rows", "2,8,16",    "--pairs",
                        "2,4",   "--family", "chain",  "--samples", "2",
                        "--csv", "t.csv",    "--html", "p.html",    "--json"};
  const Result result = shisen(command);
  ASSERT_EQ(result.code, 0) << result;
  const Json json = result.json();
  const Json last = json["results"].back();
  EXPECT_EQ((Json{last["rows"], last["cols"], last["pairs"]}), (Json{16, 16, 4}));
  EXPECT_THAT(json["skipped"].at(0).get<std::string>(), HasSubstr("2x2 with 2 pairs was skipped"));
  ASSERT_EQ(json["scaling"].size(), 8U);
  EXPECT_EQ(json["scaling"][0]["parameter"], "side");
  EXPECT_EQ(json["scaling"][7]["parameter"], "pairs");
  EXPECT_TRUE(json["crossovers"].is_array());
  const std::string table = read("t.csv");
  EXPECT_EQ(split(trimmed(table), '\n').size(), json["results"].size() + 1);
  EXPECT_THAT(read("p.html"), HasSubstr(R"("logX":true)"));
  EXPECT_EQ(shisen(command).code, 0) << "its own files may be replaced";
  expect_refusal({"bench", "--rows", "10", "--sets", "open"}, "cannot be used together");
  expect_refusal({"bench", "--rows", "1:1000"}, "more points than the limit");
  expect_refusal({"bench", "--rows", "2", "--pairs", "9"}, "no point to time");
}

// The fault is right in one row or one column, and so wrong only at 2x2.
TEST_F(Bench, AFailureAtOnePointKeepsTheOthers) {
  const Result result = shisen({"bench", "no-bends", "--rows=1,2", "--cols=2,1", "--pairs=1",
                                "--samples=1", "--min-time=1e-9", "--json"});
  EXPECT_EQ(result.code, 1);
  const Json json = result.json();
  Strings sizes;
  for (const Json& row : json["results"]) {
    if (row["solution"] != "no-bends") continue;
    sizes.push_back(row["rows"].dump() + "x" + row["cols"].dump());
  }
  EXPECT_THAT(sizes, testing::ElementsAre("1x2", "2x1"));
  EXPECT_EQ(json["untimed"].size(), 1U);
}

TEST_F(Bench, AFailureOnTheUsersOwnBoardsIsNotRecorded) {
  write("board", "A./.A");
  EXPECT_EQ(shisen({"bench", "no-bends", "--boards=board", "--min-time=1e-9", "--record=h"}).code,
            1);
  EXPECT_FALSE(fs::exists(path("h")));
}

TEST_F(Bench, TimesOfTwoMethodsAreNeverCompared) {
  for (const std::string cache : {"warm", "cold"}) {
    const Result result =
        shisen({"bench", "bitmask", "--sets", "walled-10", "--samples", "5", "--min-time", "1e-9",
                "--cache", cache, "--out", cache + ".json", "--record", "h"});
    EXPECT_THAT(result.out, HasSubstr("with a " + cache + " cache"));
  }
  const std::string earlier = tests_path("cases/stored/results-1-with-yardstick.json");
  for (const std::string& other : {std::string("cold.json"), earlier}) {
    const Result result = shisen({"compare", other, "warm.json", "--threshold", "1000"});
    EXPECT_EQ(result.code, 3) << result;
    EXPECT_THAT(result.out, HasSubstr("different methods"));
  }
  write("h", read_file(tests_path("cases/stored/history-1-with-yardstick.jsonl")) + read("h"));
  const Json report = shisen({"report", "h", "--github-benchmark", "action.json", "--json"}).json();
  const Json cold = report["machines"].back()["trends"].back();
  EXPECT_EQ(cold["set"], "walled-10@1 (cold cache)");
  EXPECT_EQ(cold["records"], 1);
  EXPECT_THAT(read("action.json"), HasSubstr("(cold cache)"));
  write("a.py", correct_source("correct.py"));
  expect_refusal({"bench", "a.py", "--cache", "cold"}, "only C++ and the built-in solvers");
}

TEST_F(Bench, EachSideOfACppComparisonGetsItsOwnFlags) {
  write("a.cpp", cpp_returning(R"(SIDE == 1 ? "A" : "X")"));
  write("board", "AA");
  const Result result =
      shisen({"compare", "a.cpp", "a.cpp", "--boards=board", "--duration=0.001", "--cxxflags=-O0",
              "--old-cxxflags", "-DSIDE=1", "--new-cxxflags", "-DSIDE=2"});
  EXPECT_EQ(result.code, 1) << result;
  EXPECT_THAT(result.out, testing::ContainsRegex("it failed as NEW.*-O0 -DSIDE=1.*-O0 -DSIDE=2"));
  expect_refusal({"compare", "a.cpp", "bitmask", "--old-cxx", "no-such-compiler"},
                 "no-such-compiler");
  expect_refusal({"compare", "a.cpp", "bitmask", "--new-cxxflags", "-O3"},
                 "--new-cxxflags is for a C++ file or project, which bitmask is not");
}

TEST_F(Bench, TheGoogleBenchmarkProgramTakesTheUsualOptions) {
  const Result result =
      run({SHISEN_BENCHMARK_PROGRAM, "--benchmark_filter=Solve/restart/walled|Pairs/bitmask",
           "--benchmark_min_time=0.001", "--benchmark_repetitions=2", "--benchmark_out=o.json"});
  ASSERT_EQ(result.code, 0) << result;
  const Json rows = Json::parse(read("o.json"))["benchmarks"];
  EXPECT_EQ(rows[1]["name"], "Solve/restart/walled@1");
  EXPECT_GE(rows[1]["path_checks"], 26);
  EXPECT_NEAR(rows[1]["bytes_per_second"].get<double>() / rows[1]["boards"].get<double>(), 1e4, 1);
  EXPECT_THAT(result.out, HasSubstr("Pairs/bitmask_BigO"));
  EXPECT_EQ(run({SHISEN_BENCHMARK_PROGRAM, "--benchmark_filter=nothing"}).code, 2);
  EXPECT_EQ(run({SHISEN_BENCHMARK_PROGRAM, "--benchmark_format=xml"}).code, 2);
  EXPECT_EQ(run({SHISEN_BENCHMARK_PROGRAM, "--help"}).code, 0);
}

}  // namespace
}  // namespace shisen
