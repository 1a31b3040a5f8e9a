// Shifts in a series, and the trends of a history, also on simulated machines.

#include "tools/gate/history/trends.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "generators/random.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Records at the given levels, each off by up to `noise`, which their own samples do not show.
std::vector<Shift> shifts_in(const std::function<double(int)>& level, std::uint64_t seed = 0,
                             int records = 40, double noise = 0.01) {
  Random random(seed, 0);
  std::vector<Reading> series(records);
  for (int i = 0; i < records; ++i) {
    series[i] = {level(i) * (1 + noise * random.between(-100, 100) / 100), 0.01};
  }
  return find_shifts(series, 0.05);
}

std::vector<std::size_t> steps_among(const std::vector<Shift>& shifts) {
  std::vector<std::size_t> places;
  places.reserve(shifts.size());
  for (const Shift& shift : shifts) places.push_back(shift.is_drift() ? 0 : shift.first);
  return places;
}

TEST(Shifts, NoiseIsNone) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    for (const int records : {0, 1, 2, 5, 40}) {
      EXPECT_THAT(shifts_in([](int) { return 1; }, seed, records, 0.02), IsEmpty());
    }
    EXPECT_THAT(shifts_in([](int) { return 1; }, seed, 100, 0.05), IsEmpty()) << seed;
  }
}

TEST(Shifts, AShortHistoryShowsAStep) {
  for (const int records : {2, 3, 4, 5}) {
    for (int step = 1; step < records; ++step) {
      const auto level = [&](int i) { return i < step ? 1 : 1.1; };
      EXPECT_THAT(steps_among(shifts_in(level, step, records)), ElementsAre(step));
    }
  }
}

TEST(Shifts, EachStairOfAStaircaseIsAStep) {
  for (const double rise : {0.5, 1.15, 2.0}) {
    for (const int records : {3, 5, 12, 40}) {
      for (const int width : {1, 2}) {
        std::vector<std::size_t> stairs;
        for (int at = width; at < records; at += width) stairs.push_back(at);
        const auto level = [&](int i) { return std::pow(rise, int{i / width}); };
        EXPECT_EQ(steps_among(shifts_in(level, records, records)), stairs) << rise;
      }
    }
  }
}

TEST(Shifts, NeitherCommitsThatAlternateNorASlowerMachineHideALargeChange) {
  EXPECT_EQ(shifts_in([](int i) { return i % 2 == 0 ? 1 : 1.3; }, 0, 10).size(), 9U);
  for (const std::size_t records : {2, 5}) {
    std::vector<Reading> series(records, {1, 0.01});
    series.back() = {2, 0.01, 1.4};
    EXPECT_EQ(find_shifts(series, 0.05).size(), 1U);
  }
}

TEST(Shifts, ASpikeOfOneCommitIsAStepUpAndAStepDown) {
  for (const int records : {3, 5, 9, 40}) {
    const int spike = records / 2;
    const auto level = [&](int i) { return i == spike ? 1.2 : 1; };
    EXPECT_THAT(steps_among(shifts_in(level, records, records)), ElementsAre(spike, spike + 1));
  }
}

TEST(Shifts, StepsAreFoundWhereTheyAre) {
  const std::vector<Shift> shifts =
      shifts_in([](int i) { return (i < 10 ? 1 : 1.2) * (i < 20 ? 1 : 1.2) * (i < 33 ? 1 : 0.5); });
  ASSERT_EQ(shifts.size(), 3U);
  EXPECT_THAT((std::array{shifts[0].first, shifts[1].first, shifts[2].last}),
              ElementsAre(10, 20, 33));
  EXPECT_FALSE(shifts[0].is_drift());
  EXPECT_NEAR(shifts[2].ratio, 0.5, 0.01);
}

TEST(Shifts, TwoSmallStepsInARowAreOneDrift) {
  const auto shifts = shifts_in([](int i) { return std::pow(1.045, std::clamp(i - 19, 0, 2)); });
  ASSERT_EQ(shifts.size(), 1U);
  EXPECT_THAT((std::array{shifts[0].first, shifts[0].last}), ElementsAre(20, 21));
}

