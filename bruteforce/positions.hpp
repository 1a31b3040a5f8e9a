// Positions and moves, for rules under which the set of removed letters does not fix the position.
#pragma once

#include <bitset>
#include <vector>

#include "bruteforce/field.hpp"

namespace shisen {

/// Which of a field's tiles have left. Tiles never pass each other as they fall, so even under
/// gravity this decides the position.
using TilesGone = std::bitset<4 * std::size_t{max_kinds}>;

/// Two tiles of one letter, whether or not they connect, by their indices in `Field::tiles`.
struct Candidate {
  char letter = 0;
  std::size_t first = 0;
  std::size_t second = 0;

  bool stands_in(const TilesGone& gone) const { return !gone[first] && !gone[second]; }
};

/// Sets a field to any position of a game. That position is then the one shown.
class Positions {
 public:
  explicit Positions(Field& field);

  std::size_t tile_count() const { return cells_.size(); }
  /// By letter, and then in the reading order of the first position.
  std::span<const Candidate> candidates() const { return candidates_; }
  /// Where its tiles are now.
  Move move_of(const Candidate& candidate) const;

  void show(const TilesGone& gone);

  /// `gone` must be the position shown. If the move is open there, shows the position after it,
  /// calls `then`, and shows `gone` again.
  template <typename Then>
  void try_move(const TilesGone& gone, const Candidate& candidate, const Then& then) {
    if (!is_open(gone, candidate)) return;
    const Move move = move_of(candidate);
    const TilesGone after = TilesGone(gone).set(candidate.first).set(candidate.second);
    if (field_->rules().gravity) {
      show(after);
      then(after);
      show(gone);
    } else {
      field_->lift(move);
      then(after);
      field_->put(move, candidate.letter);
    }
  }
  bool is_open(const TilesGone& gone, const Candidate& candidate) const {
    return candidate.stands_in(gone) && field_->connects(move_of(candidate));
  }

 private:
  Field* field_;
  std::vector<Candidate> candidates_;
  std::vector<Cell> cells_;             ///< Of each tile, or where it last stood.
  std::vector<std::size_t> bottom_up_;  ///< The order in which the tiles fall.
};

inline Move Positions::move_of(const Candidate& candidate) const {
  const auto [from, to] = std::minmax(cells_[candidate.first], cells_[candidate.second]);
  return {from, to};
}

}  // namespace shisen
