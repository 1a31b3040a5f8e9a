#include "generators/stages/shapes.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "board/answer.hpp"

namespace shisen {
namespace {

constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// Whether a cell is a wall.
using WallPattern = bool (*)(Cell, Size);

// Corridors with teeth on both sides, which make the most dead ends.
bool is_wall_of_fishbone(Cell cell, Size /*size*/) {
  return cell.row % 3 != 1 && (cell.col + cell.row / 3) % 2 == 1;
}

// One corridor that winds through every other row.
bool is_wall_of_snake(Cell cell, Size size) {
  const int gap = cell.row % 4 == 1 ? size.cols - 1 : 0;
  return cell.row % 2 == 1 && cell.col != gap;
}

// Rings round the middle, each with a door and a bar that make them one corridor.
bool is_wall_of_spiral(Cell cell, Size size) {
  const int ring =
      std::min({cell.row, cell.col, size.rows - 1 - cell.row, size.cols - 1 - cell.col});
  const bool is_at_the_turn = cell.col == ring && cell.row == ring + 1;
  return (ring % 2 == 1) != is_at_the_turn;
}

constexpr std::array<WallPattern, 9> wall_patterns{
    [](Cell cell, Size) { return (cell.row + cell.col) % 2 == 1; },          // A checkerboard.
    [](Cell cell, Size) { return cell.row % 2 == 1; },                       // Stripes across,
    [](Cell cell, Size) { return cell.col % 2 == 1; },                       // and down.
    [](Cell cell, Size) { return cell.col % 2 == 1 && cell.row > 0; },       // A comb.
    [](Cell cell, Size) { return cell.row % 2 == 1 && cell.col % 2 == 1; },  // Pillars.
    [](Cell cell, Size) { return cell.row % 2 == 1 || cell.col % 2 == 1; },  // Single cells.
    is_wall_of_fishbone,
    is_wall_of_snake,
    is_wall_of_spiral};

Board walled_like(WallPattern is_wall, Size size) {
  Board board = Board::filled(size, empty_cell);
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      if (is_wall({row, col}, size)) board[{row, col}] = wall_cell;
    }
  }
  return board;
}

Board with_pair(Board board, char letter, Cell one, Cell other) {
  board[one] = board[other] = letter;
  return board;
}

// A pair with these cells on its route. The partners of their tiles stand behind the pair, so a
// solution that takes the route for open can clear the board.
std::string crowded_row(const std::string& route) {
  const char pair = capitals[capitals.find_first_not_of(route)];
  std::string row = pair + route + pair;
  std::ranges::copy_if(std::string(route.rbegin(), route.rend()), std::back_inserter(row),
                       is_upper);
  return row;
}

// The same cells along the top and down the right side, with the corner at this index.
Board bent_at(std::string_view cells, int corner) {
  Board board = Board::filled({static_cast<int>(cells.size()) - corner, corner + 1}, wall_cell);
  for (int i = 0; i < std::ssize(cells); ++i) {
    board[{std::max(i - corner, 0), std::min(i, corner)}] = cells[i];
  }
  return board;
}

// Pairs of neighbours in a row.
Board with_run(Board board, Cell start, std::string_view letters) {
  for (int i = 0; i < 2 * std::ssize(letters); ++i)
    board[{start.row, start.col + i}] = letters[i / 2];
  return board;
}

constexpr std::string_view markers =
    "BAD BLOCK BLOCKED CLEAR DONE EMPTY END EOF ERROR EXIT FAIL FAILED FAILURE FALSE IMPOSSIBLE "
    "INF "
    "INVALID LOSE MAX MIN NIL NOPE NOT NULL OUT OVER QUIT SKIP STOP STUCK TRUE UNSOLVED VOID WIN "
    "WRONG YES ZERO ABC XYZ ZYX";

// An answer has no letter twice.
std::string_view up_to_a_repeat(std::string_view word) {
  std::size_t length = 0;
  while (length < word.size() && word.find(word[length]) == length) ++length;
  return word.substr(0, length);
}

// The runs of capitals, and any word that opens a string. An extra word costs only a few boards.
Strings words_of_source(std::string_view source) {
  constexpr std::size_t max_words = 200;
  Strings quoted;
  Strings others;
  const auto is_letter = [](char c) { return is_upper(c) || is_lower(c); };
  for (std::size_t at = 0; at < source.size();) {
    const std::string_view rest = source.substr(at);
    const std::string word(rest.begin(), std::ranges::find_if_not(rest, is_letter));
    const bool is_quoted = at > 0 && is_one_of(source[at - 1], "\"'");
    Strings& found = is_quoted ? quoted : others;
    const bool is_wanted = word.size() > 2 && (is_quoted || word == upper_cased(word));
    if (is_wanted && std::ranges::count(found, upper_cased(word)) == 0) {
      found.push_back(upper_cased(word));
    }
    at += std::max<std::size_t>(word.size(), 1);
  }
  quoted.insert(quoted.end(), others.begin(), others.end());
  quoted.resize(std::min(quoted.size(), max_words));
  return quoted;
}

// The word as a whole answer, as its start and as its end.
void add_spellings(std::set<std::string>& answers, std::string_view word) {
  const std::string whole(up_to_a_repeat(word));
  answers.insert(whole);
  const std::size_t other = capitals.find_first_not_of(whole);
  if (other != npos) answers.insert({whole + capitals[other], capitals[other] + whole});
}

}  // namespace

