// Positions and moves, for the searches that tell tiles of one letter apart.
#pragma once

#include <bitset>
#include <vector>

#include "bruteforce/field.hpp"

namespace shisen {

/// Which of a field's tiles have left. With four of a kind, the letters alone do not say.
using TilesGone = std::bitset<4 * std::size_t{letter_count}>;

/// Two tiles of one letter, whether or not they connect.
struct Candidate {
  char letter = 0;
  Move move;
  TilesGone tiles;
};

/// By letter, and then in reading order.
inline std::vector<Candidate> candidates_of(const Field& field) {
  const std::span<const Tile> tiles = field.tiles();
  std::vector<Candidate> all;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    for (std::size_t j = i + 1; j < tiles.size() && tiles[j].letter == tiles[i].letter; ++j) {
      all.push_back({tiles[i].letter, {tiles[i].cell, tiles[j].cell}, TilesGone().set(i).set(j)});
    }
  }
  return all;
}

/// Makes the move on the field if it is open in this position, calls `then` with the position that
/// follows, and undoes it.
template <typename Then>
void try_move(Field& field, const TilesGone& gone, const Candidate& candidate, const Then& then) {
  if ((gone & candidate.tiles).any() || !field.connects(candidate.move)) return;
  field.lift(candidate.move);
  then(gone | candidate.tiles);
  field.put(candidate.move, candidate.letter);
}

}  // namespace shisen
