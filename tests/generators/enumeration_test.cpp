#include "generators/enumeration.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/hash.hpp"
#include "board/validate.hpp"
#include "solver/tiles.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

// With the letters renamed to A, B, C...: by rank, or if `as_layout`, by first appearance.
Rows canonical(Board board, bool as_layout) {
  std::vector<std::vector<Cell>> kinds;
  std::ranges::copy_if(locate_tiles(board.rows), std::back_inserter(kinds),
                       [](auto& cells) { return !cells.empty(); });
  if (as_layout) std::ranges::sort(kinds);
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    for (const Cell cell : kinds[kind]) board[cell] = letter_at(static_cast<int>(kind));
  }
  return board.rows;
}

TEST(Enumeration, TheFormulaGivesTheCensus) {
  ASSERT_EQ(census().size(), 22U);
  for (const CensusRow& row : census()) {
    EXPECT_EQ(Enumeration({.size = row.size, .rules = row.rules}).size(), row.boards);
    if (row.layouts != 0) {
      EXPECT_EQ(Enumeration({.size = row.size, .layouts_only = true}).size(), row.layouts);
    }
  }
}

TEST(Enumeration, EveryIndexGivesAnotherLegalBoardOfTheSpace) {
  for (const Space& space :
       {Space{{2, 4}}, Space{{2, 4}, true}, Space{.size = {2, 4}, .rules = {.copies = 4}},
        Space{{4, 4}, false, 2, false}, Space{{1, 8}, true, 4, false, {.copies = 4}},
        Space{{9, 9}, false, 1, false}}) {
    const Enumeration all(space);
    std::set<Rows> seen;
    for (std::uint64_t index = 0; index < all.size(); ++index) {
      const Board board = all.at(index);
      ASSERT_FALSE(find_defect(board.rows, space.rules)) << board;
      ASSERT_LE(count_pairs(board), space.max_pairs.value_or(26));
      ASSERT_TRUE(space.walls || count_cells(board, wall_cell) == 0);
      seen.insert(canonical(board, space.layouts_only));
    }
    EXPECT_EQ(seen.size(), all.size());
  }
}

TEST(Enumeration, LettersRangeOverTheWholeAlphabet) {
  const Enumeration all({.size = {2, 3}});
  std::set<char> contents;
  for (std::uint64_t index = 0; index < all.size(); ++index) contents.insert(all.at(index)[{0, 0}]);
  EXPECT_EQ(contents.size(), 28U);
}

// Checkpoints and shard results refer to boards by index.
TEST(Enumeration, TheOrderNeverChanges) {
  std::uint64_t hash = hash_text("");
  for (const Space& space :
       {Space{{4, 5}}, Space{{4, 4}, true}, Space{.size = {4, 4}, .rules = {.copies = 4}}}) {
    const Enumeration all(space);
    for (std::uint64_t step = 0; step <= 100; ++step) {
      const Board board = all.at((all.size() - 1) / 100 * step);
      ASSERT_FALSE(find_defect(board.rows, space.rules));
      hash = hash_text(trimmed(as_plain(board)), hash);
    }
  }
  EXPECT_EQ(hash, 5959584852833582886U);
}

TEST(Enumeration, RefusesAnEmptySpaceAndOneTooLargeToIndex) {
  EXPECT_THROW(Enumeration({.size = {1, 1}}), std::invalid_argument);
  EXPECT_THROW(Enumeration({.size = {6, 6}}), std::invalid_argument);
  EXPECT_THROW(Enumeration({.size = {1000, 1000}}), std::invalid_argument);
}

}  // namespace
}  // namespace shisen
