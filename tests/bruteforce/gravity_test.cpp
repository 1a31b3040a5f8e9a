#include <gmock/gmock.h>

#include "bruteforce/oracle.hpp"
#include "bruteforce/playback.hpp"
#include "solver/other_rules/clearing.hpp"
#include "solver/other_rules/game_state.hpp"
#include "solver/solver.hpp"
#include "tests/helpers/cases.hpp"
#include "tools/support/json.hpp"

namespace shisen {
namespace {

constexpr Rules falling{.gravity = true};

TEST(Gravity, TheOracleAndTheBeamGiveTheKnownAnswers) {
  const std::string text = read_file(tests_path("cases/gravity.jsonl"));
  const auto lines = split(trimmed(text), '\n');
  ASSERT_EQ(lines.size(), 100U);
  for (const std::string_view line : lines) {
    const Json known = Json::parse(line);
    const Board board{known["board"]};
    const Rules rules{known["bends"], known["ring"], known["copies"], letter_count, true};
    const Answer answer = right_answer(board, rules);
    EXPECT_EQ(answer.text(), known["answer"].get<std::string>()) << line;
    EXPECT_EQ(find_clearing(board.rows, rules).outcome, answer.outcome) << line;
  }
}

TEST(Gravity, TheFirstMoveIsMadeBeforeAnyFallAndWallsHoldTiles) {
  Field field(board_of("ABA/CC./.*./.B.").rows, falling);
  field.play({{1, 0}, {1, 1}});
  EXPECT_EQ(field.board(), board_of(".../.B./.*./ABA"));
  EXPECT_EQ(right_answer(board_of("A.A/.*."), falling), Answer::cleared("A"));
  EXPECT_EQ(right_answer(board_of("BBB*/...*/A*A*/B***"), {.copies = 4, .gravity = true}),
            Answer::impossible());
}

TEST(Gravity, BothPathCodesSeeTheSameMovesThroughAGame) {
  for (const Rules rules : {falling, Rules{2, true, 4, 52, true}}) {
    for (const Board& board : random_boards({"uniform", 3, {7, 9, 20}, rules}, 100)) {
      Field field(board.rows, rules);
      GameState game(board.rows, rules);
      for (Random random(0, 0); !game.moves().empty();) {
        ASSERT_EQ(game.moves(), open_moves(field)) << field.board();
        const Move move = game.moves()[random.below(std::ssize(game.moves()))];
        game.play(move);
        field.play(move);
      }
      ASSERT_TRUE(open_moves(field).empty()) << field.board();
    }
  }
}

TEST(Gravity, WhatNeedsRoutesToStayOpenRefusesIt) {
  const Board board = board_of("AA");
  EXPECT_FALSE(greedy_is_exact(falling));
  EXPECT_FALSE(find_solver("bitmask")->rules.include(falling));
  EXPECT_THROW(PairRoutes(board.rows, falling), Error);
  EXPECT_THROW(search_pairings(board.rows, falling, 1), Error);
  EXPECT_THROW(enumeration_source({.size = {2, 2}, .rules = falling}, Stretch{{9, 9}}), Error);
}

TEST(Gravity, PastItsBudgetTheBeamDoesNotGuess) {
  const Rows rows{"ABCDEFYZ", "ABCDEFZY"};
  const Clearing whole = find_clearing(rows, falling);
  ASSERT_EQ(whole.outcome, Outcome::impossible);
  for (std::uint64_t budget = 0; budget < whole.nodes; ++budget) {
    ASSERT_EQ(find_clearing(rows, falling, budget).outcome, Outcome::undecided) << budget;
  }
}

TEST(Gravity, FamiliesKeepTheirPromises) {
  for (const auto& [family, clears] :
       {std::pair("solvable", true), {"chain", true}, {"deadlock", false}}) {
    for (const Board& board : random_boards({family, 1, {}, falling}, 100)) {
      ASSERT_EQ(right_answer(board, falling).is_cleared(), clears) << family << board;
    }
  }
}

TEST(Kinds, TheOracleAndGreedyAgreeOnUpTo52Pairs) {
  int most_pairs = 0;
  for (const Rules rules : {Rules{.kinds = 52}, Rules{2, true, 2, 40}, Rules{.kinds = 3}}) {
    for (const Board& board : random_boards({"mix", 1, {}, rules}, 400)) {
      ASSERT_LT(letter_index(letters_of(board).back()), rules.kinds);
      ASSERT_EQ(Oracle().decide(board.rows, rules, Effort::thorough).answer,
                find_solver("greedy")->solve(board.rows, rules).answer)
          << board;
      most_pairs = std::max(most_pairs, count_pairs(board));
    }
  }
  EXPECT_EQ(most_pairs, 52);
}

}  // namespace
}  // namespace shisen
