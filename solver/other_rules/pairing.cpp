// The search over pairings.

#include <array>
#include <bit>

#include "base/interrupt.hpp"
#include "solver/other_rules/clearing.hpp"
#include "solver/other_rules/lanes.hpp"
#include "solver/tiles.hpp"

namespace shisen {
namespace {

/// The pairings of one kind that are still possible. Bit p, from 1 to 3, pairs tile i with i ^ p.
using Pairings = std::uint8_t;
using Choices = std::array<Pairings, max_kinds>;

constexpr std::uint64_t first_restart = 50;
constexpr std::uint8_t all_four = 0b1111;

// Two tiles of a kind that were taken. In relaxed play, the second may have gone before.
struct Removal {
  int kind = 0;
  int tile = 0;
  int partner = 0;
};

// Greedy play within some choices of pairings. Kinds are numbered as they occur on the board.
class GreedyGame {
 public:
  GreedyGame(const Rows& rows, const Rules& rules)
      : start_{{rows, rules}}, now_(start_), saved_(start_) {
    for (std::vector<Cell>& cells : locate_tiles(rows)) {
      if (cells.empty()) continue;
      start_.standing[tiles_.size()] = (1U << cells.size()) - 1;
      tiles_.push_back(std::move(cells));
    }
  }

  int kinds() const { return static_cast<int>(tiles_.size()); }
  Choices all_choices() const {
    Choices choices{};
    for (int kind = 0; kind < kinds(); ++kind) {
      choices[kind] = tiles_[kind].size() == 4 ? 0b1110 : 0b10;
    }
    return choices;
  }

  /// A tile may leave alone, once it connects to the cell of any tile that may be its partner.
  /// Every legal move is allowed too, so if this cannot clear the board, nothing can.
  bool clears_relaxed(const Choices& choices) {
    reset();
    for (bool moved = true; moved;) {
      moved = false;
      for (int kind = 0; kind < kinds(); ++kind) moved |= take_relaxed(kind, choices);
    }
    return is_cleared();
  }

  /// Whether relaxed play from here gets rid of one kind. The position is left as it was.
  bool clears_kind_relaxed(int goal, const Choices& choices) {
    saved_ = now_;
    take_relaxed(goal, choices);
    for (int kind = goal, idle = 0; now_.standing[goal] != 0 && idle < kinds(); ++idle) {
      kind = kind + 1 == kinds() ? 0 : kind + 1;
      if (!take_relaxed(kind, choices)) continue;
      take_relaxed(goal, choices);
      idle = -1;
    }
    std::swap(now_, saved_);
    return saved_.standing[goal] == 0;
  }

  /// Legal moves only. A move that decides how its kind pairs up is made only when there is no
  /// other.
  bool clears_legally(const Choices& choices) {
    reset();
    while (take_first(choices, /*may_settle=*/false) || take_first(choices, /*may_settle=*/true)) {
    }
    return is_cleared();
  }

  void reset() {
    now_ = start_;
    removals_.clear();
  }
  void remove(Removal removal) {
    const auto [kind, tile, partner] = removal;
    now_.lanes.set(tiles_[kind][tile], empty_cell);
    now_.lanes.set(tiles_[kind][partner], empty_cell);
    now_.standing[kind] &= ~(1U << tile | 1U << partner);
  }

  bool is_untouched(int kind) const { return now_.standing[kind] == all_four; }
  bool is_half_gone(int kind) const {
    return tiles_[kind].size() == 4 && std::popcount(now_.standing[kind]) == 2;
  }
  const std::vector<Removal>& removals() const { return removals_; }
  std::vector<Move> moves() const {
    std::vector<Move> all;
    all.reserve(removals_.size());
    for (const auto [kind, tile, partner] : removals_) {
      all.push_back({tiles_[kind][tile], tiles_[kind][partner]});
    }
    return all;
  }

 private:
  /// For each kind, one bit for each of its tiles.
  using Standing = std::array<std::uint8_t, max_kinds>;
  struct State {
    Lanes lanes;
    Standing standing{};
  };

  bool is_cleared() const { return now_.standing == Standing{}; }

  bool take_relaxed(int kind, const Choices& choices) {
    bool moved = false;
    while (take(kind, choices[kind], /*may_leave_alone=*/true)) moved = true;
    return moved;
  }

  bool take_first(const Choices& choices, bool may_settle) {
    for (int kind = 0; kind < kinds(); ++kind) {
      const bool settles = is_untouched(kind) && !std::has_single_bit(choices[kind]);
      if (settles == may_settle && take(kind, choices[kind], /*may_leave_alone=*/false)) {
        return true;
      }
    }
    return false;
  }

