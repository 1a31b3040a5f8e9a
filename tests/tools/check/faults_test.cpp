#include <gmock/gmock.h>

#include <set>

#include "base/hash.hpp"
#include "board/validate.hpp"
#include "crosscheck/mistake.hpp"
#include "generators/stages/aimed.hpp"
#include "generators/stages/extremes.hpp"
#include "generators/transform.hpp"
#include "tests/helpers/cases.hpp"
#include "tools/check/check.hpp"
#include "tools/diagnosis/causes.hpp"
#include "tools/runner/faults/catalogue.hpp"
#include "tools/support/text.hpp"

namespace shisen {
namespace {

using testing::HasSubstr;

Submission submission_for(const Fault& fault) {
  return function_submission(std::string(fault.name), fault.make);
}

Failure failure_of(const Fault& fault) {
  const CheckResult result = run_check(submission_for(fault), {.plan = CheckPlan::quick});
  EXPECT_FALSE(result.findings.complete);
  return result.findings.failures.at(0);
}

// What a fault answers to the last of the boards, which are parted by spaces.
std::string last_answer(std::string_view name, std::string_view boards) {
  const AnswerFunction solve = find_fault(name)->make();
  std::string answer;
  try {
    for (const std::string_view board : split(boards, ' ')) answer = solve(board_of(board).rows);
  } catch (const OutOfSteps&) {
    return "time-out";
  } catch (const std::out_of_range&) {
    return "crash";
  }
  return answer;
}

struct PublishedMistake {
  std::string_view fault;
  std::string_view boards;
  std::string_view got;
};

constexpr std::array<PublishedMistake, 14> published_mistakes{{
    {"no-restart", "ABA/CBC", "BCA"},
    {"one-pass", "ABBA", "IMPOSSIBLE"},
    {"two-bends", ".../A*A", "A"},
    {"any-bends", ".../A*A", "A"},
    {"first-tile-is-left", "*A/A*", "A"},
    {"gives-up-late", "..A/A*.", "IMPOSSIBLE"},
    {"wrong-sides", "A./*A", "IMPOSSIBLE"},
    {"visited-ignores-direction", ".A/../A*", "IMPOSSIBLE"},
    {"reading-order", "BA/BA", "BA"},
    {"never-impossible", "A*A", ""},
    {"globals-survive", "A*A BB.", "BA"},
    {"stale-coordinates", "AB/BA AA", "crash"},
    {"every-order", "ABCDEFGHIJ/ABCDEFGHIJ", "time-out"},
    {"backtracks", "ABCDEFGHIJYZ/ABCDEFGHIJZY", "time-out"},
}};

TEST(Faults, MakeThePublishedMistakes) {
  for (const auto& [fault, boards, got] : published_mistakes) {
    EXPECT_EQ(last_answer(fault, boards), got) << fault;
  }
}

class EveryFault : public testing::TestWithParam<Fault> {};

TEST_P(EveryFault, IsCaughtAndShrunkToCallsThatShowIt) {
  const Fault& fault = GetParam();
  const Failure failure = failure_of(fault);
  EXPECT_EQ(failure.kind, fault.kind);
  std::string boards;
  for (const Board& board : failure.calls) {
    EXPECT_FALSE(find_defect(board.rows));
    boards += (boards.empty() ? "" : " ") + as_slashes(board);
  }
  EXPECT_EQ(failure.expected, right_answer(failure.calls.back()));
  EXPECT_NE(last_answer(fault.name, boards), failure.expected.text());

  const std::size_t leak_calls = fault.name == "stamp-wraps" ? 256 : 2;
  EXPECT_EQ(failure.calls.size(), fault.kind == FailureKind::state_leak ? leak_calls : 1);
  const bool is_published =
      std::ranges::count(published_mistakes, fault.name, &PublishedMistake::fault) > 0;
  if (is_published && fault.kind != FailureKind::timeout) {
    EXPECT_LE(failure.calls.back().size().area(), 9);
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryFault, testing::ValuesIn(faults().begin(), faults().end()),
                         [](const auto& each) {
                           std::string name(each.param.name);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST(Faults, ShrinkingReachesTheSmallestBoard) {
  EXPECT_EQ(failure_of(*find_fault("no-z")).calls[0].size().area(), 2);
  EXPECT_EQ(failure_of(*find_fault("row-100")).calls[0].size(), (Size{100, 1}));
  EXPECT_EQ(count_pairs(failure_of(*find_fault("short-buffer")).calls[0]), 26);
}

TEST(Faults, AllTwentySixPairsArePackedAndNamedAsTheCause) {
  const auto solve = [](const Rows& rows) {
    const std::string answer = to_string(solvers()[0].solve(rows, judge_rules).answer);
    return answer.size() == 26 ? answer.substr(1) : answer;
  };
  const Failure failure = failure_of({"round-limit", "", [&] { return solve; }});
  EXPECT_EQ(failure.calls[0].size().area(), 52);
  EXPECT_THAT(failure.diagnosis.likely_cause, HasSubstr("all 26 pairs"));
}

TEST(Faults, TheLikelyCauseIsTheFaultItself) {
  for (const char* name : {"no-restart", "two-bends", "gives-up-late", "walls-in-a-word"}) {
    EXPECT_THAT(failure_of(*find_fault(name)).diagnosis.likely_cause,
                HasSubstr(fmt::format("(like the fault {})", name)));
  }
}

// The catalogue's search has one order of directions. Mirrored, it has another.
TEST(Faults, AVisitedTableWithoutTheDirectionIsNamedInAnyOrderOfDirections) {
  const AnswerFunction visited = find_fault("visited-ignores-direction")->make();
  const auto solve = [&](const Rows& rows) { return visited(transposed({rows}).rows); };
  EXPECT_THAT(failure_of({"transposed", "", [&] { return solve; }}).diagnosis.likely_cause,
              HasSubstr("visited table ignores the direction"));
}

TEST(Faults, NoOtherFaultIsTakenForThatOrForASecondBend) {
  for (const Fault& fault : faults()) {
    if (fault.kind != FailureKind::wrong_answer) continue;
    Replayer replayer(function_subject("", fault.make), {});
    EXPECT_EQ(find_second_bend(replayer).has_value(), is_among(fault.name, "two-bends any-bends"))
        << fault.name;
    EXPECT_EQ(failure_of(fault).diagnosis.ignores_direction,
              fault.name == "visited-ignores-direction")
        << fault.name;
  }
}

TEST(Faults, FailingWhenBothRoutesAreOpenIsNotTakenForAVisitedTable) {
  const AnswerFunction both = find_fault("both-routes")->make();
  const auto solve = [&](const Rows& rows) {
    const bool has_two_routes =
        rows.size() > 1 && count_pairs({rows}) == 1 && both(rows).size() == 1;
    return has_two_routes && count_cells({rows}, empty_cell) > 1 && rows[0].size() > 1
               ? std::string(impossible_text)
               : to_string(solvers()[0].solve(rows, judge_rules).answer);
  };
  EXPECT_FALSE(failure_of({"either-route", "", [&] { return solve; }}).diagnosis.ignores_direction);
}

TEST(Faults, ASecondBendIsNamedBesideAnotherMistake) {
  const AnswerFunction bent = find_fault("two-bends")->make();
  const auto reverses = [&](const Rows& rows) {
    std::string answer = bent(rows);
    if (answer != impossible_text) std::ranges::reverse(answer);
    return answer;
  };
  EXPECT_THAT(failure_of({"reverses", "", [&] { return reverses; }}).diagnosis.likely_cause,
              HasSubstr("another mistake is that it allows a second bend"));
}

TEST(Faults, AMissedRouteIsNamedByItsDirections) {
  const auto solve = [](const Rows& rows) {
    return rows.size() == 2 && rows[0][0] == '*' && rows[1].ends_with('.')
               ? std::string(impossible_text)
               : to_string(solvers()[0].solve(rows, judge_rules).answer);
  };
  EXPECT_EQ(failure_of({"one-corner", "", [&] { return solve; }}).diagnosis.likely_cause,
            "it misses an open route that goes down and then left");
}

TEST(Faults, ImpossibleAfterSomeMovesIsNotMisspelt) {
  EXPECT_FALSE(misspells_impossible(board_of("AAB*B"), "AIMPOSSIBLE"));
  EXPECT_TRUE(misspells_impossible(board_of("AAB*B"), "IMPOSSIBLE "));
}

TEST(Faults, AnUnknownMistakeIsLikeNoFault) {
  const Fault always_a{"always-a", "", [] { return [](const Rows&) { return "A"; }; }};
  EXPECT_THAT(failure_of(always_a).diagnosis.likely_cause,
              testing::Not(HasSubstr("like the fault")));
}

TEST(Check, AimedBoardsAreLegalAndWithinTheJudgesLimits) {
  const AimedBoards aimed(1, "", outcome_by_oracle);
  std::vector<Board> boards = recipe_source(aimed).boards({.count = aimed.listed() + 500});
  std::ranges::copy(boards_at_every_limit(), std::back_inserter(boards));
  Random random(0, 0);
  for (const Board& board : boards) {
    for (const Board& each : {board, mutated(board, random)}) {
      ASSERT_FALSE(find_defect(each.rows)) << as_slashes(each);
      ASSERT_LE(std::max(each.size().rows, each.size().cols), judge_side);
    }
  }
}

TEST(Check, StretchingChangesNoAnswer) {
  Random random(0, 0);
  for (const Board& board : random_boards({.options = {.rows = 4, .cols = 4}}, 300)) {
    EXPECT_EQ(right_answer(stretched(board, {70, 100}, random)), right_answer(board));
  }
}

TEST(Check, TheSmallStageHasEachBoardOnce) {
  const SmallBoards small(judge_rules);
  ASSERT_EQ(small.size(), 136'064U);
  std::set<std::uint64_t> seen;
  for (const Board& board : recipe_source(small).boards({.count = small.size()})) {
    seen.insert(hash_text(as_slashes(board)));
  }
  EXPECT_EQ(seen.size(), small.size());
}

TEST(Mistake, NamesTheFirstWrongMove) {
  const std::vector<std::array<const char*, 3>> cases{
      {"ABA/CBC", "BCA", "move 2 takes C, but a smaller letter was free: A, (1,1) to (1,3)"},
      {"A*/BA/.B", "AB",
       "move 1 takes A, but the route by way of (1,2) is blocked by a wall at (1,2), and the route "
       "by way of (2,1) is blocked by B at (2,1)"},
      {"ABBA", "IMPOSSIBLE", "it gave up while a move remained"},
      {"ABBA", "B", "ends after 1 move, while a move remains: A"},
      {"A*ABB", "B", "none of them can be removed"},
      {"AA", "AA", "move 2 takes A again"},
      {"AA", "Q", "takes Q, which is not on the board"},
      {"AA", "a", "move 1 is \"a\", which is no tile"}};
  for (const auto& [slashes, actual, why] : cases) {
    const Board board = board_of(slashes);
    EXPECT_THAT(name_mistake(board, right_answer(board), actual, judge_rules), HasSubstr(why));
  }
}

}  // namespace
}  // namespace shisen
