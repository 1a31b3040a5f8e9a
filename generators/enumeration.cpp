#include "generators/enumeration.hpp"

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
// 34 tiles can be paired in more ways than that, so no space that can be indexed has so many.
constexpr int tile_limit = 36;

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
std::uint64_t draw_letters(int count, Random& random) {
  std::uint64_t letters = 0;
  for (int last = letter_count - count; last < letter_count; ++last) {
    const int drawn = random.between(0, last);
    letters |= std::uint64_t{1} << ((letters >> drawn & 1) != 0 ? last : drawn);
  }
  return letters;
}

}  // namespace

Enumeration::Enumeration(const Space& space) : space_(space) {
  any_bends_and_copies.require(space.rules, "enumeration");
  const int cells = space.size.area();
  const int tiles_allowed = std::min(cells, 2 * space.max_pairs.value_or(2 * letter_count));
  BigCount total = 0;
  for (int kinds = 1; kinds <= letter_count; ++kinds) {
    for (int fours = 0; fours <= (space.rules.copies == 4 ? kinds : 0); ++fours) {
      Stratum stratum{.twos = kinds - fours,
                      .fours = fours,
                      .first = static_cast<std::uint64_t>(total & max_boards)};
      const int tiles = stratum.tiles();
      if (tiles > tiles_allowed) break;
      const BigCount groupings = count_groupings(stratum.twos, fours);
      const BigCount rankings = space.layouts_only ? BigCount(1) : factorial(kinds);
      stratum.wall_bits = space.walls ? cells - tiles : 0;
      total += (falling(cells, tiles) / factorial(tiles) * groupings * rankings)
               << stratum.wall_bits;
      if (total > max_boards) continue;
      stratum.groupings = static_cast<std::uint64_t>(groupings);
      stratum.rankings = static_cast<std::uint64_t>(rankings);
      max_tiles_ = std::max(max_tiles_, tiles);
      strata_.push_back(stratum);
    }
  }
  const std::string name = describe(space.size);
  if (total == 0) throw Error("a " + name + " board has no room for a pair");
  if (total > max_boards) {
    throw Error(fmt::format("{} has {} {}, past the limit of 2^63 - 1 that can be indexed", name,
                            formatted(total), space.layouts_only ? "layouts" : "boards"),
                "space");
  }
  size_ = static_cast<std::uint64_t>(total);
  fill_tables();
}

void Enumeration::fill_tables() {
  // Entries that no index reaches may wrap round, and do no harm.
  const std::size_t width = max_tiles_ + 1;
  binomials_.assign((space_.size.area() + 1) * width, 0);
  for (std::size_t at = 0; at < binomials_.size(); ++at) {
    if (at % width == 0) {
      binomials_[at] = 1;
    } else if (at > width) {
      binomials_[at] = binomials_[at - width] + binomials_[at - width - 1];
    }
  }
  groupings_.assign(letter_count + 1, std::vector<std::uint64_t>(letter_count + 1, 1));
  for (const Stratum& stratum : strata_) {
    groupings_[stratum.twos][stratum.fours] = stratum.groupings;
  }
}

// The first tile without a letter takes one partner, or three, from those after it.
void Enumeration::lay_tiles(const Stratum& stratum, std::uint64_t grouping, const char* letters,
                            char* tiles) const {
  std::uint64_t open = (std::uint64_t{1} << stratum.tiles()) - 1;
  for (int twos = stratum.twos, fours = stratum.fours; open != 0; ++letters) {
    tiles[take_bit(open, 0)] = *letters;
    int others = 2 * twos + 4 * fours - 1;
    const std::uint64_t as_two = twos == 0 ? 0 : others * groupings_[twos - 1][fours];
    if (grouping < as_two) {
      tiles[take_bit(open, take_digit(grouping, others))] = *letters;
      --twos;
      continue;
    }
    grouping -= as_two;
    std::uint64_t partners = take_digit(grouping, choose(others, 3));
    for (int wanted = 3; wanted > 0; --wanted) {
      while (choose(--others, wanted) > partners) {
      }
      partners -= choose(others, wanted);
      tiles[take_bit(open, others)] = *letters;
    }
    --fours;
  }
}

void Enumeration::load(std::uint64_t index, Board& board) const {
  const Stratum& stratum =
      *std::prev(std::ranges::upper_bound(strata_, index, {}, &Stratum::first));
  std::uint64_t digits = index - stratum.first;
  std::uint64_t walls = digits & ((std::uint64_t{1} << stratum.wall_bits) - 1);
  digits >>= stratum.wall_bits;

  Random random(0, index);
  std::uint64_t alphabet = draw_letters(stratum.kinds(), random);
  std::uint64_t ranking = take_digit(digits, stratum.rankings);
  std::array<char, letter_count> letters{};
  for (int kind = 0, left = stratum.kinds(); left > 0; ++kind, --left) {
    const std::uint64_t rank = space_.layouts_only ? random.below(left) : take_digit(ranking, left);
    letters[kind] = letter_at(take_bit(alphabet, rank));
  }
  std::array<char, tile_limit> tiles{};
  lay_tiles(stratum, take_digit(digits, stratum.groupings), letters.data(), tiles.data());

  // What is left of the index ranks the cells of the tiles, in the combinatorial number system.
  if (board.size() != space_.size) board = Board::filled(space_.size, empty_cell);
  int cells_left = space_.size.area();
  int tiles_left = stratum.tiles();
  for (std::string& row : board.rows) {
    for (char& content : row) {
      const std::uint64_t without = choose(--cells_left, tiles_left);
      if (digits >= without) {
        digits -= without;
        content = tiles[--tiles_left];
      } else {
        content = (walls & 1) != 0 ? wall_cell : empty_cell;
        walls >>= 1;
      }
    }
  }
}

Board Enumeration::at(std::uint64_t index) const {
  Board board;
  load(index, board);
  return board;
}

}  // namespace shisen
