// The plans of `check`: which one runs, what it says of time, and the mistakes that `quick` aims
// at.

#include <gmock/gmock.h>

#include <atomic>

#include "solver/tiles.hpp"
#include "tests/helpers/cases.hpp"
#include "tools/check/check.hpp"
#include "tools/runner/built_in.hpp"

namespace shisen {
namespace {

using TimeOf = std::function<double(const Board&)>;

// A right solution with a made-up clock.
class TimedSession final : public Session {
 public:
  explicit TimedSession(TimeOf time_of) : time_of_(std::move(time_of)) {}

  void answer(std::span<const Board> boards, const ReplyHandler& handle) override {
    for (const Board& board : boards) {
      const double seconds = time_of_(board);
      const std::string text = to_string(solve_(board.rows).answer);
      if (!handle({.text = text, .seconds = seconds, .own_seconds = seconds})) return;
    }
  }

 private:
  TimeOf time_of_;
  std::function<Solved(const Rows&)> solve_ = find_solve_function("bitmask", judge_rules);
};

CheckResult check_timed(const TimeOf& time_of, std::optional<CheckPlan> plan = {}) {
  const Submission timed{
      {"timed", [&](const SessionOptions&) { return std::make_unique<TimedSession>(time_of); }}};
  return run_check(timed, {.plan = plan});
}

TEST(Plans, TheDefaultIsStandardAndASlowSolutionGetsNoPassForLess) {
  const CheckResult within = check_timed([](auto&) { return 0.001; });
  EXPECT_EQ(within.plan, CheckPlan::standard);
  EXPECT_TRUE(within.findings.verdict().is_pass());

  const CheckResult slow = check_timed([](auto&) { return 0.002; });
  EXPECT_EQ(slow.findings.verdict().name(), "incomplete");
  EXPECT_NEAR(slow.plan_seconds.at(1), 0.002 * double(within.findings.tally.boards), 1);
  EXPECT_TRUE(
      check_timed([](auto&) { return 0.002; }, CheckPlan::quick).findings.verdict().is_pass());
}

TEST(Plans, ACallThatWasDisturbedOnceIsNotTheSlowest) {
  std::atomic<int> calls = 0;
  const auto time_of = [&](const Board& board) {
    return ++calls == 100 ? 4e-3 : 1e-9 * board.size().area();
  };
  const SlowestCall slowest = check_timed(time_of, CheckPlan::quick).slowest;
  EXPECT_DOUBLE_EQ(slowest.seconds, 1e-5);
  EXPECT_EQ(slowest.board.size().area(), 10'000);
}

TEST(Plans, ASlowCallOfAProgramPassesWithAWarning) {
  const auto time_of = [](const Board& board) { return board.rows[0] == "NRYN" ? 1.2 : 0; };
  const Submission timed{
      {.start = [&](const SessionOptions&) { return std::make_unique<TimedSession>(time_of); },
       .has_own_process = true}};
  const CheckResult result = run_check(timed, {.plan = CheckPlan::quick});
  EXPECT_TRUE(result.findings.verdict().is_pass());
  EXPECT_EQ(result.warnings.at(0).kind, "slow");
}

// As with Java's Objects.hash(row, col) for a key: two tiles with one key pass for one, which is
// then always free.
TEST(Plans, QuickCatchesCollidingKeys) {
  const auto solve = [](const Rows& rows) {
    const std::vector<Cell> tiles = tile_cells(rows);
    const auto key = [](Cell cell) { return 31 * cell.row + cell.col; };
    if (tiles.size() == 2 && key(tiles[0]) == key(tiles[1])) return letters_of({rows});
    return to_string(solvers()[0].solve(rows, judge_rules).answer);
  };
  const CheckResult result =
      run_check(function_submission("", [&] { return solve; }), {.plan = CheckPlan::quick});
  EXPECT_EQ(result.findings.failures.at(0).calls[0].size().area(), 64);
}

// Whether `quick` has a board for which the predicate holds, of the board and its answer.
bool catches(const std::function<bool(const Board&, const std::string&)>& goes_wrong) {
  struct Caught {};  // No std::exception, which would count as a crash.
  const auto make = [&]() -> AnswerFunction {
    return [&, solve = find_solve_function("bitmask", judge_rules)](const Rows& rows) {
      std::string answer = to_string(solve(rows).answer);
      if (goes_wrong({rows}, answer)) throw Caught{};  // NOLINT(bugprone-std-exception-baseclass)
      return answer;
    };
  };
  // Only the finding matters, so the first wrong answer ends the check, before any shrinking.
  try {
    run_check(function_submission("wrong", make), {.plan = CheckPlan::quick});
  } catch (const Caught&) {
    return true;
  }
  return false;
}

TEST(Plans, QuickHasRegularWallsAtEverySizeLimit) {
  for (const Size size : {Size{100, 100}, {1, 100}, {100, 1}}) {
    EXPECT_TRUE(catches([&](const Board& board, auto&) {
      int changes = 0;
      const Board lying = board.size().cols == 1 ? transposed(board) : board;
      for (const std::string& row : lying.rows) {
        for (std::size_t col = 1; col < row.size(); ++col)
          changes += int{(row[col] == '*') != (row[col - 1] == '*')};
      }
      return board.size() == size && changes > 0.95 * size.area();
    })) << describe(size);
  }
}

TEST(Plans, QuickHasSeveralWallsAndATileOnOneRoute) {
  EXPECT_TRUE(
      catches([](const Board& board, auto&) { return contains(board.rows[0], "A***********ZA"); }));
}

TEST(Plans, QuickHasTilesAtBothEndsAtEveryWidth) {
  for (const int cols : {49, 97}) {
    EXPECT_TRUE(catches([&](const Board& board, const std::string& answer) {
      return board.size().cols == cols && board.size().rows > 20 && answer != impossible_text &&
             is_upper(board.rows[20].front()) && is_upper(board.rows[20].back());
    })) << cols;
  }
}

TEST(Plans, QuickHasAnswersThatSpellWords) {
  for (const char* word : {"NO", "IMPOS", "FAIL", "END"}) {
    EXPECT_TRUE(catches([&](auto&, const std::string& answer) { return answer == word; })) << word;
  }
}

TEST(Plans, TheLibraryAndTheGateGetAsManyBoardsAsACheck) {
  for (const CheckPlan plan : {CheckPlan::quick, CheckPlan::standard}) {
    std::uint64_t boards = 0;
    for (const PlanPart& part : parts_of(plan, judge_rules)) boards += part.schedule.range.count;
    EXPECT_EQ(boards, check_timed([](auto&) { return 0.001; }, plan).findings.tally.boards);
  }
}

}  // namespace
}  // namespace shisen
