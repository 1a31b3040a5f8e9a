#include <gmock/gmock.h>

#include <map>

#include "bench/google_benchmark.hpp"
#include "harness/built_in.hpp"
#include "tests/support/cases.hpp"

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

  const BenchResult result =
      run_benchmarks(field, sets, {.seconds_per_sample = 0.001, .samples = 3});
  EXPECT_EQ(result.failures.size(), 2U);
  ASSERT_EQ(result.measurements.size(), 2U);
  EXPECT_EQ(result.measurements[0].solution, "restart");
  EXPECT_EQ(result.measurements[0].samples.size(), 3U);
  EXPECT_EQ(result.measurements[1].solution, floor_name);
  EXPECT_THAT(result.json, testing::Not(testing::HasSubstr("stamp-wraps")));
}

// Says that each call took half a second, without taking it.
class SlowSession final : public Session {
 public:
  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    for (const Board& board : boards) {
      if (!handle({.text = to_string(right_answer(board)), .seconds = 0.5})) return;
    }
  }
};

TEST(Benchmarks, ASlowSolutionGetsFewerBoardsAndTheTimeOfItsCalls) {
  const std::vector sets{make_set("few", random_boards({}, 50), judge_rules)};
  const Submission slow{"slow", "",
                        [](const SessionOptions&) { return std::make_unique<SlowSession>(); }};
  const BenchResult result = run_benchmarks({&slow, 1}, sets, {});
  EXPECT_EQ(result.measurements.at(0).boards, 4U);
  EXPECT_THAT(result.measurements[0].samples, testing::ElementsAre(testing::DoubleEq(0.5)));
}

}  // namespace
}  // namespace shisen
