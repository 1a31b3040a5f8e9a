#include "bruteforce/field.hpp"

#include <algorithm>
#include <cstring>

namespace shisen {

std::vector<Cell> Route::inner_cells() const {
  std::vector<Cell> cells;
  Cell at = points[0];
  for (const Cell next : waypoints().subspan(1)) {
    while (at != next) {
      at.row += std::clamp(next.row - at.row, -1, 1);
      at.col += std::clamp(next.col - at.col, -1, 1);
      cells.push_back(at);
    }
  }
  cells.pop_back();
  return cells;
}

void Field::load(const Rows& rows, const Rules& rules) {
  // No move changes the margin, so it is kept if the last board had the same size and rules.
  if (size_ != size_of(rows) || rules_ != rules) {
    fixed_or_falling_tiles.require(rules, "the oracle's path code");
    size_ = size_of(rows);
    rules_ = rules;
    stride_ = size_.cols + 2 * margin;
    cells_.assign(static_cast<std::size_t>(stride_) * (size_.rows + 2 * margin), wall_cell);
    for (int row = -1; rules.ring && row <= size_.rows; ++row) {
      std::fill_n(&cells_[offset_of({row, -1})], size_.cols + 2, empty_cell);
    }
  }
  for (int row = 0; row < size_.rows; ++row) {
    std::memcpy(&cells_[offset_of({row, 0})], rows[row].data(), size_.cols);
  }
  tiles_.clear();
  for (Cell cell; cell.row < size_.rows; cell = size_.after(cell)) {
    if (is_tile(at(cell))) tiles_.push_back({at(cell), cell});
  }
  std::ranges::sort(tiles_);
}

void Field::play(Move move) {
  lift(move);
  std::erase_if(tiles_, [&](Tile tile) { return tile.cell == move.from || tile.cell == move.to; });
  if (!rules_.gravity) return;
  std::ranges::sort(tiles_, std::greater(), &Tile::cell);
  for (Tile& tile : tiles_) {
    set(tile.cell, empty_cell);
    tile.cell = landing(tile.cell);
    set(tile.cell, tile.letter);
  }
  std::ranges::sort(tiles_);
}

Board Field::board() const {
  Board board;
  for (int row = 0; row < size_.rows; ++row) {
    board.rows.emplace_back(&cells_[offset_of({row, 0})], size_.cols);
  }
  return board;
}

std::optional<Cell> Field::first_of_two_bends(Move move) const {
  for (const Cell step : {Cell{-1, 0}, Cell{0, -1}, Cell{0, 1}, Cell{1, 0}}) {
    const auto after = [&](Cell cell) { return Cell{cell.row + step.row, cell.col + step.col}; };
    for (Cell bend = after(move.from); at(bend) == empty_cell; bend = after(bend)) {
      if (bend == move.to) break;
      const Cell second = step.row == 0 ? Cell{move.to.row, bend.col} : Cell{bend.row, move.to.col};
      if (second != bend && second != move.to && bends_at(bend, second, move.to)) return bend;
    }
  }
  return std::nullopt;
}

std::optional<Cell> Field::only_bend(Cell from, Cell to) const {
  if (from.row == to.row || from.col == to.col) return std::nullopt;
  for (const Cell bend : {Cell{from.row, to.col}, Cell{to.row, from.col}}) {
    if (bends_at(from, bend, to)) return bend;
  }
  return std::nullopt;
}

std::optional<Route> Field::find_route(Move move) const {
  const auto [from, to] = move;
  if (!connects(move)) return std::nullopt;
  if (sees(from, to)) return Route::straight(from, to);
  if (const auto bend = only_bend(from, to)) return Route::bent(from, *bend, to);
  const Cell first = first_of_two_bends(move).value_or(from);
  const Cell second = first.row == from.row ? Cell{to.row, first.col} : Cell{first.row, to.col};
  return Route{{from, first, second, to}, 2};
}

}  // namespace shisen