TEST(Shifts, ARecordBetweenTheLevelsBlursAStepOrMakesItADrift) {
  const auto shift_with = [](double between) {
    std::vector<Reading> records(10, {1, 0.02});
    records.push_back({between, 0.02});
    records.resize(21, {1.2, 0.02});
    return find_shifts(records, 0.05).at(0);
  };
  EXPECT_FALSE(shift_with(1).is_blurred || shift_with(1).is_drift());
  EXPECT_TRUE(shift_with(1.05).is_blurred);
  EXPECT_THAT((std::array{shift_with(1.09).first, shift_with(1.09).last}), ElementsAre(10, 11));
}

TEST(Shifts, ExactCountsShowEachStepAndSmallOnesThatAddUp) {
  const auto shifts = find_shifts(
      std::vector<Reading>{{100}, {100}, {110}, {110.001}, {110.002}, {113}, {117}, {117.001}},
      0.05);
  ASSERT_EQ(shifts.size(), 2U);
  EXPECT_THAT((std::array{shifts[0].first, shifts[0].last, shifts[1].first, shifts[1].last}),
              ElementsAre(2, 2, 5, 6));
}

TEST(Shifts, ADriftIsOneShiftWhoseSizeIsTrueBetweenItsEnds) {
  for (const double pace : {0.99, 1.005, 1.01, 1.02}) {
    const auto level = [&](std::size_t i) { return std::pow(pace, std::max(double(i) - 14, 0.0)); };
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
      SCOPED_TRACE(fmt::format("pace {}, seed {}", pace, seed));
      const std::vector<Shift> shifts = shifts_in(level, seed);
      ASSERT_EQ(shifts.size(), 1U);
      const Shift& drift = shifts[0];
      EXPECT_TRUE(drift.is_drift());
      EXPECT_LE(drift.first, 21U);
      EXPECT_GE(drift.last, 30U);
      EXPECT_NEAR(drift.ratio / (level(drift.last) / level(drift.first - 1)), 1, 0.03);
    }
  }
}

RecordedResult result_at(int commit, std::vector<double> samples,
                         std::vector<double> yardstick = {}) {
  return {.solution = "my.cpp",
          .revision = Revision{.commit = std::to_string(commit)},
          .set = "open@1",
          .set_hash = "hash",
          .boards = 256,
          .samples = std::move(samples),
          .yardstick_id = "1",
          .yardstick = std::move(yardstick)};
}

History history_of(int records, const std::function<RecordedResult(int)>& result) {
  History history;
  for (int number = 0; number < records; ++number) {
    history.records.push_back({.rules = describe(judge_rules), .results = {result(number)}});
  }
  return history;
}

std::vector<TrendGroup> groups_in(const History& history, const Strings& branch = {}) {
  return find_trends(history, 0.05, [&](const std::string& /*commit*/) { return branch; });
}

Trend first_trend(const History& history) { return groups_in(history).at(0).trends.at(0); }

std::vector<Cause> causes_in(const Trend& trend) {
  std::vector<Cause> causes(trend.shifts.size());
  std::ranges::transform(trend.shifts, causes.begin(),
                         [&](const Shift& shift) { return trend.cause_of(shift); });
  return causes;
}

TEST(Trends, OnlyTheLatestRecordsAreSearched) {
  const History history =
      history_of(1100, [](int at) { return result_at(at, {at < 50 || at >= 1050 ? 2.0 : 1.0}); });
  const Trend trend = first_trend(history);
  ASSERT_EQ(trend.shifts.size(), 1U);
  EXPECT_EQ(trend.shifts[0].first, 1050U);
}

TEST(Trends, ANewMethodStartsANewTrendAndIsNoStep) {
  History history = history_of(12, [](int at) { return result_at(at, {at < 6 ? 1.0 : 2.0}, {1}); });
  EXPECT_EQ(first_trend(history).shifts.size(), 1U);
  for (HistoryRecord& record : std::span(history.records).subspan(6)) record.method = "another";
  const std::vector<Trend> trends = groups_in(history).at(0).trends;
  ASSERT_EQ(trends.size(), 2U);
  for (const Trend& trend : trends) EXPECT_THAT(trend.shifts, IsEmpty());
}

