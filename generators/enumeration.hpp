// Every board of a size, by index.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/board.hpp"
#include "board/rules.hpp"

namespace shisen {

/// Which boards of one size to enumerate.
struct Space {
  Size size;
  /// One alphabetical ranking for each placement, instead of all of them.
  bool layouts_only = false;
  std::optional<int> max_pairs;
  bool walls = true;
  Rules rules;
  bool empty_cells = true;
};

/// Every legal board of a space, each reachable from its index. A board is a placement of walls,
/// empty cells and groups of like tiles, with a ranking of the groups. Which letters stand for the
/// ranks is drawn from the index. Stored results rely on this order staying as it is.
class Enumeration {
 public:
  /// Throws std::invalid_argument if the space is empty, or too large to index.
  explicit Enumeration(const Space& space);

  /// From the closed formula in docs/exhaust.md.
  std::uint64_t size() const { return size_; }

  /// Writes a board over another, whose memory it reuses. Cost: the cells, plus the tiles squared.
  void load(std::uint64_t index, Board& board) const { load(index, {&board, 1}); }
  /// The same for boards that follow each other. Most share a placement, so this is quicker.
  /// Another seed draws other letters.
  void load(std::uint64_t first, std::span<Board> boards, std::uint64_t letter_seed = 0) const;
  Board at(std::uint64_t index) const;

 private:
  /// The boards with one number of letters that occur twice, and one that occur four times. Within
  /// it, an index has the digits (cells of the tiles, grouping, ranking, walls), the last fastest.
  struct Stratum {
    int twos = 0;
    int fours = 0;
    std::uint64_t first = 0;
    std::uint64_t groupings = 0;
    std::uint64_t rankings = 0;
    int wall_bits = 0;

    int kinds() const { return twos + fours; }
    int tiles() const { return 2 * twos + 4 * fours; }
  };

  std::uint64_t choose(int cells, int tiles) const {
    return binomials_[static_cast<std::size_t>(cells) * (max_tiles_ + 1) + tiles];
  }
  void fill_tables();
  void group_tiles(const Stratum& stratum, std::uint64_t grouping, std::uint8_t* kinds) const;
  void place(const Stratum& stratum, std::uint64_t number, std::span<std::uint8_t> slots) const;

  Space space_;
  std::vector<Stratum> strata_;
  std::uint64_t size_ = 0;
  int max_tiles_ = 0;
  std::vector<std::uint64_t> binomials_;
  std::vector<std::vector<std::uint64_t>> groupings_;  ///< By twos, then by fours.
};

}  // namespace shisen
