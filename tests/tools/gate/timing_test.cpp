#include "tools/gate/timing.hpp"

#include <gmock/gmock.h>

#include <map>

#include "bench/floor.hpp"
#include "tests/helpers/cases.hpp"
#include "tools/gate/bench.hpp"
#include "tools/gate/regression/result_file.hpp"
#include "tools/runner/built_in.hpp"
#include "tools/support/json.hpp"

namespace shisen {
namespace {

// If one of these changes, stored baselines no longer compare: make a new version instead.
TEST(BoardSets, ReleasedVersionsNeverChange) {
  const std::map<std::string, std::string> pinned{
      {"chain@1", "59d2e6fbe516837d"},     {"impossible@1", "9c6354cf4193db53"},
      {"open@1", "da2cdcfdeb927a7b"},      {"walled-1000@1", "c03d609bf509d9f1"},
      {"walled-10@1", "2c016a7cd430ca35"}, {"walled@1", "35b3e5a19f90f29f"},
  };
  std::map<std::string, std::string> found;
  for (const SetRecipe& recipe : set_recipes()) found[recipe.id()] = make_set(recipe).hash();
  EXPECT_EQ(found, pinned);
}

TEST(BoardSets, AreWhatTheirNamesSay) {
  const std::map<std::string, int> walls{
      {"open", 0}, {"walled", 2984}, {"chain", 995}, {"impossible", 995}};
  for (const auto& [name, count] : walls) {
    const BoardSet set = make_set(find_recipe(name));
    ASSERT_EQ(set.boards.size(), 256U);
    for (std::size_t i = 0; i < set.boards.size(); ++i) {
      ASSERT_EQ(set.boards[i].size(), (Size{100, 100}));
      ASSERT_EQ(count_pairs(set.boards[i]), 26);
      ASSERT_EQ(count_cells(set.boards[i], wall_cell), count);
      ASSERT_TRUE(name == "open" || set.answers[i].is_cleared() == (name != "impossible"));
    }
  }
}

// stamp-wraps gets through the set once, and reaches its 256th call only after a warm-up.
TEST(Benchmarks, AWrongSolutionGetsNoTimeEvenIfItFailsLate) {
  const std::vector sets{make_set("few", random_boards({"chain", 1, {5, 5, 3}}, 250), judge_rules)};
  std::vector<Submission> field;
  for (const char* name : {"one-pass", "stamp-wraps", "restart"}) {
    field.push_back(find_built_in(name).value_or(Submission{}));
  }

  const BenchResult result = run_benchmarks(
      field, sets,
      {.samples = 3, .floor = function_submission("memchr", [] { return read_cells; })});
  EXPECT_EQ(result.failures.size(), 2U);
  ASSERT_EQ(result.measurements.size(), 2U);
  EXPECT_EQ(result.measurements[0].solution, "restart");
  EXPECT_EQ(result.measurements[0].samples.size(), 3U);
  EXPECT_EQ(result.measurements[1].solution, floor_name);
  ASSERT_EQ(result.untimed.size(), 2U);
  EXPECT_EQ(result.untimed[1].solution, "stamp-wraps");
}

// Says that each call took half a second, most of it asleep, without taking that time.
class SlowSession final : public Session {
 public:
  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    for (const Board& board : boards) {
      const std::string text = to_string(right_answer(board));
      if (!handle({.text = text, .seconds = 0.5, .cpu_seconds = 0.125})) return;
    }
  }
};

TEST(Benchmarks, ASlowSolutionGetsFewerBoardsAndTheTimeOfItsCalls) {
  const std::vector sets{make_set("few", random_boards({}, 50), judge_rules)};
  const Submission slow{
      {"slow", [](const SessionOptions&) { return std::make_unique<SlowSession>(); }}};
  const BenchResult result = run_benchmarks({&slow, 1}, sets, {});
  EXPECT_EQ(result.measurements.at(0).boards, 4U);
  EXPECT_THAT(result.measurements[0].samples, testing::ElementsAre(testing::DoubleEq(0.5)));
  const Json file = Json::parse(result_file_text(result, sets, {"slow"}));
  const auto row = std::ranges::find(file["benchmarks"], "slow/few",
                                     [](const Json& each) { return text_in(each, "name"); });
  ASSERT_NE(row, file["benchmarks"].end());
  EXPECT_DOUBLE_EQ(row->at("real_time").get<double>(), 5e8);
  EXPECT_DOUBLE_EQ(row->at("cpu_time").get<double>(), 1.25e8);
}

TEST(Benchmarks, WhatIsStoredCanBeReadBack) {
  const std::vector sets{make_set("solvable@2-100x100-26-pairs", {board_of("AA")}, judge_rules)};
  const auto result_of = [&](std::size_t rows, std::size_t samples) {
    const std::vector times(samples, 1e-6 / 3);
    return BenchResult{
        .measurements = {rows, {"src/my.cpp", sets.data(), 256, times, times, times}}};
  };
  const int most = sampling_for({.result_file = "out.json"}, 200).max_samples;
  EXPECT_NO_THROW(results_from(result_file_text(result_of(200, most), sets, {"src/my.cpp"})));
  EXPECT_THROW(result_file_text(result_of(200, 150), sets, {"src/my.cpp"}), Error);

  const ScratchFolder folder;
  const HistoryRecord huge{.results = {{.samples = std::vector(400'000, 1.0)}}};
  EXPECT_THROW(append_record(folder.path() / "history", huge), Error);
  EXPECT_FALSE(fs::exists(folder.path() / "history"));
}

// Notes its name and the length of each batch.
class NotingSession final : public Session {
 public:
  NotingSession(char name, std::string& notes) : notes_(&notes) { *notes_ += {' ', name}; }

  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    *notes_ += fmt::format(",{}", boards.size());
    for (const Board& board : boards)
      handle({.text = to_string(right_answer(board)), .seconds = 1e-6});
  }

 private:
  std::string* notes_;
};

TEST(Benchmarks, RowsTakeTurnsAndEachSampleIsOnePassOfAFreshSession) {
  const std::vector sets{
      make_set("few", random_boards({"uniform", 1, {9, 9, 5}}, 32), judge_rules)};
  std::string notes;
  std::vector<Submission> field;
  for (const char name : {'a', 'b'}) {
    field.push_back({{{name}, [name, &notes](const SessionOptions&) {
                        return std::make_unique<NotingSession>(name, notes);
                      }}});
  }
  run_benchmarks(field, sets, {.samples = 2});
  // The answers are verified; then each sample is a warm-up and two turns.
  EXPECT_EQ(notes, " a,32 b,32 a,16,16,16 b,16,16,16 a,16,16,16 b,16,16,16");
}

TEST(Benchmarks, ARatioIsOfTheSamplesOfTheSameRound) {
  const Interval ratio =
      paired_ratio(std::vector{1.0, 10.0, 100.0}, std::vector{2.0, 20.0, 200.0, 7.0}, bench_alpha);
  EXPECT_NEAR(ratio.low, 2, 1e-9);
  EXPECT_NEAR(ratio.high, 2, 1e-9);
}

TEST(Benchmarks, TheFloorIsGivenEveryCell) {
  const BoardSet flat = flattened(make_set("one", {board_of("A.*/..A")}, judge_rules));
  EXPECT_EQ(flat.boards.at(0), board_of("A.*..A"));
  EXPECT_EQ(read_cells(flat.boards[0].rows), flat.answers.at(0).text());
  EXPECT_NE(read_cells({"A.*..?"}), flat.answers[0].text());
}

}  // namespace
}  // namespace shisen