TEST(Trends, AChangeInTheYardstickIsTheMachines) {
  const History history = history_of(20, [](int at) {
    const double machine = at < 6 ? 1 : 0.7;
    return result_at(at, {machine * (at < 14 ? 1 : 1.1)}, {machine});
  });
  const Trend trend = first_trend(history);
  ASSERT_EQ(trend.shifts.size(), 1U);
  EXPECT_EQ(trend.shifts[0].first, 14U);
  EXPECT_EQ(trend.cause_of(trend.shifts[0]), Cause::commit);
  ASSERT_EQ(trend.yardstick_shifts.size(), 1U);
  EXPECT_EQ(trend.yardstick_shifts[0].first, 6U);
}

TEST(Trends, AStepIsBlamedOnItsCommitOnlyAsFarAsTheMachineCannotExplainIt) {
  const auto causes_with = [](double time) {
    const History history = history_of(12, [&](int at) {
      return at < 6 ? result_at(at, {1}, {1}) : result_at(at, {time}, {1.2});
    });
    const Trend trend = first_trend(history);
    EXPECT_EQ(trend.yardstick_shifts.size(), 1U);
    return causes_in(trend);
  };
  for (const double time : {1.0, 1.1, 1.44}) EXPECT_THAT(causes_with(time), IsEmpty());
  EXPECT_THAT(causes_with(1.6), ElementsAre(Cause::commit_or_machine));
  EXPECT_THAT(causes_with(2), ElementsAre(Cause::commit));
}

TEST(Trends, AStepWithinOneCommitOrAtANewCompilerIsNotTheCodes) {
  const auto time_at = [](int at) { return at < 5 ? 1.0 : 2.0; };
  const History one_commit = history_of(10, [&](int at) { return result_at(0, {time_at(at)}); });
  EXPECT_THAT(causes_in(first_trend(one_commit)), ElementsAre(Cause::machine));
  const History two_compilers = history_of(10, [&](int at) {
    RecordedResult result = result_at(at, {time_at(at)});
    result.toolchain.compiler = at < 5 ? "GCC" : "Clang";
    return result;
  });
  EXPECT_THAT(causes_in(first_trend(two_compilers)), ElementsAre(Cause::build));
}

TEST(Trends, OtherBoardsMeasuresYardsticksAndMachinesAreKeptApart) {
  History history = history_of(6, [](int at) { return result_at(at, {1}, {1}); });
  history.records[1].results[0].set_hash = "other";
  history.records[2].results[0].yardstick_id = "2";
  history.records[3].results[0].yardstick.clear();
  history.records[4].results[0].instructions = 5;
  history.records[5].environment.cpu = "abacus";
  const std::vector<TrendGroup> groups = groups_in(history);
  ASSERT_EQ(groups.size(), 2U);
  ASSERT_EQ(groups[0].trends.size(), 5U);
  EXPECT_EQ(groups[0].trends[1].set, "open@1 (other)");
  EXPECT_EQ(groups[0].trends[3].measure, Measure::seconds);
  EXPECT_EQ(groups[0].trends[4].measure, Measure::instructions);
}

TEST(Trends, CountsOfTwoReleasesAreKeptApartButTheirTimesAreNot) {
  History history = history_of(4, [](int at) { return result_at(at, {1}, {1}); });
  history.records[2].release = history.records[3].release = "0.3.0";
  EXPECT_EQ(groups_in(history).at(0).trends.size(), 1U);
  for (HistoryRecord& record : history.records)
    record.results[0].instructions = record.release.empty() ? 100 : 110;
  const std::vector<Trend> trends = groups_in(history).at(0).trends;
  ASSERT_EQ(trends.size(), 2U);
  for (const Trend& trend : trends) EXPECT_THAT(trend.shifts, IsEmpty());
}