  bool take(int kind, Pairings pairings, bool may_leave_alone) {
    const unsigned standing = now_.standing[kind];
    for (unsigned rest = standing; rest != 0; rest &= rest - 1) {
      const int tile = std::countr_zero(rest);
      for (unsigned each = pairings; each != 0; each &= each - 1) {
        const int partner = tile ^ std::countr_zero(each);
        const bool partner_stands = (standing >> partner & 1) != 0;
        if (partner_stands ? partner < tile : !may_leave_alone) continue;
        if (!now_.lanes.connects(tiles_[kind][tile], tiles_[kind][partner])) continue;
        remove(removals_.emplace_back(Removal{kind, tile, partner}));
        return true;
      }
    }
    return false;
  }

  std::vector<std::vector<Cell>> tiles_;
  State start_;
  State now_;
  State saved_;
  std::vector<Removal> removals_;
};

class PairingSearch {
 public:
  PairingSearch(const Rows& rows, const Rules& rules) : game_(rows, rules) {}

  // A poor early choice can cost a huge subtree. So the search starts again after more and more
  // nodes, with the kinds that failed most often first.
  Clearing run(std::uint64_t budget) {
    Choices choices = game_.all_choices();
    Outcome outcome = Outcome::undecided;
    for (std::uint64_t span = first_restart; outcome == Outcome::undecided && nodes_ < budget;
         span += span / 2) {
      last_node_ = nodes_ + std::min(span, budget - nodes_);
      outcome = search(choices);
    }
    return {outcome, outcome == Outcome::cleared ? game_.moves() : std::vector<Move>(), nodes_};
  }

 private:
  // Removes from `choices` only pairings that cannot clear the board, so a restart can keep them.
  Outcome search(Choices& choices) {
    while (nodes_ < last_node_) {
      throw_if_interrupted();
      ++nodes_;
      if (game_.clears_legally(choices)) return Outcome::cleared;
      if (!narrow(choices)) return Outcome::impossible;
      if (game_.clears_legally(choices)) return Outcome::cleared;

      const int kind = hardest_kind(choices);
      Choices narrowed = choices;
      const Pairings tried = narrowed[kind] &= -narrowed[kind];
      if (const Outcome outcome = search(narrowed); outcome != Outcome::impossible) return outcome;
      choices[kind] ^= tried;
    }
    return Outcome::undecided;
  }

  // Removes each pairing with which even relaxed play fails. False if a kind has none left.
  bool narrow(Choices& choices) {
    for (Choices before{}; before != choices;) {
      before = choices;
      if (!game_.clears_relaxed(choices)) return false;
      // A kind's pairing changes nothing in that game before its first tile leaves, nor after its
      // last. So only the part between is played again.
      const std::vector<Removal> played = game_.removals();
      game_.reset();
      for (const Removal removal : played) {
        if (game_.is_untouched(removal.kind) && !narrow_kind(removal.kind, choices)) return false;
        game_.remove(removal);
      }
    }
    return true;
  }

  bool narrow_kind(int kind, Choices& choices) {
    const Pairings before = choices[kind];
    if (std::has_single_bit(before)) return true;
    Pairings viable = 0;
    for (unsigned each = before; each != 0; each &= each - 1) {
      choices[kind] = each & -each;
      if (game_.clears_kind_relaxed(kind, choices)) viable |= choices[kind];
    }
    choices[kind] = viable;
    if (viable != before) failures_[kind] += viable == 0 ? 8 : 1;
    return viable != 0;
  }

  // The kind to branch on: one that has failed often and has few pairings left. A kind of which
  // legal play has just left two tiles stuck counts four times as much.
  int hardest_kind(const Choices& choices) const {
    int worst = 0;
    double worst_score = 0;
    for (int kind = 0; kind < game_.kinds(); ++kind) {
      const int pairings = std::popcount(choices[kind]);
      if (pairings == 1) continue;
      const double score =
          (game_.is_half_gone(kind) ? 4 : 1) * static_cast<double>(failures_[kind] + 1) / pairings;
      if (score > worst_score) worst = kind;
      worst_score = std::max(worst_score, score);
    }
    return worst;
  }

  GreedyGame game_;
  std::array<std::uint64_t, max_kinds> failures_{};
  std::uint64_t nodes_ = 0;
  std::uint64_t last_node_ = 0;
};

}  // namespace

Clearing search_pairings(const Rows& rows, const Rules& rules, std::uint64_t node_budget) {
  fixed_tiles.require(rules, "the pairing search");
  return PairingSearch(rows, rules).run(node_budget);
}

}  // namespace shisen
