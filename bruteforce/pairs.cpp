#include "bruteforce/pairs.hpp"

#include <bit>
#include <cstring>

namespace shisen {
namespace {

// Of the characters on a legal board, only letters have this bit.
constexpr char letter_bit = 0x40;
constexpr int cells_at_once = 16;

// For each of the cells, a bit that says whether it holds a tile.
unsigned tiles_among(const char* cells) {
  unsigned tiles = 0;
  for (int half = 0; half < 2; ++half) {
    std::uint64_t eight = 0;
    for (int i = 0; i < 8; ++i)
      eight |= std::uint64_t{static_cast<unsigned char>(cells[8 * half + i])} << 8 * i;
    tiles |= (eight / letter_bit & 0x0101010101010101) * 0x0102040810204080 >> 56 << 8 * half;
  }
  return tiles;
}

// For each character, its bit if it is a letter (bit 1 is A), and otherwise 0.
constexpr std::array<std::uint64_t, 128> letter_bits = [] {
  std::array<std::uint64_t, 128> bits{};
  for (int i = 0; i < letter_bit; ++i) bits[letter_bit + i] = std::uint64_t{1} << i;
  return bits;
}();

bool has_tile(std::string_view row) {
  using Cells [[gnu::vector_size(cells_at_once)]] = char;
  const auto cells_from = [&](std::size_t col) {
    Cells cells;
    std::memcpy(&cells, &row[col], sizeof cells);
    return cells;
  };
  Cells any = cells_from(row.size() - cells_at_once);
  for (std::size_t col = 0; col + cells_at_once < row.size(); col += cells_at_once)
    any |= cells_from(col);
  const auto [left, right] = std::bit_cast<std::array<std::uint64_t, 2>>(any & letter_bit);
  return (left | right) != 0;
}

}  // namespace

// Fills in the ends, and returns the bits of the letters.
std::uint64_t PairRoutes::find_tiles(const Rows& rows) {
  std::uint64_t seen = 0;
  // Noting a wall or an empty cell does no harm, and is quicker than testing for it.
  const auto note = [&](char content, std::uint64_t row, std::uint64_t col) {
    std::uint64_t& ends = ends_[slot_of(content)];
    ends = (ends << 32) + (row << 16) + col;
    seen |= letter_bits[slot_of(content)];
  };
  const auto [height, width] = size_of(rows);
  for (int row = 0; row < height; ++row) {
    const char* const cells = rows[row].data();
    int col = 0;
    if (width >= cells_at_once) {
      if (!has_tile(rows[row])) continue;
      for (; col + cells_at_once <= width; col += cells_at_once) {
        for (unsigned rest = tiles_among(cells + col); rest != 0; rest &= rest - 1) {
          const int found = col + std::countr_zero(rest);
          note(cells[found], row, found);
        }
      }
    }
    for (; col < width; ++col) note(cells[col], row, col);
  }
  return seen;
}

// Walks the four sides of the rectangle, cell by cell. If it is a line, both ways are that line.
inline Obstacles PairRoutes::walk_round(const Rows& rows, Move move) const {
  const auto [from, to] = move;
  const std::string* const top = &rows[from.row];
  const std::string* const bottom = &rows[to.row];
  PairSet over = 0;
  PairSet under = 0;
  const std::size_t right = std::max(from.col, to.col);
  for (std::size_t col = std::min(from.col, to.col); col <= right; ++col) {
    over |= bits_[slot_of((*top)[col])];
    under |= bits_[slot_of((*bottom)[col])];
  }
  for (const std::string* row = top + 1; row < bottom; ++row) {
    over |= bits_[slot_of((*row)[to.col])];
    under |= bits_[slot_of((*row)[from.col])];
  }
  return {over, under};
}

void PairRoutes::load(const Rows& rows, const Rules& rules) {
  if (rules.gravity) SupportedRules::refuse(rules, "a search over sets of pairs");
  std::size_t count = 0;
  bits_[wall_cell] = wall_bit;
  for (std::uint64_t rest = find_tiles(rows); rest != 0; rest &= rest - 1, ++count) {
    const char letter = static_cast<char>(letter_bit + std::countr_zero(rest));
    letters_[count] = letter;
    bits_[slot_of(letter)] = PairSet{1} << count;
  }
  count_ = static_cast<int>(count);

  has_two_bends_ = rules.bends == 2;
  if (has_two_bends_) {
    field_.load(rows, rules);
    on_field_ = all();
    return;
  }
  for (std::size_t pair = 0; pair < count; ++pair) {
    const auto [over, under] = walk_round(rows, move_of(pair));
    const PairSet own = PairSet{1} << pair;
    obstacles_[pair] = {over ^ own, under ^ own};
  }
  for (std::size_t pair = 0; rules.bends == 0 && pair < count; ++pair) {
    const auto [from, to] = move_of(pair);
    if (from.row != to.row && from.col != to.col) obstacles_[pair] = {wall_bit, wall_bit};
  }
}

// It takes one pair, and then a blocker for each way that is still open.
PairSet PairRoutes::stuck_part_of(PairSet stuck) const {
  if (has_two_bends_) return stuck;
  const auto lowest = [](PairSet set) { return set & -set; };
  PairSet chosen = lowest(stuck);
  for (PairSet done = 0; done != chosen;) {
    const PairSet next = lowest(chosen & ~done);
    done |= next;
    for (const PairSet way : obstacles_[std::countr_zero(next)]) {
      if ((way & (chosen | wall_bit)) == 0) chosen |= lowest(way & stuck);
    }
  }
  return chosen;
}

bool PairRoutes::connects_on_field(std::size_t pair, PairSet standing) {
  for (PairSet changed = on_field_ ^ standing; changed != 0; changed &= changed - 1) {
    const int other = std::countr_zero(changed);
    field_.put(move_of(other), (standing >> other & 1) != 0 ? letters_[other] : empty_cell);
  }
  on_field_ = standing;
  return field_.connects(move_of(pair));
}

}  // namespace shisen
