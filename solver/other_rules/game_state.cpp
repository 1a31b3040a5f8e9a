#include "solver/other_rules/game_state.hpp"

#include <algorithm>
#include <tuple>

#include "solver/tiles.hpp"

namespace shisen {

GameState::GameState(const Rows& rows, const Rules& rules)
    : rules_(rules), height_(size_of(rows).rows), lanes_(rows, rules) {
  for (const std::vector<Cell>& cells : locate_tiles(rows)) {
    for (const Cell cell : cells) {
      tiles_.push_back({cell, lanes_.at(cell), static_cast<std::uint8_t>(tiles_.size())});
    }
  }
}

std::vector<Move> GameState::moves() const {
  std::vector<Move> all;
  find_move([&](Move move) {
    all.push_back(move);
    return false;
  });
  return all;
}

bool GameState::finishes_kind(Move move) {
  const char letter = letter_of(move);
  const auto kind = std::ranges::equal_range(tiles_, letter, {}, &Tile::letter);
  if (kind.size() == 2) return true;
  std::vector<Cell> others;
  for (const Tile& tile : kind) {
    if (tile.cell != move.from && tile.cell != move.to) others.push_back(tile.cell);
  }
  for (const Cell cell : {move.from, move.to}) lanes_.set(cell, empty_cell);
  const bool connects = lanes_.connects(others[0], others[1]);
  for (const Cell cell : {move.from, move.to}) lanes_.set(cell, letter);
  return connects;
}

void GameState::play(Move move) {
  for (const Cell cell : {move.from, move.to}) {
    const auto tile = std::ranges::find(tiles_, cell, &Tile::cell);
    gone_.set(tile->id);
    tiles_.erase(tile);
    lanes_.set(cell, empty_cell);
  }
  if (rules_.gravity) let_tiles_fall();
}

// Each tile falls by as many cells as are empty between it and the floor or a wall.
void GameState::let_tiles_fall() {
  std::array<int, 4 * std::size_t{max_kinds}> drops;
  for (const Tile& tile : tiles_) {
    int& drop = drops[tile.id] = 0;
    for (Cell below = tile.cell; ++below.row < height_ && lanes_.at(below) != wall_cell;) {
      drop += lanes_.at(below) == empty_cell ? 1 : 0;
    }
  }
  for (const Tile& tile : tiles_) lanes_.set(tile.cell, empty_cell);
  const auto precedes = [](const Tile& a, const Tile& b) {
    return std::tie(a.letter, a.cell) < std::tie(b.letter, b.cell);
  };
  for (auto tile = tiles_.begin(); tile != tiles_.end(); ++tile) {
    tile->cell.row += drops[tile->id];
    lanes_.set(tile->cell, tile->letter);
    // Only tiles of one kind change places, so one insertion step keeps the order.
    for (auto at = tile; at != tiles_.begin() && precedes(*at, at[-1]); --at)
      std::swap(*at, at[-1]);
  }
}

}  // namespace shisen
