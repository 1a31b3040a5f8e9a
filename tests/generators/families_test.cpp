#include <gmock/gmock.h>

#include <map>
#include <set>

#include "base/hash.hpp"
#include "board/validate.hpp"
#include "tests/helpers/cases.hpp"

namespace shisen {
namespace {

int count_solvable(const std::vector<Board>& boards) {
  return static_cast<int>(
      std::ranges::count_if(boards, [](auto& board) { return right_answer(board).is_cleared(); }));
}

// If one of these changes, published seeds and stored baselines do too: make a new version instead.
TEST(Families, ReleasedVersionsNeverChange) {
  const std::map<std::string, std::uint64_t> pinned{
      {"chain@1", 13878693293061198069U},   {"deadlock@1", 16485301013405356619U},
      {"dense@1", 7396945864375479491U},    {"edges@1", 18094916083706392193U},
      {"mix@1", 12624402335797321238U},     {"near-miss@1", 12110141667360632940U},
      {"solvable@1", 2368575805278404760U}, {"uniform@1", 14179317775878681327U},
      {"chain@2", 15524149672163550505U},   {"deadlock@2", 8469034836436928762U},
      {"dense@2", 12953218641060162183U},   {"edges@2", 2756237953199100360U},
      {"mix@2", 12390867912205143942U},     {"near-miss@2", 16275426093019434500U},
      {"solvable@2", 3065355572477661828U}, {"uniform@2", 7094840605162428499U},
  };
  std::map<std::string, std::uint64_t> found;
  for (const Family& family : families()) {
    std::uint64_t hash = hash_text("");
    for (const BoardOptions& options : {BoardOptions{}, BoardOptions{100, 100, 26}}) {
      for (const Board& board : random_boards({family.id(), 1, options}, options.rows ? 20 : 500)) {
        hash = hash_text(trimmed(as_plain(board)), hash);
      }
    }
    found[family.id()] = hash;
  }
  EXPECT_EQ(found, pinned);
}

TEST(Families, ANewVersionOfAMixOrOfItsPartLeavesTheOldOneAsItWas) {
  std::vector<Family> all(families().begin(), families().end());
  all.push_back({.name = "uniform", .version = 99, .build = find_family("solvable@1").build});
  all.push_back({.name = "mix", .version = 99, .parts = {{"uniform@99", 1}}});
  const OutcomeFunction outcome_of = [](const Board& board, const Rules&) {
    return right_answer(board).outcome;
  };
  const BoardStream before({"mix@1"}, outcome_of, all);
  const BoardStream latest({"mix"}, outcome_of, all);
  const std::vector<Board> released = random_boards({"mix@1"}, 100);
  for (std::size_t index = 0; index < released.size(); ++index) {
    EXPECT_EQ(before.at(index), released[index]);
    Board board;
    EXPECT_EQ(latest.load(index, board).id(), "uniform@99");
  }
}

TEST(Families, BuildLegalBoardsWithExactlyTheOptionsAsked) {
  for (const Family& family : families()) {
    for (const Board& board : random_boards({family.id(), 2}, 500)) {
      ASSERT_NO_THROW(validate(board.rows)) << board;
    }
    const double share = family.name == "dense" ? 1 : 0.25;
    for (const Board& board : random_boards({family.id(), 2, {9, 12, 10, share}}, 200)) {
      ASSERT_EQ(board.size(), (Size{9, 12}));
      ASSERT_EQ(count_pairs(board), 10) << family.name;
      ASSERT_EQ(count_cells(board, wall_cell), 88 * share) << family.name << " " << board;
    }
  }
}

TEST(Families, KeepTheWallShareWhenACrowdedBoardEndsWithFewerPairs) {
  for (const Size size : {Size{5, 6}, Size{16, 17}}) {
    for (const Board& board : random_boards({"mix", 2, {size.rows, size.cols, {}, 0.5}}, 1000)) {
      ASSERT_EQ(count_cells(board, wall_cell), size.area() / 2 - count_pairs(board)) << board;
    }
  }
}

TEST(Families, ABoardDependsOnlyOnItsIndex) {
  const std::vector<Board> boards = random_boards({.seed = 3}, 50);
  const BoardStream stream = open_stream({.seed = 3});
  for (std::size_t index = boards.size(); index-- > 0;) {
    EXPECT_EQ(stream.at(index), boards[index]);
  }
}

TEST(Families, NeighbouringSeedsShareNoBoards) {
  std::set<Rows> seen;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    for (const Board& board : random_boards({.seed = seed, .options = {10, 10, 5}}, 50)) {
      seen.insert(board.rows);
    }
  }
  EXPECT_EQ(seen.size(), 500U);
}

TEST(Families, TheMixIsBalanced) {
  for (const BoardOptions& options :
       {BoardOptions{}, BoardOptions{6, 6}, BoardOptions{100, 100}, BoardOptions{100, 100, 26}}) {
    EXPECT_THAT(count_solvable(random_boards({.options = options}, 500)),
                testing::AllOf(testing::Ge(150), testing::Le(350)));
  }
}

TEST(Families, SolvableAndDeadlockKeepTheirVerdicts) {
  for (const BoardOptions& options : {BoardOptions{}, BoardOptions{6, 6, 18},
                                      BoardOptions{1, 52, 26}, BoardOptions{.wall_share = 1}}) {
    EXPECT_EQ(count_solvable(random_boards({"solvable", 4, options}, 200)), 200);
    EXPECT_EQ(count_solvable(random_boards({"deadlock", 4, options}, 200)), 0);
  }
}

TEST(Families, AChainHasOneMoveAtATimeAgainstTheAlphabet) {
  for (const BoardOptions& options :
       {BoardOptions{}, BoardOptions{12, 12, 26}, BoardOptions{100, 100, 26}}) {
    for (const Board& board : random_boards({"chain", 5, options}, 60)) {
      const Answer answer = right_answer(board);
      ASSERT_TRUE(answer.is_cleared());
      // The smallest free letter is the largest left, so no other is ever free.
      ASSERT_TRUE(std::ranges::is_sorted(answer.order, std::greater())) << board;
    }
  }
}

TEST(Families, ANearMissIsOneCellFromTheOtherVerdict) {
  for (Board board : random_boards({"near-miss", 6, {6, 7}}, 200)) {
    const Outcome outcome = right_answer(board).outcome;
    bool flips = false;
    for (int position = 0; position < board.size().area(); ++position) {
      char& content = board[board.size().cell(position)];
      if (is_tile(content)) continue;
      content ^= empty_cell ^ wall_cell;
      flips = flips || right_answer(board).outcome != outcome;
      content ^= empty_cell ^ wall_cell;
    }
    ASSERT_TRUE(flips) << board;
  }
}

TEST(Families, DenseHasNoEmptyCell) {
  for (const Board& board : random_boards({"dense", 7}, 300)) {
    ASSERT_EQ(count_cells(board, empty_cell), 0);
  }
}

TEST(Families, EdgesReachesEveryExtreme) {
  const std::vector<Board> boards = random_boards({"edges", 8}, 100);
  const auto some = [&](auto holds) { return std::ranges::any_of(boards, holds); };
  EXPECT_TRUE(some([](auto& board) { return board.size() == Size{1, 100}; }));
  EXPECT_TRUE(some([](auto& board) { return board.size() == Size{100, 1}; }));
  EXPECT_TRUE(some([](auto& board) {
    return board.size() == Size{100, 100} && count_pairs(board) == 26 && is_tile(board[{99, 99}]);
  }));
}

TEST(Families, OptionsThatCannotBeMetAreRefused) {
  for (const StreamSpec& spec :
       {StreamSpec{"mix", 0, {1, 1}}, StreamSpec{"mix", 0, {2, 2, 3}},
        StreamSpec{"mix", 0, {.pairs = 27}}, StreamSpec{"deadlock", 0, {1, 2}},
        StreamSpec{"dense", 0, {9, 9, 2, 0.5}}, StreamSpec{"chain", 0, {2, 2, 2}},
        StreamSpec{"chain@0"}}) {
    EXPECT_THROW(open_stream(spec), std::invalid_argument) << spec.family;
  }
}

}  // namespace
}  // namespace shisen
