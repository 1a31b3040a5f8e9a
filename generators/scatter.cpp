#include "generators/scatter.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "board/cell.hpp"

namespace shisen {
namespace {

// So few cells that a byte can count them, which lets loops over them use vectors well.
constexpr std::size_t chunk_cells = 128;

int count_empty(std::span<const char> cells) {
  int count = 0;
  for (std::size_t first = 0; first < cells.size(); first += chunk_cells) {
    std::uint8_t in_chunk = 0;
    for (const char content : cells.subspan(first, std::min(chunk_cells, cells.size() - first))) {
      in_chunk += content == empty_cell ? 1 : 0;
    }
    count += in_chunk;
  }
  return count;
}

// Each empty cell becomes a wall with the chance `odds` in 256. Returns how many did.
int toss_walls(std::span<char> chunk, std::uint8_t odds, Random& random) {
  std::array<std::uint8_t, chunk_cells> tosses;
  for (std::size_t first = 0; first < chunk_cells; first += 8) {
    const std::uint64_t eight = random.next();
    for (std::size_t i = 0; i < 8; ++i)
      tosses[first + i] = static_cast<std::uint8_t>(eight >> 8 * i);
  }
  std::uint8_t count = 0;
  for (std::size_t i = 0; i < chunk.size(); ++i) {
    const std::uint8_t is_wall = (chunk[i] == empty_cell ? 1 : 0) & (tosses[i] < odds ? 1 : 0);
    chunk[i] = static_cast<char>(chunk[i] - is_wall * (empty_cell - wall_cell));
    count += is_wall;
  }
  return count;
}

void change_at_random(std::span<char> cells, int count, char from, char to, Random& random) {
  while (count > 0) {
    char& content = cells[random.below(std::ssize(cells))];
    const int fits = content == from ? 1 : 0;
    content = static_cast<char>(content + fits * (to - from));
    count -= fits;
  }
}

}  // namespace

// Selection sampling: each empty cell is a wall with the chance walls left / cells left. The draws
// go on to the end of the row in which the last wall falls.
void scatter_by_cell(std::span<char> cells, int width, int walls, Random& random) {
  int empty = walls == 0 ? 0 : count_empty(cells);
  Random draws = random;  // A copy stays in a register; writes to cells could alias the original.
  for (std::size_t first = 0; walls > 0 && first < cells.size(); first += width) {
    for (char& content : cells.subspan(first, width)) {
      const int is_open = content == empty_cell ? 1 : 0;
      const int is_wall = is_open & (draws.below(empty) < walls ? 1 : 0);
      content = static_cast<char>(content + is_wall * (wall_cell - empty_cell));
      empty -= is_open;
      walls -= is_wall;
    }
  }
  random = draws;
}

// Each cell first becomes a wall by chance. Then a few are added or removed, to get the exact
// number.
void scatter_in_bulk(std::span<char> cells, int walls, Random& random) {
  const int empty = walls == 0 ? 0 : count_empty(cells);
  if (walls == empty) {
    if (walls > 0)
      std::ranges::transform(cells, cells.begin(), [](char content) {
        return content == empty_cell ? wall_cell : content;
      });
    return;
  }
  const auto odds = static_cast<std::uint8_t>(256 * walls / empty);
  Random draws = random;
  for (std::size_t first = 0; first < cells.size(); first += chunk_cells) {
    walls -=
        toss_walls(cells.subspan(first, std::min(chunk_cells, cells.size() - first)), odds, draws);
  }
  change_at_random(cells, walls, empty_cell, wall_cell, draws);
  change_at_random(cells, -walls, wall_cell, empty_cell, draws);
  random = draws;
}

}  // namespace shisen
