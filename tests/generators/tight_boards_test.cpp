#include "generators/tight_boards.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/hash.hpp"
#include "board/validate.hpp"
#include "generators/transform.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

std::vector<Board> all_of(int pieces, const Space& space = {}) {
  const TightBoards tight(pieces, space);
  std::vector<Board> boards(tight.size());
  tight.load(0, boards);
  return boards;
}

// With its letters renamed to A, B, C... in their own order.
Rows by_rank(Board board) {
  const std::string letters = letters_of(board);
  for (const Cell cell : tile_cells(board.rows)) {
    board[cell] = letter_at(static_cast<int>(letters.find(board[cell])));
  }
  return board.rows;
}

TEST(TightBoards, ThePatternsAreAsManyAsPublished) {
  std::vector<std::uint64_t> counts;
  for (int pieces = 2; pieces <= 7; ++pieces) counts.push_back(TightPatterns(pieces).size());
  EXPECT_THAT(counts, testing::ElementsAre(4, 24, 196, 2016, 24976, 361792));
}

TEST(TightBoards, GiveTheKnownCounts) {
  const std::vector<Strings> rows = table_rows("cases/pieces.tsv");
  ASSERT_EQ(rows.size(), 4U);
  for (const Strings& row : rows) {
    const std::vector<Board> boards = all_of(std::stoi(row[0]));
    EXPECT_EQ(boards.size(), std::stoul(row[1]));
    const auto is_solvable = [](const Board& board) { return right_answer(board).is_cleared(); };
    EXPECT_EQ(std::ranges::count_if(boards, is_solvable), std::stol(row[2]));
  }
}

TEST(TightBoards, EachIsLegalTightAndUnlikeTheOthers) {
  for (const Space& space :
       {Space{}, Space{.walls = false}, Space{.max_pairs = 1},
        Space{.max_pairs = 1, .walls = false}, Space{.rules = {.copies = 4, .kinds = 1}}}) {
    const std::vector<Board> boards = all_of(5, space);
    std::set<Rows> seen;
    for (const Board& board : boards) {
      ASSERT_FALSE(find_defect(board.rows, space.rules)) << board;
      ASSERT_EQ(unstretched(board), board);
      ASSERT_TRUE(space.walls || count_cells(board, wall_cell) == 0) << board;
      seen.insert(by_rank(board));
    }
    EXPECT_EQ(seen.size(), boards.size());
  }
}

TEST(TightBoards, AnyBoardWithSoFewPiecesIsAStretchedOne) {
  std::set<Rows> tight;
  for (const Board& board : all_of(5)) tight.insert(by_rank(board));
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    Board board = Board::filled({9, 7}, empty_cell);
    Random random(seed, 0);
    for (const char piece : std::string_view(seed % 2 == 0 ? "KKZZ*" : "QQ***")) {
      Cell cell = board.size().cell(random.below(63));
      while (board[cell] != empty_cell) cell = board.size().cell(random.below(63));
      board[cell] = piece;
    }
    EXPECT_TRUE(tight.contains(by_rank(unstretched(board)))) << board;
  }
}

TEST(TightBoards, ABoardDependsOnlyOnItsIndex) {
  const TightBoards tight(4, {});
  const std::vector<Board> together = all_of(4);
  Board alone;
  for (std::uint64_t index = 0; index < tight.size(); ++index) {
    tight.load(index, {&alone, 1});
    ASSERT_EQ(alone, together[index]) << index;
  }
}

// Checkpoints and shards rely on it.
TEST(TightBoards, TheOrderNeverChanges) {
  EXPECT_EQ(in_hex(hash_text(as_plain(all_of(5)))), "669d0036881aa06f");
}

TEST(TightBoards, TheMostPiecesCanBeIndexed) {
  const Space line{.size = {1, max_pieces}, .rules = {.copies = 4}, .empty_cells = false};
  const double largest =
      double(TightPatterns(max_pieces).size()) * double(Enumeration(line).size());
  EXPECT_LT(2 * largest, 0x1p63);
}

}  // namespace
}  // namespace shisen
