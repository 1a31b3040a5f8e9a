// Reading and comparing result files, and the error rates of that on simulated machines.

#include <gmock/gmock.h>

#include <cmath>

#include "generators/random.hpp"
#include "tests/helpers/cases.hpp"
#include "tools/gate/regression/result_file.hpp"
#include "tools/support/json.hpp"

namespace shisen {
namespace {

using testing::HasSubstr;

Json stored_result_file(const char* name) {
  return Json::parse(read_file(tests_path("cases/stored") / name));
}

Results results_in(const Json& file) { return results_from(file.dump()); }

// Six samples of each solution, a little above its level in nanoseconds.
Json file_with(const std::map<std::string, double>& levels, double spread = 0.001) {
  Json file = stored_result_file("results-1-with-yardstick.json");
  file["context"]["shisen"]["only_named_solutions"] = true;
  file["benchmarks"].clear();
  for (const auto& [solution, level] : levels) {
    for (int sample = 0; sample < 6; ++sample) {
      file["benchmarks"].push_back({{"name", solution + "/walled-10@1"},
                                    {"real_time", level * (1 + spread * sample)},
                                    {"time_unit", "ns"},
                                    {"boards", 256},
                                    {"yardstick_seconds", 1e-5}});
    }
  }
  return file;
}

Json file_at(double level, double spread = 0.001) {
  return file_with({{"bitmask", level}}, spread);
}

Json with_each_row(Json file, const char* key, const Json& value) {
  for (Json& row : file["benchmarks"]) row[key] = value;
  return file;
}

Json without_fact(Json file, const char* key) {
  file["context"]["shisen"].erase(key);
  return file;
}

Comparisons compared(const Json& before, const Json& after, double threshold = 0.05) {
  return compare_results(results_in(before), results_in(after), threshold);
}

std::string verdict_on(const Json& before, const Json& after, double threshold = 0.05) {
  return std::string(compared(before, after, threshold).verdict().name());
}

std::string notes_on(const Json& before, const Json& after) {
  return join(compared(before, after).notes, "\n");
}

TEST(ResultFiles, GetEachVerdict) {
  EXPECT_EQ(verdict_on(file_at(100), file_at(101)), "pass");
  EXPECT_EQ(verdict_on(file_at(100), file_at(115)), "fail");
  EXPECT_EQ(verdict_on(file_at(100), file_at(115), 0.2), "pass");
  EXPECT_EQ(verdict_on(file_at(100, 0.2), file_at(101, 0.2)), "incomplete");
  EXPECT_EQ(compared(file_at(100), file_at(50)).rows.at(0).change, Change::faster);
}

TEST(ResultFiles, AMachineThatSlowedDownIsNeitherARegressionNorAPass) {
  const Json after = with_each_row(file_at(115), "yardstick_seconds", 1.15e-5);
  EXPECT_EQ(verdict_on(file_at(100), after), "incomplete");
  EXPECT_THAT(notes_on(file_at(100), after), HasSubstr("changed by +15%"));
  EXPECT_EQ(verdict_on(file_at(100), after, 0.2), "pass");
}

TEST(ResultFiles, WithoutACommonYardstickOnlyATwofoldChangeGetsAVerdict) {
  Json another = file_at(100);
  another["context"]["shisen"]["yardstick"] = "another";
  EXPECT_THAT(notes_on(another, file_at(100)), HasSubstr("no yardstick in common"));
  for (const double level : {60, 100, 200})
    EXPECT_EQ(verdict_on(another, file_at(level)), "incomplete");
  EXPECT_EQ(verdict_on(another, file_at(40)), "pass");
  EXPECT_EQ(verdict_on(another, file_at(250)), "fail");
}

TEST(ResultFiles, OneThatWasTimedWithoutAYardstickGetsNoVerdictAgainstOneWithIt) {
  const Json before = without_fact(file_at(100), "yardstick");
  EXPECT_THAT(notes_on(before, file_at(100)), HasSubstr("different methods"));
  for (const double level : {40, 100, 250})
    EXPECT_EQ(verdict_on(before, file_at(level)), "incomplete");
}

TEST(ResultFiles, SolversThatWereStoredBesideASolutionDecideNothing) {
  const auto with_all_solvers = [](const std::map<std::string, double>& levels) {
    return without_fact(file_with(levels), "only_named_solutions");
  };
  const Json older = with_all_solvers({{"git:main:a.cpp", 100}, {"bitmask", 100}});
  EXPECT_EQ(verdict_on(older, file_with({{"a.cpp", 100}})), "pass");
  EXPECT_EQ(verdict_on(older, with_all_solvers({{"a.cpp", 100}, {"bitmask", 200}})), "pass");
  EXPECT_EQ(verdict_on(older, file_with({{"a.cpp", 200}})), "fail");
  const Json of_bitmask = with_all_solvers({{"bitmask", 100}, {"ordered-map", 100}});
  EXPECT_EQ(verdict_on(of_bitmask, file_at(100)), "pass");
  EXPECT_THAT(notes_on(of_bitmask, file_at(100)),
              HasSubstr("ordered-map/walled-10@1 was not compared"));
  EXPECT_EQ(verdict_on(of_bitmask, file_at(200)), "fail");
  EXPECT_EQ(verdict_on(of_bitmask, file_with({{"a.cpp", 100}})), "incomplete");
}

TEST(ResultFiles, ThatCannotBeComparedAreRefusedWithTheCause) {
  Json foreign = file_at(100);
  foreign["context"].erase("shisen");
  Json one_process = file_at(100);
  one_process["benchmarks"] = Json::array({one_process["benchmarks"][0]});
  Json other_boards = file_at(100);
  other_boards["context"]["shisen"]["sets"]["walled-10@1"] = "0";
  const std::map<std::string, Json> by_cause{
      {"errored in NEW", with_each_row(file_at(100), "error_occurred", true)},
      {"has vanished", with_each_row(file_at(100), "name", "other")},
      {"Another program's", foreign},
      {"too few samples", one_process},
      {"the board set walled-10@1 changed", other_boards},
      {"real_time", file_at(0)},
      {"the number of boards", with_each_row(file_at(100), "boards", 8)}};
  for (const auto& each : by_cause) {
    EXPECT_THAT([&] { compared(file_at(100), each.second); },
                testing::ThrowsMessage<BadRecord>(HasSubstr(each.first)));
  }
}

TEST(ResultFiles, AnErrorInOldIsNoBaselineAndNoFaultOfNew) {
  const Json wrong = with_each_row(file_at(100), "error_occurred", true);
  EXPECT_EQ(verdict_on(wrong, file_at(100)), "pass");
  EXPECT_THAT(notes_on(wrong, file_at(100)), HasSubstr("has no time in OLD"));
  EXPECT_THROW(compared(wrong, file_with({{"a.cpp", 100}})), BadRecord);
}

TEST(ResultFiles, AnotherMachineOrBuildIsPointedOut) {
  Json after = file_at(100);
  after["context"]["shisen"]["environment"].update({{"cpu", "abacus"}, {"build_type", "Odd"}});
  EXPECT_THAT(notes_on(file_at(100), after),
              testing::AllOf(HasSubstr("different machines"), HasSubstr("different builds")));
}

TEST(ResultFiles, StoredOnesOpenWhole) {
  const Json plain = stored_result_file("results-1.json");
  const Json with_yardstick = stored_result_file("results-1-with-yardstick.json");
  EXPECT_TRUE(is_own_result_file(tests_path("cases/stored/results-1.json")));
  const Results results = results_in(with_yardstick);
  ASSERT_EQ(results.benchmarks.size(), 2U);
  for (const auto& [name, times] : results.benchmarks) {
    EXPECT_EQ(times.samples.size(), 5U) << name;
    EXPECT_EQ(times.yardstick.size(), 5U) << name;
  }
  EXPECT_EQ(notes_on(with_yardstick, with_yardstick), "");
  const Comparisons across = compared(plain, with_yardstick);
  EXPECT_EQ(across.rows.size(), 2U);
  EXPECT_EQ(across.verdict().name(), "incomplete");
}

struct Recording {
  double code = 1;         ///< The solution's true cost.
  double machine = 1;      ///< How slow the machine is, as the yardstick feels it.
  double sensitivity = 1;  ///< The solution feels that to this power.
  int busy_percent = 0;    ///< Of the samples, which find the machine slower by half again.
};

// The machine also wavers by 5% from sample to sample, and each time has 3% of noise of its own.
Results simulate(const Recording& recording, Random& random) {
  const auto noise = [&](double size) {
    return std::exp(size * random.between(-1000, 1000) / 1000);
  };
  std::vector<double> solution;
  std::vector<double> yardstick;
  for (int sample = 0; sample < 100; ++sample) {
    const double load = random.below(100) < recording.busy_percent ? 1.5 : 1;
    const double machine = recording.machine * load * noise(0.05);
    solution.push_back(recording.code * std::pow(machine, recording.sensitivity) * noise(0.03));
    yardstick.push_back(machine * noise(0.03));
  }
  return {.benchmarks = {{"a", {solution, yardstick}}}, .yardstick_id = "1"};
}

constexpr int simulated_runs = 100;

// The seed says which of two recordings they are, so that their noise differs.
std::vector<Results> simulate_runs(const Recording& recording, std::uint64_t seed) {
  std::vector<Results> runs;
  for (int run = 0; run < simulated_runs; ++run) {
    Random random(seed, run);
    runs.push_back(simulate(recording, random));
  }
  return runs;
}

std::map<Change, int> verdicts_between(const std::vector<Results>& before, const Recording& after) {
  const std::vector<Results> runs = simulate_runs(after, 2);
  std::map<Change, int> counts;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    ++counts[compare_results(before[run], runs[run], 0.05).rows.at(0).change];
  }
  return counts;
}

std::map<Change, int> verdicts_on(const Recording& after) {
  return verdicts_between(simulate_runs({}, 1), after);
}

TEST(ResultFiles, NoChangeOfTheMachineHidesOrInventsARegression) {
  for (const double sensitivity : {0.0, 0.5, 1.0, 1.5, 2.0}) {
    const std::vector<Results> before = simulate_runs({.sensitivity = sensitivity}, 1);
    for (const double machine : {0.7, 0.9, 0.97, 1.0, 1.03, 1.1, 1.4}) {
      for (const int busy : {0, 30, 50, 80}) {
        SCOPED_TRACE(
            fmt::format("sensitivity {}, machine {}, busy {}", sensitivity, machine, busy));
        EXPECT_LE(verdicts_between(before, {1, machine, sensitivity, busy})[Change::slower], 1);
        auto regressed = verdicts_between(before, {1.1, machine, sensitivity, busy});
        EXPECT_LE(regressed[Change::same] + regressed[Change::faster], 1);
      }
    }
  }
}

TEST(ResultFiles, ASteadyMachineOrALargeChangeGetsAVerdict) {
  EXPECT_GE(verdicts_on({})[Change::same], 0.9 * simulated_runs);
  EXPECT_GE(verdicts_on({.busy_percent = 20})[Change::same], 0.9 * simulated_runs);
  EXPECT_GE(verdicts_on({.code = 1.1})[Change::slower], 0.9 * simulated_runs);
  EXPECT_EQ(verdicts_on({.code = 2, .machine = 1.3})[Change::slower], simulated_runs);
  EXPECT_EQ(verdicts_on({.code = 0.5, .machine = 0.8})[Change::faster], simulated_runs);
}

}  // namespace
}  // namespace shisen
