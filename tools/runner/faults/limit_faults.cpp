// Mistakes that show only at the limits of size, letters or path length.

#include <algorithm>
#include <cstdlib>
#include <map>

#include "tools/runner/faults/parts.hpp"

namespace shisen::fault {
namespace {

// A solution that is right about the pairs that it notices.
AnswerFunction blind_to(bool (*is_missed)(const TilePair&)) {
  return [is_missed](const Rows& rows) {
    Game game(rows);
    std::erase_if(game.standing, is_missed);
    return game.play();
  };
}

bool is_z(const TilePair& pair) { return pair.letter == 'Z'; }
bool is_at_origin(const TilePair& pair) { return pair.first == Cell{0, 0}; }
bool is_in_last_row(const TilePair& pair) { return pair.second.row >= judge_side - 1; }
bool is_in_last_cell(const TilePair& pair) {
  return pair.second == Cell{judge_side - 1, judge_side - 1};
}

std::string letters_from_a(const Rows& rows) {
  Game game(rows);
  const int pairs = static_cast<int>(game.standing.size());
  std::erase_if(game.standing, [&](auto& pair) { return letter_index(pair.letter) >= pairs; });
  return game.play();
}

std::string short_buffer(const Rows& rows) { return Game(rows).play().substr(0, letter_count - 1); }

// Right in its order, but it gives up on a board that needs many sweeps.
std::string few_sweeps(const Rows& rows) {
  Game game(rows);
  for (int sweep = 0; sweep < letter_count - 1; ++sweep) game.sweep();
  return game.standing.empty() ? Game(rows).play() : game.answer();
}

std::string square_only(const Rows& rows) {
  const Size size = size_of(rows);
  if (size.cols > size.rows) throw std::out_of_range("row index past the last row");
  return Game(rows).play();
}

int steps_between(const TilePair& pair) {
  return pair.second.row - pair.first.row + std::abs(pair.second.col - pair.first.col);
}

PathRule no_longer_than(int steps) {
  return [steps](const Board& board, const TilePair& pair) {
    return steps_between(pair) <= steps && connects(board, pair);
  };
}

// The walls of a row are bits of one word, and those past its end are lost.
bool walls_in_a_word(const Board& board, const TilePair& pair) {
  return all_on_a_route(pair, [&](Cell cell) {
    return is_passable(board, pair, cell) || (cell.col >= 64 && board[cell] == wall_cell);
  });
}

bool last_column_open(const Board& board, const TilePair& pair) {
  return all_on_a_route(pair, [&](Cell cell) {
    return is_passable(board, pair, cell) || cell.col == judge_side - 1;
  });
}

// Tiles are kept in a map by a key, and a later tile with the same key takes an earlier one's
// place.
AnswerFunction keyed_by(std::string (*key_of)(Cell)) {
  return [key_of](const Rows& rows) {
    Game game(rows);
    std::map<std::string, Cell> last;
    for (const TilePair& pair : game.standing) {
      for (const Cell cell : {pair.first, pair.second}) {
        last[key_of(cell)] = std::max(last[key_of(cell)], cell);
      }
    }
    std::erase_if(game.standing, [&](const TilePair& pair) {
      return last[key_of(pair.first)] != pair.first || last[key_of(pair.second)] != pair.second;
    });
    return game.play();
  };
}

std::string times_99(Cell cell) { return std::to_string(cell.row * (judge_side - 1) + cell.col); }
std::string joined_digits(Cell cell) { return std::to_string(cell.row) + std::to_string(cell.col); }

// Each search marks cells with its number, kept in a byte. At 0, every cell looks visited.
std::string search_stamp_wraps(const Rows& rows) {
  std::uint8_t search = 0;
  return Game(rows).play([&](const Board& board, const TilePair& pair) {
    return ++search != 0 && connects(board, pair);
  });
}

// It queues every cell that it can reach with one bend, and has room for a little less than all.
bool small_queue(const Board& board, const TilePair& pair) {
  constexpr int room = 9990;
  return (board.size().area() <= room || count_cells(board, empty_cell) <= room) &&
         connects(board, pair);
}

}  // namespace

std::vector<Fault> limit_faults() {
  return {
      stateless("letters-from-a", "is wrong unless the letters run on from A", letters_from_a),
      stateless("no-z", "stops before the letter Z", blind_to(is_z)),
      stateless("origin-means-absent", "overlooks a pair that has a tile in the top left corner",
                blind_to(is_at_origin)),
      stateless("short-buffer", "loses the 26th letter of its answer", short_buffer),
      stateless("few-sweeps", "gives up on the longest chains of pairs", few_sweeps),
      stateless("swapped-sides", "uses the number of columns to index rows", square_only,
                FailureKind::crash),
      stateless("row-100", "does not see tiles in the 100th row", blind_to(is_in_last_row)),
      stateless("cell-10000", "does not see a tile in the last cell of a full-size board",
                blind_to(is_in_last_cell)),
      misjudging("column-100", "does not see obstacles in the 100th column", last_column_open),
      misjudging("walls-in-a-word", "misplaces the walls of rows with over 64 cells",
                 walls_in_a_word),
      misjudging("byte-length", "misses routes of over 127 steps", no_longer_than(127)),
      misjudging("longest-path", "is one step short of the longest path there is",
                 no_longer_than(2 * judge_side - 3)),
      stateless("key-times-99", "confuses the end of a row of 100 cells with the start of the next",
                keyed_by(times_99)),
      stateless("joined-digits",
                "confuses cells whose row and column, written together, have the same digits",
                keyed_by(joined_digits)),
      stateless("search-stamp-wraps", "goes wrong on boards that need very many path checks",
                search_stamp_wraps),
      misjudging("small-queue", "misses routes across a large open board", small_queue),
  };
}

}  // namespace shisen::fault
