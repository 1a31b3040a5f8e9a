#include "bruteforce/positions.hpp"

#include <algorithm>

namespace shisen {

Positions::Positions(Field& field) : field_(&field) {
  const std::span<const Tile> tiles = field.tiles();
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    cells_.push_back(tiles[i].cell);
    bottom_up_.push_back(i);
    for (std::size_t j = i + 1; j < tiles.size() && tiles[j].letter == tiles[i].letter; ++j) {
      candidates_.push_back({tiles[i].letter, i, j});
    }
  }
  std::ranges::sort(bottom_up_, std::greater(), [&](std::size_t i) { return tiles[i].cell; });
}

void Positions::show(const TilesGone& gone) {
  for (const Cell cell : cells_) field_->set(cell, empty_cell);
  // The first move is made on the board as it was given.
  const bool falls = field_->rules().gravity && gone.any();
  for (const std::size_t i : bottom_up_) {
    if (gone[i]) continue;
    const auto [letter, start] = field_->tiles()[i];
    cells_[i] = falls ? field_->landing(start) : start;
    field_->set(cells_[i], letter);
  }
}

}  // namespace shisen
