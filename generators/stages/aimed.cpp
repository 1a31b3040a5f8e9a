#include "generators/stages/aimed.hpp"

#include <algorithm>
#include <limits>

#include "generators/stages/shapes.hpp"
#include "generators/transform.hpp"

namespace shisen {
namespace {

using Boards = std::vector<Board>;

constexpr int last_line = judge_side - 1;
constexpr Size full_size{judge_side, judge_side};
constexpr std::string_view descending = "ZYXWVUTSRQPONMLKJIHGFEDCBA";

void add_both_ways(Boards& boards, const Board& board) {
  boards.push_back(board);
  boards.push_back(transposed(board));
}

// For a key that is the same for two cells. Both get a tile: of an open pair, of a blocked pair,
// and of two different pairs, whose other tiles stand in an extra row below.
void add_two_cells(Boards& boards, Cell first, Cell second) {
  const Size size{second.row + 1, std::max(first.col, second.col) + 1};
  Board open = Board::filled(size, empty_cell);
  open[first] = open[second] = 'A';
  add_both_ways(boards, open);
  Board blocked = Board::filled(size, wall_cell);
  blocked[first] = blocked[second] = 'A';
  add_both_ways(boards, blocked);
  if (first.col == second.col) return;
  Board two = open;
  two.rows.emplace_back(size.cols, empty_cell);
  two[{size.rows, first.col}] = 'A';
  two[second] = two[{size.rows, second.col}] = 'B';
  add_both_ways(boards, two);
}

// The order from Z to A forces the most searches. A few letters are swapped, so that it varies.
std::string irregular_order(Random& random) {
  std::string order(descending);
  for (int swaps = random.between(1, 6); swaps > 0; --swaps) {
    const int at = random.below(letter_count - 1);
    std::swap(order[at], order[std::min(at + random.between(1, 8), letter_count - 1)]);
  }
  return order;
}

// One tile of each pair stands in the open, and the other in a groove that they must leave in
// order. So every search that fails has the whole board to look through.
Board groove(std::string_view order, Size size, Random& random) {
  Board board = Board::filled(size, empty_cell);
  std::vector<int> cols;
  for (int col = letter_count; col < size.cols; ++col) cols.push_back(col);
  random.shuffle(cols);
  for (int i = 0; i < letter_count; ++i) {
    board[{size.rows - 2, i}] = wall_cell;
    board[{size.rows - 1, letter_count - 1 - i}] = order[i];
    board[{random.below(size.rows - 2), cols[i]}] = order[i];
  }
  return board;
}

void add_every_width(Boards& boards) {
  for (int cols = 2; cols <= judge_side; ++cols) {
    for (const int rows : {3, letter_count}) {
      for (const Board& board : tiles_at_both_ends({rows, cols})) add_both_ways(boards, board);
    }
    // An error that grows with a cell's index shows only in the last rows.
    boards.push_back(tiles_at_both_ends({judge_side, cols})[0]);
  }
}

// The small sizes come first, so that a failure is first seen on a small board.
void add_regular_walls(Boards& boards) {
  for (const int side : {5, 12, 25}) append(boards, regular_walls({side, side}));
  for (const int side : {1, 2, 3}) {
    append(boards, regular_walls({side, judge_side}));
    append(boards, regular_walls({judge_side, side}));
  }
  append(boards, regular_walls(full_size));
}

}  // namespace

std::vector<Board> tiles_at_every_distance() {
  Boards boards;
  for (int distance = 1; distance <= last_line; ++distance) {
    add_two_cells(boards, {0, 0}, {0, distance});
    add_two_cells(boards, {0, 0}, {1, distance});
    add_two_cells(boards, {0, distance}, {1, 0});
  }
  // For a key that joins row and column as text: (1, 11) and (11, 1) both give "111".
  for (const int base : {0, 1}) {
    for (int digit = 1; digit <= 3; ++digit) {
      add_two_cells(boards, {1 - base, 10 + digit - base}, {11 - base, digit - base});
    }
  }
  return boards;
}

std::vector<Board> obstacles_at_every_place() {
  Boards boards;
  for (int col = 1; col < last_line; ++col) {
    Board board = Board::filled({2, judge_side}, empty_cell);
    board[{0, 0}] = board[{0, last_line}] = 'A';
    board[{0, col}] = wall_cell;
    add_both_ways(boards, board);
    board[{0, col}] = board[{1, col}] = 'B';
    add_both_ways(boards, board);
  }
  return boards;
}

std::vector<Board> widest_boards() {
  Boards boards;
  for (const Cell start : {Cell{0, 0}, Cell{last_line / 2, last_line / 2}}) {
    Board board = Board::filled(full_size, empty_cell);
    board[start] = board[{last_line, last_line}] = 'Z';
    boards.push_back(start == Cell{} ? board : mirrored(board));
    board[{last_line - 1, last_line}] = board[{last_line, last_line - 1}] = wall_cell;
    boards.push_back(board);
    boards.push_back(flipped(mirrored(board)));
  }
  return boards;
}

Board forced_order(Random& random) {
  const std::string order = irregular_order(random);
  const int rows = random.between(3, 8);
  Board board = random.one_in(2)
                    ? groove(order, {rows, random.between(2 * letter_count, judge_side)}, random)
                    : stretched(nested_in_order(order), {rows - 2, judge_side}, random);
  if (random.one_in(2)) board = mirrored(board);
  if (random.one_in(2)) board = flipped(board);
  return random.one_in(2) ? transposed(board) : board;
}

Board most_searches(Random& random) { return groove(descending, full_size, random); }

AimedBoards::AimedBoards(std::uint64_t seed, std::string_view source,
                         const OutcomeFunction& outcome_of)
    : seed_(seed) {
  for (const char* family : {"near-miss@1", "solvable@1", "mix@1"}) {
    for (const int side : {3, 4}) {
      small_.emplace_back(StreamSpec{family, seed, {.rows = side, .cols = side}}, outcome_of);
    }
  }
  append(listed_, tiles_at_every_distance());
  append(listed_, obstacles_at_every_place());
  append(listed_, spelling_boards(source));
  append(listed_, crowded_routes());
  for (const Board& board : look_alike_cells()) add_both_ways(listed_, board);
  add_every_width(listed_);
  add_regular_walls(listed_);
  // No drawn board has this index.
  Random random(seed, std::numeric_limits<std::int64_t>::max());
  for (int i = 0; i < 300; ++i) listed_.push_back(forced_order(random));
  for (int i = 0; i < 200; ++i) add_both_ways(listed_, small_stretched({4, judge_side}, random));
  append(listed_, widest_boards());
  for (int i = 0; i < 16; ++i) listed_.push_back(small_stretched(full_size, random));
  const Board worst = most_searches(random);
  listed_.insert(listed_.end(),
                 {worst, flipped(worst), groove(irregular_order(random), full_size, random)});
}

Board AimedBoards::small_stretched(Size size, Random& random) const {
  const BoardStream& stream = small_[random.below(std::ssize(small_))];
  return stretched(stream.at(random.next()), size, random);
}

Board AimedBoards::drawn(std::uint64_t index) const {
  Random random(seed_, index);
  if (random.one_in(4)) return forced_order(random);
  if (random.one_in(16)) {
    const Size size{random.between(2, judge_side), random.between(2, judge_side)};
    const Boards boards = random.one_in(2) ? regular_walls(size) : tiles_at_both_ends(size);
    return boards[random.below(std::ssize(boards))];
  }
  const int rows = random.one_in(4) ? judge_side : random.between(4, 40);
  return small_stretched({rows, random.one_in(4) ? judge_side : random.between(4, 40)}, random);
}

std::string_view AimedBoards::load(std::uint64_t index, Board& board) const {
  board = index < listed_.size() ? listed_[index] : drawn(index);
  return "aimed";
}

std::vector<Board> boards_at_every_limit() {
  Boards boards;
  const std::string ascending(descending.rbegin(), descending.rend());
  for (const Board& board :
       {Board{{ascending, ascending}}, nested_in_order(descending), nested_in_order(ascending)}) {
    add_both_ways(boards, board);
  }
  add_two_cells(boards, {0, 0}, {0, last_line});
  add_two_cells(boards, {0, last_line}, {1, 0});
  append(boards, widest_boards());
  add_regular_walls(boards);
  // A tile in each corner, and the whole alphabet, all free.
  Board full = Board::filled(full_size, empty_cell);
  for (int i = 0; i < letter_count; ++i) {
    const int row = i * last_line / (letter_count - 1);
    full[{row, 0}] = full[{row, last_line}] = letter_at(i);
  }
  add_both_ways(boards, full);
  return boards;
}

}  // namespace shisen
