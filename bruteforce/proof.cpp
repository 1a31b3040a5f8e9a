#include "bruteforce/proof.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace shisen {

bool proves_impossible(Field& field, std::string_view letters) {
  const std::span<const Tile> tiles = field.tiles();
  const auto is_a_pair = [&](char letter) {
    return std::ranges::count(tiles, letter, &Tile::letter) == 2;
  };
  if (letters.empty() || !std::ranges::all_of(letters, is_a_pair)) return false;

  for (const Tile& tile : tiles) {
    if (!is_one_of(tile.letter, letters)) field.set(tile.cell, empty_cell);
  }
  const bool all_stuck = std::ranges::none_of(letters, [&](char letter) {
    const auto first = std::ranges::find(tiles, letter, &Tile::letter);
    return field.connects({first[0].cell, first[1].cell});
  });
  for (const Tile& tile : tiles) field.set(tile.cell, tile.letter);
  return all_stuck;
}

}  // namespace shisen