TEST(Trends, PointsGoByDepthAndAnotherBranchIsLeftOut) {
  // The commits 0 and 2 are both children of the commit 1.
  const std::array<std::uint64_t, 4> depths{2, 1, 2, 3};
  const History history = history_of(4, [&](int at) {
    RecordedResult result = result_at(at, {1});
    result.revision = {.commit = std::to_string(at), .depth = depths.at(at)};
    return result;
  });
  const auto commits_with = [&](const Strings& branch) {
    return join(
        groups_in(history, branch).at(0).trends.at(0).points, " ",
        [](const TrendPoint& point) { return point.result->revision.value_or(Revision{}).commit; });
  };
  EXPECT_EQ(commits_with({}), "1 2 3");
  EXPECT_EQ(groups_in(history).at(0).left_out.at("my.cpp").at(0).commit, "0");
  EXPECT_EQ(commits_with({"3", "0", "1"}), "1 0 3");
}

struct SimulatedHistory {
  double step = 1;         ///< Of the code's cost, at record 15.
  double machine = 1;      ///< How much slower the machine gets, as the yardstick feels it.
  int machine_from = 15;   ///< The record at which it does; or 0, for a little at every record.
  double sensitivity = 1;  ///< The solution feels the machine to this power.
};

// The machine also wavers by 1% from record to record, and each time has 3% of noise of its own.
History simulate_history(const SimulatedHistory& truth, std::uint64_t seed) {
  Random random(seed, 0);
  const auto noise = [&](double size) {
    return std::exp(size * random.between(-1000, 1000) / 1000);
  };
  return history_of(30, [&](int at) {
    const double share_done =
        truth.machine_from == 0 ? at / 29.0 : double(at >= truth.machine_from);
    const double machine = std::pow(truth.machine, share_done) * noise(0.01);
    const double cost = (at < 15 ? 1 : truth.step) * std::pow(machine, truth.sensitivity);
    RecordedResult result = result_at(at, {});
    for (int sample = 0; sample < 10; ++sample) {
      result.samples.push_back(cost * noise(0.03));
      result.yardstick.push_back(machine * noise(0.03));
    }
    return result;
  });
}

bool covers_the_step(const Shift& shift) { return shift.first <= 15 && 15 <= shift.last; }

void expect_no_false_blame_or_silence(SimulatedHistory truth) {
  SCOPED_TRACE(fmt::format("sensitivity {}, machine {} from {}", truth.sensitivity, truth.machine,
                           truth.machine_from));
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    truth.step = 1;
    const History flat = simulate_history(truth, seed);
    EXPECT_THAT(causes_in(first_trend(flat)), testing::Not(testing::Contains(Cause::commit)));
    truth.step = 1.15;
    const History stepped = simulate_history(truth, seed);
    const Trend trend = first_trend(stepped);
    EXPECT_TRUE(std::ranges::any_of(trend.shifts, covers_the_step) ||
                std::ranges::any_of(trend.yardstick_shifts, covers_the_step));
  }
}

TEST(Trends, NoChangeOfTheMachineBlamesACommitOrHidesOneInSilence) {
  for (const double sensitivity : {0.0, 0.5, 1.0, 2.0}) {
    for (const double machine : {0.7, 0.87, 0.96, 1.0, 1.04, 1.15, 1.4}) {
      for (const int from : {0, 8, 15})
        expect_no_false_blame_or_silence({1, machine, from, sensitivity});
    }
  }
}

TEST(Trends, OnASteadyMachineAStepIsBlamedOnItsCommit) {
  int exact = 0;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const History history = simulate_history({.step = 1.1}, seed);
    const Trend trend = first_trend(history);
    ASSERT_THAT(causes_in(trend), ElementsAre(Cause::commit)) << seed;
    EXPECT_TRUE(covers_the_step(trend.shifts[0]));
    exact += trend.shifts[0].is_drift() ? 0 : 1;
  }
  EXPECT_GE(exact, 48);
}

