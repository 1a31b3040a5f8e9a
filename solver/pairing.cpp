#include "solver/pairing.hpp"

#include <array>
#include <bit>

#include "base/interrupt.hpp"
#include "solver/lanes.hpp"
#include "solver/tiles.hpp"

namespace shisen {
namespace {

/// The pairings of one kind that are still possible. Bit p, from 1 to 3, pairs tile i with i ^ p.
using Options = unsigned;
using Choices = std::array<Options, letter_count>;
/// For each kind, one bit for each of its tiles.
using Standing = std::array<unsigned, letter_count>;

constexpr std::uint64_t first_restart = 50;

// Greedy play within some choices of pairings.
class Table {
 public:
  Table(const Rows& rows, const Rules& rules) : lanes_(rows, rules), tiles_(locate_tiles(rows)) {}

  Choices all_choices() const {
    Choices choices{};
    for (int kind = 0; kind < letter_count; ++kind) {
      choices[kind] = tiles_[kind].size() == 4 ? 0b1110 : 0b10;
    }
    return choices;
  }

  /// A tile may leave alone, once it connects to the place of any tile that may be its partner.
  /// Every real move is allowed too, so if this cannot clear the board, nothing can.
  bool clears_relaxed(const Choices& choices) {
    reset();
    for (bool moved = true; moved;) {
      moved = false;
      for (int kind = 0; kind < letter_count; ++kind) {
        while (take(kind, choices[kind], /*may_leave_alone=*/true)) moved = true;
      }
    }
    return standing_ == Standing{};
  }

  /// Real moves only. Those that settle a pairing wait until no other is left.
  bool clears_honestly(const Choices& choices) {
    reset();
    while (take_first(choices, /*may_settle=*/false) || take_first(choices, /*may_settle=*/true)) {
    }
    return standing_ == Standing{};
  }

  bool is_half_gone(int kind) const {
    return tiles_[kind].size() == 4 && std::popcount(standing_[kind]) == 2;
  }
  const std::vector<Move>& moves() const { return moves_; }

 private:
  void reset() {
    moves_.clear();
    for (int kind = 0; kind < letter_count; ++kind) {
      standing_[kind] = (1U << tiles_[kind].size()) - 1;
      for (const Cell cell : tiles_[kind]) lanes_.set(cell, letter_at(kind));
    }
  }

  bool take_first(const Choices& choices, bool may_settle) {
    for (int kind = 0; kind < letter_count; ++kind) {
      const bool settles = standing_[kind] == 0b1111 && !std::has_single_bit(choices[kind]);
      if (settles == may_settle && take(kind, choices[kind], /*may_leave_alone=*/false)) {
        return true;
      }
    }
    return false;
  }

  bool take(int kind, Options options, bool may_leave_alone) {
    for (unsigned rest = standing_[kind]; rest != 0; rest &= rest - 1) {
      const int tile = std::countr_zero(rest);
      for (Options each = options; each != 0; each &= each - 1) {
        const int partner = tile ^ std::countr_zero(each);
        const bool partner_stands = (standing_[kind] >> partner & 1) != 0;
        if (partner_stands ? partner < tile : !may_leave_alone) continue;
        const Move move{tiles_[kind][tile], tiles_[kind][partner]};
        if (!lanes_.connects(move.from, move.to)) continue;
        lanes_.set(move.from, empty_cell);
        lanes_.set(move.to, empty_cell);
        standing_[kind] &= ~(1U << tile | 1U << partner);
        moves_.push_back(move);
        return true;
      }
    }
    return false;
  }

  Lanes lanes_;
  TilesByLetter tiles_;
  Standing standing_{};
  std::vector<Move> moves_;
};

class PairingSearch {
 public:
  PairingSearch(const Rows& rows, const Rules& rules) : table_(rows, rules) {}

  // A poor early choice can cost a huge subtree, so it starts over now and then, wiser by the
  // blame.
  Clearing run(std::uint64_t budget) {
    Choices choices = table_.all_choices();
    Outcome outcome = Outcome::undecided;
    for (std::uint64_t span = first_restart; outcome == Outcome::undecided && nodes_ < budget;
         span += span / 2) {
      last_node_ = nodes_ + std::min(span, budget - nodes_);
      outcome = search(choices);
    }
    return {outcome, outcome == Outcome::cleared ? table_.moves() : std::vector<Move>(), nodes_};
  }

 private:
  // Whatever it strikes from the choices is impossible within them, even if it ends undecided.
  Outcome search(Choices& choices) {
    while (nodes_ < last_node_) {
      throw_if_interrupted();
      ++nodes_;
      if (table_.clears_honestly(choices)) return Outcome::cleared;
      if (!table_.clears_relaxed(choices) || !narrow(choices)) return Outcome::impossible;
      if (table_.clears_honestly(choices)) return Outcome::cleared;

      const int kind = hardest_kind(choices);
      Choices narrowed = choices;
      const Options tried = narrowed[kind] &= -narrowed[kind];
      if (const Outcome outcome = search(narrowed); outcome != Outcome::impossible) return outcome;
      choices[kind] ^= tried;
    }
    return Outcome::undecided;
  }

  // Strikes each pairing with which even relaxed play fails. False if a kind has none left.
  bool narrow(Choices& choices) {
    for (int kind = 0, unchanged = 0; unchanged < letter_count; kind = (kind + 1) % letter_count) {
      const Options before = choices[kind];
      Options viable = std::has_single_bit(before) ? before : 0;
      for (Options each = before ^ viable; each != 0; each &= each - 1) {
        choices[kind] = each & -each;
        if (table_.clears_relaxed(choices)) viable |= choices[kind];
      }
      choices[kind] = viable;
      unchanged = viable == before ? unchanged + 1 : 1;
      if (viable != before) blame_[kind] += viable == 0 ? 8 : 1;
      if (viable == 0) return false;
    }
    return true;
  }

  // Of the open kinds, one whose last two tiles honest play just left stranded, if any.
  int hardest_kind(const Choices& choices) const {
    int worst = 0;
    double worst_score = 0;
    for (int kind = 0; kind < letter_count; ++kind) {
      const int options = std::popcount(choices[kind]);
      if (options == 1) continue;
      const double score =
          (table_.is_half_gone(kind) ? 4 : 1) * static_cast<double>(blame_[kind] + 1) / options;
      if (score > worst_score) worst = kind;
      worst_score = std::max(worst_score, score);
    }
    return worst;
  }

  Table table_;
  std::array<std::uint64_t, letter_count> blame_{};
  std::uint64_t nodes_ = 0;
  std::uint64_t last_node_ = 0;
};

}  // namespace

Clearing find_clearing(const Rows& rows, const Rules& rules, std::uint64_t node_budget) {
  any_bends_and_copies.require(rules, "the pairing search");
  return PairingSearch(rows, rules).run(node_budget);
}

}  // namespace shisen
