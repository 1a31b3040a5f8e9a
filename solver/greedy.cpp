#include "solver/solver.hpp"

// Takes the smallest letter that can be removed and, of its pairs that connect, the first in
// reading order. With four tiles of a kind, that is not exact.

#include "solver/lanes.hpp"
#include "solver/tiles.hpp"

namespace shisen {
namespace {

// Removes the first two of the cells that connect.
bool take_pair(std::vector<Cell>& cells, Lanes& lanes, std::uint64_t& checks) {
  for (auto first = cells.begin(); first != cells.end(); ++first) {
    for (auto second = first + 1; second != cells.end(); ++second) {
      ++checks;
      if (!lanes.connects(*first, *second)) continue;
      lanes.set(*first, empty_cell);
      lanes.set(*second, empty_cell);
      cells.erase(second);
      cells.erase(first);
      return true;
    }
  }
  return false;
}

}  // namespace

Solved solve_greedily(const Rows& rows, const Rules& rules) {
  Lanes lanes(rows, rules);
  TilesByLetter tiles = locate_tiles(rows);
  std::string order;
  std::uint64_t checks = 0;
  for (int letter = 0; letter < letter_count;) {
    const bool taken = take_pair(tiles[letter], lanes, checks);
    if (taken) order += letter_at(letter);
    letter = taken ? 0 : letter + 1;
  }
  const bool cleared = std::ranges::all_of(tiles, [](const auto& cells) { return cells.empty(); });
  return {cleared ? Answer::cleared(std::move(order)) : Answer::impossible(), checks};
}

}  // namespace shisen
