// The single steps by which a board is shrunk.

#include "bruteforce/playback.hpp"
#include "crosscheck/shrinker.hpp"
#include "generators/stages/shapes.hpp"
#include "generators/transform.hpp"
#include "solver/tiles.hpp"

namespace shisen {
namespace {

std::uint64_t count_rows(const Board& board) { return board.size().rows; }
std::uint64_t count_cols(const Board& board) { return board.size().cols; }
std::uint64_t count_tile_pairs(const Board& board) { return count_pairs(board); }
std::uint64_t count_walls(const Board& board) { return count_cells(board, wall_cell); }

// A tile whose partner went with the rows goes too.
Board drop_rows(const Board& board, IndexRange rows) {
  Board result;
  for (std::size_t row = 0; row < board.rows.size(); ++row) {
    if (row < rows.first || row >= rows.end()) result.rows.push_back(board.rows[row]);
  }
  for (const std::vector<Cell>& cells : locate_tiles(result.rows)) {
    if (cells.size() % 2 != 0) result[cells.back()] = empty_cell;
  }
  return result;
}

Board drop_cols(const Board& board, IndexRange cols) {
  return transposed(drop_rows(transposed(board), cols));
}

template <char Replacement>
Board replace_pairs(const Board& board, IndexRange pairs) {
  Board result = board;
  const std::vector<Cell> cells = tile_cells(board.rows);
  for (auto tile = 2 * pairs.first; tile < 2 * pairs.end(); ++tile) {
    result[cells[tile]] = Replacement;
  }
  return result;
}

Board drop_walls(const Board& board, IndexRange walls) {
  Board result = board;
  std::uint64_t seen = 0;
  for (std::string& row : result.rows) {
    for (char& content : row) {
      if (content != wall_cell) continue;
      if (seen >= walls.first && seen < walls.end()) content = empty_cell;
      ++seen;
    }
  }
  return result;
}

// A tile goes up or to the left, by one cell or half the way, and changes places with what is
// there.
constexpr std::uint64_t moves_per_tile = 5;

std::uint64_t count_moves(const Board& board) { return 2 * moves_per_tile * count_pairs(board); }

Board move_tile(const Board& board, IndexRange move) {
  const Cell from = tile_cells(board.rows)[move.first / moves_per_tile];
  const auto [row, col] = from;
  const std::array<Cell, moves_per_tile> targets{
      {{row / 2, col}, {row, col / 2}, {row - 1, col}, {row, col - 1}, {row - 1, col - 1}}};
  const Cell to = targets[move.first % moves_per_tile];
  Board result = board;
  if (board.size().contains(to)) std::swap(result[from], result[to]);
  return result;
}

std::uint64_t count_one(const Board& /*board*/) { return 1; }

// To A, B, C and so on, in the same order.
Board close_up_letters(const Board& board, IndexRange /*unit*/) {
  Board result = board;
  int next = 0;
  for (const std::vector<Cell>& cells : locate_tiles(board.rows)) {
    for (const Cell cell : cells) result[cell] = letter_at(next);
    if (!cells.empty()) ++next;
  }
  return result;
}

Board unstretch(const Board& board, IndexRange /*unit*/) { return unstretched(board); }

// Many pairs often matter only by the order in which they can leave, and not by where they stand.
// These are the ways to pack that into one row or two, without an empty cell.
constexpr std::uint64_t packings = 5;

std::uint64_t count_packings(const Board& board) {
  return count_pairs(board) >= 4 ? 2 * packings : 0;
}

Board repack(const Board& board, IndexRange unit) {
  std::string order;
  std::string stuck;
  const Playback game = play_back(board, Answer::impossible(), {.copies = 4, .kinds = max_kinds});
  for (const Step& step : game.steps) order += step.letter;
  for (const StuckPair& pair : game.stuck) stuck += pair.letter;
  std::string neighbours;
  for (const char letter : order) neighbours.append(2, letter);
  // XYZXYZ in a row is impossible, and so is XY over YX.
  const std::string knot = stuck.size() == 1 ? stuck + wall_cell + stuck : stuck + stuck;
  const std::string nested = nested_in_order(order).rows[0];
  const std::string crossed = stuck.empty() ? "" : stuck.substr(1) + stuck[0];
  const std::array<Board, packings> packed{{{{neighbours + knot}},
                                            {{order + stuck, order + crossed}},
                                            {{nested + knot}},
                                            {{knot + nested}},
                                            {{knot + neighbours}}}};
  const Board& chosen = packed[unit.first % packings];
  return unit.first < packings ? chosen : transposed(chosen);
}

std::uint64_t count_renamings(const Board& board) { return count_tile_pairs(board) * max_kinds; }

Board rename_letter(const Board& board, IndexRange renaming) {
  const char letter = board[tile_cells(board.rows)[2 * (renaming.first / max_kinds)]];
  const char other = letter_at(static_cast<int>(renaming.first % max_kinds));
  return other < letter ? with_letters_swapped(board, letter, other) : board;
}

}  // namespace

Complexity complexity_of(const Board& board) {
  std::int64_t letters = 0;
  std::int64_t distance = 0;
  std::int64_t disorder = 0;
  for (const Cell cell : tile_cells(board.rows)) {
    letters += board[cell];
    distance += cell.row + cell.col;
    disorder += std::int64_t{'Z' - board[cell]} * (cell.row * board.size().cols + cell.col);
  }
  return {board.size().area(),
          count_pairs(board),
          count_cells(board, wall_cell),
          letters,
          distance,
          disorder};
}

std::span<const Reduction> reductions() {
  static constexpr std::array all{
      Reduction{count_packings, repack},
      Reduction{count_one, unstretch},
      Reduction{count_tile_pairs, replace_pairs<empty_cell>, true},
      Reduction{count_rows, drop_rows, true},
      Reduction{count_cols, drop_cols, true},
      Reduction{count_walls, drop_walls, true},
      Reduction{count_tile_pairs, replace_pairs<wall_cell>, true},
      Reduction{count_one, close_up_letters},
      Reduction{count_moves, move_tile},
      Reduction{count_renamings, rename_letter},
  };
  return all;
}

}  // namespace shisen