Board nested_in_order(std::string_view order) {
  return {{std::string(order.rbegin(), order.rend()).append(order)}};
}

std::vector<Board> deepest_boards() {
  constexpr int last = judge_side - 1;
  const Size size{judge_side, judge_side};
  const Board open = with_pair(Board::filled(size, empty_cell), 'A', {0, 0}, {last, last});
  // A search for a tile that is walled in visits every cell.
  Board walled_in = open;
  walled_in[{last - 1, last}] = walled_in[{last, last - 1}] = wall_cell;
  return {open, walled_in, flipped(mirrored(walled_in)),
          with_pair(walled_like(is_wall_of_snake, size), 'A', {0, 0}, {last - 1, 0})};
}

std::vector<Board> regular_walls(Size size) {
  const Cell last{size.rows - 1, size.cols - 1};
  const Cell beside = size.cols > 1 ? Cell{last.row, last.col - 1} : Cell{last.row - 1, 0};
  std::vector<Board> boards;
  for (const WallPattern pattern : wall_patterns) {
    const Board walls = walled_like(pattern, size);
    Board with_route = walls;
    with_route.rows[0].assign(size.cols, empty_cell);
    for (std::string& row : with_route.rows) row.back() = empty_cell;
    for (const Board& board :
         {with_pair(walls, 'A', beside, last), with_pair(walls, 'A', {0, 0}, last),
          with_pair(with_route, 'A', {0, 0}, last)}) {
      if (std::ranges::count(boards, board) == 0) boards.push_back(board);
    }
  }
  return boards;
}

std::vector<Board> crowded_routes() {
  constexpr int few_walls = 12;
  constexpr int most_walls = judge_side - 4;
  std::vector<Board> boards;
  for (int count = 1; count <= most_walls; ++count) {
    const std::string walls(count, wall_cell);
    boards.insert(boards.end(), {Board{{crowded_row(walls)}}, bent_at(crowded_row(walls), 0)});
    for (int letter = 0; letter < letter_count; ++letter) {
      const std::string route = walls + capitals[letter];
      // Long routes take turns along a row and down a column.
      const Board across{{crowded_row(route)}};
      if (count <= few_walls || (count + letter) % 2 == 0) boards.push_back(across);
      if (count <= few_walls || (count + letter) % 2 == 1) boards.push_back(transposed(across));
      if (count > few_walls) continue;
      // Round a corner, with the tile in the middle, and with a second tile.
      boards.insert(
          boards.end(),
          {bent_at(across.rows[0], 1 + letter % (count + 1)), Board{{crowded_row(route + walls)}},
           Board{{crowded_row(route + walls + capitals[(letter + count) % letter_count])}}});
    }
  }
  return boards;
}

std::vector<Board> look_alike_cells() {
  // For keys such as 31 * row + col and col % 64, and for digits joined, counted from 0 or from 1.
  constexpr std::array<std::pair<Cell, int>, 4> cells_and_rows{
      {{{2, 0}, 1}, {{2, 0}, 2}, {{11, 1}, 1}, {{10, 0}, 0}}};
  std::vector<Board> boards;
  for (const auto& [cell, row] : cells_and_rows) {
    const Board walls = Board::filled({cell.row + 2, judge_side}, wall_cell);
    const Cell above{cell.row - 1, cell.col};
    const Cell below{cell.row + 1, cell.col};
    // Z stands between the tiles of Y until the run has left; or A is free while the run stands.
    const Board blocked =
        with_pair(with_pair(walls, 'Y', above, below), 'Z', cell, {cell.row, cell.col + 1});
    Board open = with_pair(walls, 'A', above, below);
    open[cell] = empty_cell;
    for (const int col : {4, 52}) {
      boards.push_back(with_run(blocked, {row, col}, capitals.substr(0, 24)));
      boards.push_back(with_run(open, {row, col}, capitals.substr(1, 24)));
    }
  }
  return boards;
}

std::vector<Board> tiles_at_both_ends(Size size) {
  const int last = size.cols - 1;
  const int pairs = std::min(size.rows, letter_count);
  // One pair at the ends of each of the lowest rows; or pairs of neighbours down both sides.
  Board across = Board::filled(size, wall_cell);
  Board down = across;
  for (int i = 0; i < pairs; ++i) {
    const int row = size.rows - 1 - i;
    across.rows[row].assign(size.cols, empty_cell);
    across[{row, 0}] = across[{row, last}] = letter_at(i);
    if (i == pairs - 1 && i % 2 == 0) break;
    down[{row, 0}] = letter_at(i - i % 2);
    down[{row, last}] = letter_at(i - i % 2 + 1);
  }
  return {across, down};
}

std::vector<Board> spelling_boards(std::string_view source) {
  std::set<std::string> answers;
  for (const char first : capitals) {
    for (const char second : capitals) answers.emplace(up_to_a_repeat(std::string{first, second}));
  }
  for (std::size_t start = 0; start < impossible_text.size(); ++start) {
    for (std::size_t length = 2; start + length <= impossible_text.size(); ++length) {
      add_spellings(answers, impossible_text.substr(start, length));
    }
  }
  for (const std::string_view word : split(markers, ' ')) add_spellings(answers, word);
  for (const std::string& word : words_of_source(source)) add_spellings(answers, word);
  std::vector<Board> boards;
  boards.reserve(answers.size());
  for (const std::string& answer : answers) boards.push_back(nested_in_order(answer));
  return boards;
}

}  // namespace shisen