// A neighbour on the core comes and goes, for some samples or for several records, and makes the
// yardstick take up to twice as long. With `is_per_record`, no record sees it come or go.
History history_on_a_busy_machine(double step, double sensitivity, bool is_per_record,
                                  std::uint64_t seed) {
  Random random(seed, 0);
  const auto noise = [&] { return std::exp(random.between(-200, 200) / 1e4); };
  double machine = 1;
  const auto maybe_change = [&](int one_in) {
    if (random.between(1, one_in) > 1) return;
    machine = random.between(0, 2) > 0 ? 1 : random.between(120, 200) / 100.0;
  };
  return history_of(30, [&](int at) {
    if (is_per_record) maybe_change(2);
    RecordedResult result = result_at(at, {});
    for (int sample = 0; sample < 10; ++sample) {
      if (!is_per_record) maybe_change(10);
      result.samples.push_back((at < 15 ? 1 : step) * std::pow(machine, sensitivity) * noise());
      result.yardstick.push_back(machine * noise());
    }
    return result;
  });
}

TEST(Trends, BusyPeriodsSeldomHideAStepAndNeverMakeOrMoveOne) {
  int hidden = 0;
  for (const double sensitivity : {0.0, 0.7, 1.0, 1.4, 2.0}) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      SCOPED_TRACE(fmt::format("sensitivity {}, seed {}", sensitivity, seed));
      const History flat = history_on_a_busy_machine(1, sensitivity, false, seed);
      EXPECT_THAT(first_trend(flat).shifts, IsEmpty());
      const History stepped = history_on_a_busy_machine(1.1, sensitivity, false, seed);
      const std::vector<Shift> shifts = first_trend(stepped).shifts;
      hidden += shifts.empty() ? 1 : 0;
      if (shifts.empty()) continue;
      ASSERT_EQ(shifts.size(), 1U);
      EXPECT_TRUE(covers_the_step(shifts[0]));
      EXPECT_NEAR(shifts[0].ratio, 1.1, 0.04);
    }
  }
  EXPECT_LE(hidden, 3);
}

TEST(Trends, ALastingChangeThatIsFeltUnlikeBusyPeriodsBlamesNoCommit) {
  for (const double sensitivity : {0.0, 1.0, 2.0}) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      History history = history_on_a_busy_machine(std::pow(1.2, sensitivity), 0.7, false, seed);
      for (HistoryRecord& record : std::span(history.records).subspan(15)) {
        for (double& seconds : record.results[0].yardstick) seconds *= 1.2;
      }
      EXPECT_THAT(causes_in(first_trend(history)), testing::Not(testing::Contains(Cause::commit)))
          << "sensitivity " << sensitivity << ", seed " << seed;
    }
  }
}

TEST(Trends, BusyPeriodsThatCannotBeMeasuredBlameNoWrongCommit) {
  for (const double sensitivity : {0.0, 0.7, 1.4, 2.0}) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      SCOPED_TRACE(fmt::format("sensitivity {}, seed {}", sensitivity, seed));
      const double step = seed % 2 == 0 ? 1 : 1.1;
      const History history = history_on_a_busy_machine(step, sensitivity, true, seed);
      const Trend trend = first_trend(history);
      for (const Shift& shift : trend.shifts) {
        if (trend.cause_of(shift) != Cause::commit) continue;
        EXPECT_TRUE(step > 1 && covers_the_step(shift)) << shift.first << " to " << shift.last;
      }
    }
  }
}

TEST(Trends, StoredHistoriesOpenWhole) {
  for (const auto& [name, measure] :
       {std::pair("history-1.jsonl", Measure::seconds),
        std::pair("history-1-with-yardstick.jsonl", Measure::yardsticks)}) {
    std::ifstream file(tests_path("cases/stored") / name);
    const History history = read_history(file);
    EXPECT_THAT(history.problems, IsEmpty()) << name;
    EXPECT_EQ(history.records.size(), 3U);
    const Trend trend = first_trend(history);
    EXPECT_EQ(trend.measure, measure);
    EXPECT_EQ(trend.points.size(), 3U);
    EXPECT_EQ(trend.set, "walled-10@1");
  }
}

}  // namespace
}  // namespace shisen
