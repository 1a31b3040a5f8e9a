#include "bruteforce/field.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace shisen {
namespace {

// Calls `found` with the column of each tile. Of the characters on a legal board only letters have
// the bit 0x40, so eight cells are tested at once.
template <typename Found>
void for_each_tile(std::string_view row, const Found& found) {
  const std::size_t in_words = std::endian::native == std::endian::little ? row.size() / 8 * 8 : 0;
  for (std::size_t col = 0; col < in_words; col += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &row[col], sizeof eight);
    for (eight &= 0x4040404040404040; eight != 0; eight &= eight - 1) {
      found(col + std::countr_zero(eight) / 8);
    }
  }
  for (std::size_t col = in_words; col < row.size(); ++col) {
    if (is_tile(row[col])) found(col);
  }
}

}  // namespace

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
  // No move changes the margin, so it stands from the board before if that was of the same kind.
  if (size_ != size_of(rows) || rules_ != rules) {
    any_bends_and_copies.require(rules, "the oracle's path code");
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
  collect_tiles(rows);
}

// A counting sort, which keeps the tiles of a letter in reading order.
void Field::collect_tiles(const Rows& rows) {
  std::array<std::uint8_t, letter_count> slot{};
  in_reading_order_.clear();
  for (int row = 0; row < size_.rows; ++row) {
    for_each_tile(rows[row], [&](std::size_t col) {
      in_reading_order_.push_back({rows[row][col], {row, static_cast<int>(col)}});
      ++slot[letter_index(rows[row][col])];
    });
  }
  std::uint8_t before = 0;
  for (std::uint8_t& count : slot) count = std::exchange(before, before + count);
  tiles_.resize(in_reading_order_.size());
  for (const Tile& tile : in_reading_order_) tiles_[slot[letter_index(tile.letter)]++] = tile;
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
