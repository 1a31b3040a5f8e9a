// Counts the orders of pairs that have two fixed routes each, without visiting every position.
//
// Pairs are linked while one waits on the other. Linked groups do not affect each other, so their
// orders interleave in every way. The groups are found again after every move, since a pair that
// has become free waits on nothing any more.
#pragma once

#include <bit>
#include <optional>
#include <unordered_map>
#include <utility>

#include "base/interrupt.hpp"
#include "bruteforce/pairs.hpp"

namespace shisen {

/// `binomials[n][k]` is the number of ways to choose k of n.
inline constexpr auto binomials = [] {
  std::array<std::array<std::uint64_t, max_kinds + 1>, max_kinds + 1> table{};
  for (int n = 0; n <= max_kinds; ++n) {
    table[n][0] = 1;
    for (int k = 1; k <= n; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
  }
  return table;
}();

/// For a solvable board. A `Count` must hold the factorial of the number of pairs.
template <typename Count>
class GroupCounter {
 public:
  GroupCounter(const PairRoutes& pairs, std::uint64_t budget) : all_(pairs.all()), budget_(budget) {
    for (int pair = 0; pair < pairs.count(); ++pair) {
      for (const int way : {0, 1}) {
        // A wall acts as all the pairs together, so the other way is never worse.
        const PairSet obstacles = pairs.obstacles(pair)[way];
        obstacles_[pair][way] = (obstacles & wall_bit) != 0 ? all_ : obstacles;
        for (PairSet rest = obstacles_[pair][way]; rest != 0; rest &= rest - 1) {
          blocks_[std::countr_zero(rest)][way] |= PairSet{1} << pair;
        }
      }
    }
  }

  /// Nothing if it would have to remember more groups than the budget.
  std::optional<Count> count() {
    const Count total = count_standing(all_, all_);
    return known_.size() > budget_ ? std::nullopt : std::optional(total);
  }

 private:
  /// For each of the two ways, a set of pairs.
  using ByWay = std::array<PairSet, 2>;

  // A way does not matter if all that stands on the other one stands on it too.
  PairSet awaited_by(int pair, PairSet standing) const {
    const PairSet first = obstacles_[pair][0] & standing;
    const PairSet second = obstacles_[pair][1] & standing;
    const PairSet either = first | second;
    return either == std::max(first, second) ? std::min(first, second) : either;
  }

  // Only the pairs of `may_wait` are looked at: the others are known to be free.
  Count count_standing(PairSet standing, PairSet may_wait) {
    // Most moves leave one group, which has been met before.
    if (const auto known = known_.find(standing); known != known_.end()) return known->second;
    std::array<PairSet, max_kinds> links;  // Each is a pair that waits, with all that it waits on.
    std::size_t waiting = 0;
    for (PairSet rest = may_wait; rest != 0; rest &= rest - 1) {
      const PairSet awaited = awaited_by(std::countr_zero(rest), standing);
      links[waiting] = awaited | (rest & -rest);
      waiting += awaited != 0 ? 1 : 0;
    }
    Count total = 1;
    int unplaced = std::popcount(standing);
    while (waiting > 0) {
      const PairSet group = take_group(links, waiting);
      total *= count_group(group) * binomials[unplaced][std::popcount(group)];
      unplaced -= std::popcount(group);
    }
    for (; unplaced > 1; --unplaced) total *= unplaced;
    return total;
  }

  // Joins the last link with all that it reaches, and takes those off the list.
  static PairSet take_group(std::array<PairSet, max_kinds>& links, std::size_t& count) {
    PairSet group = links[--count];
    for (std::size_t before = SIZE_MAX; count < before;) {
      before = std::exchange(count, 0);
      for (const PairSet link : std::span(links).first(before)) {
        const bool joins = (link & group) != 0;
        group |= joins ? link : 0;
        links[count] = link;
        count += joins ? 0 : 1;
      }
    }
    return group;
  }

  Count count_group(PairSet group) {
    if (known_.size() > budget_) return 0;
    if (const auto known = known_.find(group); known != known_.end()) return known->second;
    poll_interrupt(++groups_met_);
    PairSet free = group;
    ByWay needed{};  // The pairs that may yet leave by that way, and that wait.
    for (PairSet rest = group; rest != 0; rest &= rest - 1) {
      const int pair = std::countr_zero(rest);
      const PairSet awaited = awaited_by(pair, group);
      if (awaited == 0) continue;
      free ^= rest & -rest;
      for (const int way : {0, 1}) {
        if ((obstacles_[pair][way] & group & ~awaited) == 0) needed[way] |= rest & -rest;
      }
    }
    Count total = 0;
    while (free != 0) {
      const PairSet twins = twins_of_first(free, needed);
      total += count_standing(group ^ (free & -free), needed[0] | needed[1]) * std::popcount(twins);
      free ^= twins;
    }
    return known_[group] = total;
  }

  // Free pairs that stand on the same needed ways can take each other's place in any order.
  PairSet twins_of_first(PairSet free, ByWay needed) const {
    const ByWay& own = blocks_[std::countr_zero(free)];
    PairSet twins = 0;
    for (PairSet rest = free; rest != 0; rest &= rest - 1) {
      const ByWay& other = blocks_[std::countr_zero(rest)];
      const PairSet differs = ((own[0] ^ other[0]) & needed[0]) | ((own[1] ^ other[1]) & needed[1]);
      twins |= differs == 0 ? rest & -rest : 0;
    }
    return twins;
  }

  PairSet all_;
  std::uint64_t budget_;
  std::uint64_t groups_met_ = 0;
  std::array<ByWay, max_kinds> obstacles_{};  ///< What stands on each way of a pair.
  std::array<ByWay, max_kinds> blocks_{};     ///< The pairs on whose ways it stands.
  std::unordered_map<PairSet, Count> known_;
};

}  // namespace shisen
