// A game in progress under any rules, for `greedy`, the strategies and the beam search.
#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "solver/other_rules/lanes.hpp"

namespace shisen {

class GameState {
 public:
  struct Tile {
    Cell cell;
    char letter = 0;
    std::uint8_t id = 0;
  };
  /// Which tiles have left. Even under gravity, that decides where the others stand.
  using Key = std::bitset<4 * std::size_t{max_kinds}>;

  /// The rows must be a legal board.
  GameState(const Rows& rows, const Rules& rules);

  const Rules& rules() const { return rules_; }
  /// Those that stand, by letter and then in reading order.
  std::span<const Tile> tiles() const { return tiles_; }
  const Key& key() const { return gone_; }
  char letter_of(Move move) const { return lanes_.at(move.from); }
  std::uint64_t path_checks() const { return path_checks_; }

  /// Calls `accepts` with each open move, by letter and then in reading order, and returns the
  /// first for which it says true.
  template <typename Accepts>
  std::optional<Move> find_move(const Accepts& accepts) const {
    for (auto a = tiles_.begin(); a != tiles_.end(); ++a) {
      for (auto b = a + 1; b != tiles_.end() && b->letter == a->letter; ++b) {
        ++path_checks_;
        const Move move{a->cell, b->cell};
        if (lanes_.connects(move.from, move.to) && accepts(move)) return move;
      }
    }
    return std::nullopt;
  }
  std::optional<Move> first_move() const {
    return find_move([](Move /*move*/) { return true; });
  }
  std::vector<Move> moves() const;

  /// Whether the other two tiles of the move's kind, if there are any, could leave right after it.
  /// Without gravity, such a move never spoils a board.
  bool finishes_kind(Move move);

  /// The move must be open.
  void play(Move move);

 private:
  void let_tiles_fall();

  Rules rules_;
  int height_;
  Lanes lanes_;
  std::vector<Tile> tiles_;
  Key gone_;
  mutable std::uint64_t path_checks_ = 0;
};

}  // namespace shisen
