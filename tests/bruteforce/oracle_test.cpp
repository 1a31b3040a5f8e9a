#include "bruteforce/oracle.hpp"

#include <gmock/gmock.h>

#include "bruteforce/plain_oracle.hpp"
#include "bruteforce/playback.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

// The rule itself, with no pruning: walk every ray, and turn at every empty cell.
bool naive_reaches(const Board& board, const Rules& rules, Cell from, Cell goal, int bends) {
  const int margin = rules.ring ? 1 : 0;
  const Size room{board.size().rows + 2 * margin, board.size().cols + 2 * margin};
  for (const Cell step : {Cell{0, 1}, Cell{0, -1}, Cell{1, 0}, Cell{-1, 0}}) {
    for (Cell at{from.row + step.row, from.col + step.col};
         room.contains({at.row + margin, at.col + margin});
         at = {at.row + step.row, at.col + step.col}) {
      if (at == goal) return true;
      if (board.size().contains(at) && board[at] != empty_cell) break;
      if (bends > 0 && naive_reaches(board, rules, at, goal, bends - 1)) return true;
    }
  }
  return false;
}

Board free_pairs_and_a_stuck_one(int free_pairs) {
  Board board = Board::filled({judge_side, judge_side}, empty_cell);
  for (int pair = 0; pair < free_pairs; ++pair) {
    board[{pair, 0}] = board[{pair, 99}] = letter_at(pair);
  }
  board[{99, 0}] = board[{99, 99}] = 'Z';
  board[{99, 50}] = wall_cell;
  return board;
}

TEST(Field, ConnectsAsTheNaiveWalkDoes) {
  for (const Rules rules : {Rules{0}, Rules{1}, Rules{1, true}, Rules{2}, Rules{2, true}}) {
    for (const Board& board : random_boards({.seed = 1, .options = {5, 6}}, 300)) {
      const Field field(board.rows, rules);
      for (std::size_t tile = 0; tile < field.tiles().size(); tile += 2) {
        const Move move{field.tiles()[tile].cell, field.tiles()[tile + 1].cell};
        const auto route = field.find_route(move);
        ASSERT_EQ(route.has_value(), naive_reaches(board, rules, move.from, move.to, rules.bends))
            << board << " " << describe(rules);
        if (!route) continue;
        EXPECT_FALSE(route->bends > 0 &&
                     naive_reaches(board, rules, move.from, move.to, route->bends - 1));
        for (const Cell cell : route->inner_cells()) ASSERT_EQ(field.at(cell), empty_cell);
      }
    }
  }
}

TEST(PairRoutes, ConnectAsTheNaiveWalkDoesWhicheverStand) {
  Random random(1, 0);
  for (const Rules rules : {Rules{0}, Rules{1}, Rules{1, true}, Rules{2}, Rules{2, true}}) {
    for (Board board : random_boards({.seed = 1, .options = {5, 11}}, 200)) {
      PairRoutes pairs(board.rows, rules);
      const std::vector<Cell> cells = tile_cells(board.rows);
      const PairSet standing = random.next() & pairs.all();
      for (std::size_t tile = 0; tile < cells.size(); ++tile) {
        if ((standing >> tile / 2 & 1) == 0) board[cells[tile]] = empty_cell;
      }
      for (int pair = 0; pair < pairs.count(); ++pair) {
        const Cell* ends = &cells[std::size_t{2} * pair];
        ASSERT_EQ(pairs.connects(pair, standing),
                  naive_reaches(board, rules, ends[0], ends[1], rules.bends))
            << board << " " << describe(rules);
      }
    }
  }
}

TEST(Oracle, GivesTheKnownAnswers) {
  for (const KnownBoard& known : known_boards()) {
    EXPECT_EQ(right_answer(known.board).text(), known.answer);
  }
}

TEST(Oracle, PlainAndRememberingSearchAgreeAndOnlyAnImpossibleBoardHasADeadEnd) {
  PairSearch search;
  int impossible = 0;
  for (const Board& board : random_boards({.seed = 2, .options = {.pairs = 7}}, 500)) {
    PairRoutes pairs(board.rows, judge_rules);
    const Answer plain = solve_plainly(board.rows, judge_rules).answer;
    Answer remembering;
    search.run(pairs, no_budget, remembering);
    ASSERT_EQ(remembering, plain) << board;
    ASSERT_EQ(search.first_dead_end() != 0, !plain.is_cleared()) << board;
    impossible += plain.is_cleared() ? 0 : 1;
  }
  EXPECT_GT(impossible, 100);
}

TEST(Oracle, ProofsAgreeWithAFullSearchOfLargerBoards) {
  Oracle proof_first({.node_budget = 0});
  Oracle searching({.proofs = false});
  int proofs = 0;
  for (const Board& board : random_boards({.seed = 3, .options = {.pairs = 12}}, 300)) {
    const OracleResult decided = proof_first.decide(board.rows);
    ASSERT_EQ(decided.answer, searching.decide(board.rows).answer) << board;
    proofs += decided.method == Method::proof ? 1 : 0;
  }
  EXPECT_GT(proofs, 50);
}

TEST(Oracle, SettlesTwentyFiveFreePairsAndAStuckOneByProof) {
  const OracleResult decided = Oracle().decide(free_pairs_and_a_stuck_one(25).rows);
  EXPECT_EQ(decided.answer, Answer::impossible());
  EXPECT_EQ(decided.method, Method::proof);
}

TEST(Oracle, SearchesEightPairsWhateverTheBudgetAndMoreWhenThorough) {
  EXPECT_EQ(Oracle({.node_budget = 0}).decide(free_pairs_and_a_stuck_one(7).rows).method,
            Method::search);
  const Rows larger = free_pairs_and_a_stuck_one(12).rows;
  EXPECT_EQ(Oracle().decide(larger).method, Method::proof);
  EXPECT_EQ(Oracle().decide(larger, judge_rules, Effort::thorough).method, Method::search);
}

TEST(Oracle, IsUndecidedPastItsBudgetWithoutProofs) {
  const OracleResult decided = Oracle({100, false}).decide(free_pairs_and_a_stuck_one(25).rows);
  EXPECT_EQ(decided.answer, Answer::undecided());
  EXPECT_EQ(decided.method, Method::none);
}

TEST(Playback, NamesWhatBlocksEachRoute) {
  const Playback playback = play_back(board_of("A*CC/BA../.B.."), Answer::cleared("BAC"));
  ASSERT_EQ(playback.steps.size(), 3U);
  EXPECT_EQ(playback.steps[1].route.points[1], (Cell{1, 0}));

  const Playback stuck = play_back(board_of("A*/*A"), Answer::impossible());
  ASSERT_EQ(stuck.stuck.size(), 1U);
  ASSERT_EQ(stuck.stuck[0].routes.size(), 2U);
  EXPECT_EQ(stuck.stuck[0].routes[1].blocker.cell, (Cell{1, 0}));
  EXPECT_THROW(play_back(board_of("ABBA"), Answer::cleared("AB")), std::logic_error);
}

}  // namespace
}  // namespace shisen
