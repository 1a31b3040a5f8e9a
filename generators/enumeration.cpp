#include "generators/enumeration.hpp"

#include <boost/container/small_vector.hpp>
#include <boost/multiprecision/cpp_int.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include "base/text.hpp"
#include "generators/random.hpp"

namespace shisen {
namespace {

using BigCount = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                               boost::multiprecision::et_off>;

constexpr std::uint64_t max_boards = std::numeric_limits<std::int64_t>::max();
// 34 tiles have more pairings than an index can count, so no space that can be indexed has so many.
constexpr int tile_limit = 36;

// The letter of each kind, then a wall or not for each cell that may be one, then what all other
// cells hold.
using Contents = std::array<char, tile_limit + 64>;

// n × (n - 1) × ..., with `count` factors.
BigCount falling(int n, int count) {
  BigCount product = 1;
  for (int i = 0; i < count; ++i) product *= n - i;
  return product;
}

BigCount factorial(int n) { return falling(n, n); }

// The ways to part tiles into unnamed groups.
BigCount count_groupings(int twos, int fours) {
  return factorial(2 * twos + 4 * fours) /
         (pow(BigCount(2), twos) * pow(BigCount(24), fours) * factorial(twos) * factorial(fours));
}

std::string formatted(const BigCount& count) {
  const unsigned dropped = std::max<unsigned>(msb(count), 128) - 128;
  if (dropped == 0) return with_commas(count.str());
  const double digits =
      std::log10(BigCount(count >> dropped).convert_to<double>()) + dropped * std::log10(2);
  return fmt::format("about {:.1f}e{}", std::pow(10, digits - std::floor(digits)),
                     std::int64_t(digits));
}

std::uint64_t take_digit(std::uint64_t& number, std::uint64_t radix) {
  const std::uint64_t digit = number % radix;
  number /= radix;
  return digit;
}

// Removes the n-th lowest bit of a set, and returns where it was.
int take_bit(std::uint64_t& set, std::uint64_t n) {
  std::uint64_t rest = set;
  for (; n > 0; --n) rest &= rest - 1;
  set ^= rest & -rest;
  return std::countr_zero(rest);
}

// Floyd's sampling, on bits.
std::uint64_t draw_alphabet(int count, int kinds, Random& random) {
  std::uint64_t letters = 0;
  for (int last = kinds - count; last < kinds; ++last) {
    const int drawn = random.between(0, last);
    letters |= std::uint64_t{1} << ((letters >> drawn & 1) != 0 ? last : drawn);
  }
  return letters;
}

// Throws Error if there is no board, or too many.
std::uint64_t indexable(const BigCount& total, const Space& space) {
  const std::string name = describe(space.size);
  if (total == 0) throw Error("a " + name + " board has no room for a pair");
  if (total > max_boards) {
    throw Error(fmt::format("{} has {} {}, past the limit of 2^63 - 1 that can be indexed", name,
                            formatted(total), space.layouts_only ? "layouts" : "boards"),
                Topic::space);
  }
  return static_cast<std::uint64_t>(total);
}

}  // namespace

Enumeration::Enumeration(const Space& space) : space_(space) {
  fixed_or_falling_tiles.require(space.rules, "enumeration");
  const int cells = space.size.area();
  const int tiles_allowed = std::min(cells, 2 * space.max_pairs.value_or(2 * space.rules.kinds));
  BigCount total = 0;
  for (int kinds = 1; kinds <= space.rules.kinds; ++kinds) {
    for (int fours = 0; fours <= (space.rules.copies == 4 ? kinds : 0); ++fours) {
      Stratum stratum{.twos = kinds - fours,
                      .fours = fours,
                      .first = static_cast<std::uint64_t>(total & max_boards)};
      const int tiles = stratum.tiles();
      if (tiles > tiles_allowed) break;
      if (tiles < cells && !space.walls && !space.empty_cells) continue;
      const BigCount groupings = count_groupings(stratum.twos, fours);
      const BigCount rankings = space.layouts_only ? BigCount(1) : factorial(kinds);
      stratum.wall_bits = space.walls && space.empty_cells ? cells - tiles : 0;
      total += (falling(cells, tiles) / factorial(tiles) * groupings * rankings)
               << stratum.wall_bits;
      if (total > max_boards) continue;
      stratum.groupings = static_cast<std::uint64_t>(groupings);
      stratum.rankings = static_cast<std::uint64_t>(rankings);
      max_tiles_ = std::max(max_tiles_, tiles);
      strata_.push_back(stratum);
    }
  }
  size_ = indexable(total, space);
  fill_tables();
}

void Enumeration::fill_tables() {
  // Some entries may overflow, but no index uses those.
  const std::size_t width = max_tiles_ + 1;
  binomials_.assign((space_.size.area() + 1) * width, 0);
  for (std::size_t at = 0; at < binomials_.size(); ++at) {
    if (at % width == 0) {
      binomials_[at] = 1;
    } else if (at > width) {
      binomials_[at] = binomials_[at - width] + binomials_[at - width - 1];
    }
  }
  groupings_.assign(tile_limit, std::vector<std::uint64_t>(tile_limit, 1));
  for (const Stratum& stratum : strata_) {
    groupings_[stratum.twos][stratum.fours] = stratum.groupings;
  }
}

// Numbers the kind of each tile. The first tile without one takes one partner, or three, from those
// after it.
void Enumeration::group_tiles(const Stratum& stratum, std::uint64_t grouping,
                              std::uint8_t* kinds) const {
  std::uint64_t open = (std::uint64_t{1} << stratum.tiles()) - 1;
  std::uint8_t kind = 0;
  for (int twos = stratum.twos, fours = stratum.fours; open != 0; ++kind) {
    kinds[take_bit(open, 0)] = kind;
    int others = 2 * twos + 4 * fours - 1;
    const std::uint64_t as_two = twos == 0 ? 0 : others * groupings_[twos - 1][fours];
    if (grouping < as_two) {
      kinds[take_bit(open, take_digit(grouping, others))] = kind;
      --twos;
      continue;
    }
    grouping -= as_two;
    std::uint64_t partners = take_digit(grouping, choose(others, 3));
    for (int wanted = 3; wanted > 0; --wanted) {
      while (choose(--others, wanted) > partners) {
      }
      partners -= choose(others, wanted);
      kinds[take_bit(open, others)] = kind;
    }
    --fours;
  }
}

// Says for each cell which slot of the Contents it shows.
void Enumeration::place(const Stratum& stratum, std::uint64_t number,
                        std::span<std::uint8_t> slots) const {
  std::array<std::uint8_t, tile_limit> kinds{};
  group_tiles(stratum, take_digit(number, stratum.groupings), kinds.data());
  // What is left ranks the cells of the tiles, in the combinatorial number system.
  int cells_left = space_.size.area();
  int tiles_left = stratum.tiles();
  int others = 0;
  for (std::uint8_t& slot : slots) {
    const std::uint64_t without = choose(--cells_left, tiles_left);
    if (number >= without) {
      number -= without;
      slot = kinds[--tiles_left];
    } else {
      slot = stratum.kinds() + std::min(others++, stratum.wall_bits);
    }
  }
}

void Enumeration::load(std::uint64_t first, std::span<Board> boards,
                       std::uint64_t letter_seed) const {
  boost::container::small_vector<std::uint8_t, 64> slots(space_.size.area());
  Contents contents;
  const Stratum* stratum = nullptr;
  std::uint64_t placement_start = 0;
  std::uint64_t placement_end = 0;
  for (std::uint64_t index = first; Board & board : boards) {
    if (index >= placement_end) {
      stratum = &*std::prev(std::ranges::upper_bound(strata_, index, {}, &Stratum::first));
      const std::uint64_t with_one_placement = stratum->rankings << stratum->wall_bits;
      std::uint64_t number = index - stratum->first;
      placement_start = index - take_digit(number, with_one_placement);
      placement_end = placement_start + with_one_placement;
      place(*stratum, number, {slots.data(), slots.size()});
    }
    const int kinds = stratum->kinds();
    std::uint64_t digits = index - placement_start;
    for (int i = 0; i < stratum->wall_bits; ++i, digits >>= 1) {
      contents[kinds + i] = (digits & 1) != 0 ? wall_cell : empty_cell;
    }
    contents[kinds + stratum->wall_bits] = space_.empty_cells ? empty_cell : wall_cell;

    Random random(letter_seed, index++);
    std::uint64_t alphabet = draw_alphabet(kinds, space_.rules.kinds, random);
    for (int left = kinds; left > 0; --left) {
      const std::uint64_t rank =
          space_.layouts_only ? random.below(left) : take_digit(digits, left);
      contents[kinds - left] = letter_at(take_bit(alphabet, rank));
    }

    board.reshape(space_.size);
    const std::uint8_t* slot = slots.data();
    for (std::string& row : board.rows) {
      for (char& content : row) content = contents[*slot++];
    }
  }
}

Board Enumeration::at(std::uint64_t index) const {
  Board board;
  load(index, board);
  return board;
}

}  // namespace shisen
