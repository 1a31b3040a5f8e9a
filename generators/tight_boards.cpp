#include "generators/tight_boards.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace shisen {
namespace {

// Pascal's triangle, with zeros round it.
constexpr auto subsets = [] {
  std::array<std::array<std::uint64_t, max_pieces + 1>, max_pieces + 1> count{};
  for (int all = 0; all <= max_pieces; ++all) {
    count[all][0] = 1;
    for (int some = 1; some <= all; ++some) {
      count[all][some] = count[all - 1][some - 1] + count[all - 1][some];
    }
  }
  return count;
}();

// Takes the lowest digit off the number, and gives the subset that it stands for.
std::vector<int> take_subset(std::uint64_t& number, const std::vector<int>& all, int wanted) {
  const std::uint64_t choices = subsets[all.size()][wanted];
  std::uint64_t rank = number % choices;
  number /= choices;
  std::vector<int> chosen;
  for (std::size_t left = all.size(); wanted > 0; --left) {
    const std::uint64_t without_last = subsets[left - 1][wanted];
    if (rank < without_last) continue;
    rank -= without_last;
    chosen.push_back(all[left - 1]);
    --wanted;
  }
  return chosen;
}

Size size_around(std::span<const Cell> cells) {
  return {cells.back().row + 1, std::ranges::max(cells, {}, &Cell::col).col + 1};
}

}  // namespace

TightPatterns::TightPatterns(int pieces)
    : pieces_(pieces), ways_(slot_of(pieces, pieces, pieces) + 1) {
  for (int columns = 1; columns <= pieces; ++columns) {
    ways_[slot_of(columns, 0, 0)] = 1;
    for (int left = 1; left <= pieces; ++left) {
      for (int unused = 0; unused <= columns; ++unused) {
        for (const RowShape row : shapes_for(columns, unused, left)) {
          ways_[slot_of(columns, unused, left)] += ways_after(row, columns, unused, left);
        }
      }
    }
    size_ += ways_[slot_of(columns, columns, pieces)];
  }
}

std::size_t TightPatterns::slot_of(int columns, int unused, int pieces) {
  constexpr std::size_t side = max_pieces + 1;
  return (columns * side + unused) * side + pieces;
}

std::vector<TightPatterns::RowShape> TightPatterns::shapes_for(int columns, int unused,
                                                               int pieces) {
  std::vector<RowShape> shapes;
  for (int fresh = 0; fresh <= std::min(unused, pieces); ++fresh) {
    for (int used = 0; used <= std::min(columns - unused, pieces - fresh); ++used) {
      if (fresh + used > 0) shapes.push_back({fresh, used});
    }
  }
  return shapes;
}

// Of those that begin with such a row.
std::uint64_t TightPatterns::ways_after(RowShape row, int columns, int unused, int pieces) const {
  return subsets[unused][row.fresh] * subsets[columns - unused][row.used] *
         ways_[slot_of(columns, unused - row.fresh, pieces - row.fresh - row.used)];
}

std::vector<Cell> TightPatterns::at(std::uint64_t index) const {
  int columns = 1;
  for (; index >= ways_[slot_of(columns, columns, pieces_)]; ++columns) {
    index -= ways_[slot_of(columns, columns, pieces_)];
  }
  std::vector<int> unused(columns);
  std::iota(unused.begin(), unused.end(), 0);
  std::vector<int> used;
  std::vector<Cell> cells;
  for (int row = 0; std::ssize(cells) < pieces_; ++row) {
    const int pieces = pieces_ - static_cast<int>(cells.size());
    const auto unused_count = static_cast<int>(unused.size());
    RowShape chosen;
    for (const RowShape shape : shapes_for(columns, unused_count, pieces)) {
      chosen = shape;
      const std::uint64_t ways = ways_after(shape, columns, unused_count, pieces);
      if (index < ways) break;
      index -= ways;
    }
    for (const int col : take_subset(index, used, chosen.used)) cells.push_back({row, col});
    for (const int col : take_subset(index, unused, chosen.fresh)) {
      cells.push_back({row, col});
      used.push_back(col);
      std::erase(unused, col);
    }
  }
  std::ranges::sort(cells);
  return cells;
}

TightBoards::TightBoards(int pieces, const Space& space) {
  const int max_tiles =
      std::min(2 * space.max_pairs.value_or(pieces), space.rules.copies * space.rules.kinds);
  for (int count = 2; count <= pieces; ++count) {
    const bool needs_a_wall = count % 2 == 1 || count > max_tiles;
    if (needs_a_wall && !space.walls) continue;
    Space line = space;
    line.size = {1, count};
    line.empty_cells = false;
    levels_.push_back({size_, TightPatterns(count), Enumeration(line)});
    size_ += levels_.back().patterns.size() * levels_.back().lines.size();
  }
}

void TightBoards::load(std::uint64_t first, std::span<Board> boards) const {
  while (!boards.empty()) {
    const Level& level = *std::prev(std::ranges::upper_bound(levels_, first, {}, &Level::first));
    const std::uint64_t pattern = (first - level.first) / level.lines.size();
    const std::uint64_t first_line = (first - level.first) % level.lines.size();
    const std::size_t count =
        std::min<std::uint64_t>(boards.size(), level.lines.size() - first_line);
    thread_local std::vector<Board> lines;
    lines.resize(std::max(lines.size(), count));
    level.lines.load(first_line, std::span(lines).first(count), pattern);

    const std::vector<Cell> cells = level.patterns.at(pattern);
    const Size size = size_around(cells);
    for (std::size_t i = 0; i < count; ++i) {
      Board& board = boards[i];
      board.reshape(size);
      for (std::string& row : board.rows) std::ranges::fill(row, empty_cell);
      for (std::size_t piece = 0; piece < cells.size(); ++piece) {
        board[cells[piece]] = lines[i].rows[0][piece];
      }
    }
    first += count;
    boards = boards.subspan(count);
  }
}

}  // namespace shisen
