// Counts the orders of pairs that have two fixed routes each, without visiting every position.
#pragma once

#include <bit>
#include <optional>
#include <unordered_map>

#include "base/interrupt.hpp"
#include "bruteforce/pairs.hpp"

namespace shisen {

/// Which pairs of a solvable board wait on which.
class WaitingPairs {
 public:
  explicit WaitingPairs(const PairRoutes& pairs) : all_(pairs.all()) {
    for (int pair = 0; pair < pairs.count(); ++pair) {
      obstacles_[pair] = pairs.obstacles(pair);
      // A wall acts as all the pairs together, so the other way is never worse.
      for (PairSet& way : obstacles_[pair]) way = (way & wall_bit) != 0 ? all_ : way;
      if (awaited_by(pair, all_) != 0) waiting_ |= PairSet{1} << pair;
    }
  }

  /// The given pairs, with all that are linked to them, directly or not, by one waiting on another.
  PairSet group_of(PairSet group) const {
    for (PairSet before = 0; before != group;) {
      before = group;
      for (PairSet rest = waiting_; rest != 0; rest &= rest - 1) {
        const PairSet linked = awaited_by(std::countr_zero(rest), all_) | (rest & -rest);
        if ((linked & group) != 0) group |= linked;
      }
    }
    return group;
  }

  /// The orders of a group, or nothing if that takes more positions than the budget. A `Count` must
  /// hold the factorial of its size.
  ///
  /// An order is built from the waiting pairs alone, one at a time. Just before one is added at the
  /// end, the free pairs that it needs are put in, at any places. So free pairs cost no branching.
  template <typename Count>
  std::optional<Count> count_orders(PairSet group, std::uint64_t budget) const {
    Orders<Count> orders{{group, 1}};
    std::uint64_t positions = 0;
    for (int added = 0; added < std::popcount(group & waiting_); ++added) {
      Orders<Count> longer;
      longer.reserve(orders.size());
      for (const auto& [left, count] : orders) {
        poll_interrupt(++positions);
        if (positions + longer.size() > budget) return std::nullopt;
        add_each_waiting_pair(longer, left, std::popcount(group ^ left), count);
      }
      orders = std::move(longer);
    }
    Count total = 0;
    for (const auto& [left, count] : orders)
      total += with_put_in(count, left, std::popcount(group ^ left));
    return total;
  }

 private:
  /// For each set of pairs that is left, how many orders of the others there are.
  template <typename Count>
  using Orders = std::unordered_map<PairSet, Count>;

  // A way does not matter if all that stands on the other one stands on it too.
  PairSet awaited_by(int pair, PairSet standing) const {
    const PairSet first = obstacles_[pair][0] & standing;
    const PairSet second = obstacles_[pair][1] & standing;
    const PairSet either = first | second;
    return either == std::max(first, second) ? std::min(first, second) : either;
  }

  // A pair needs those on one way or those on the other. The two cases are added, and the orders
  // that are in both are taken off. An unsigned count may wrap on the way, but the total is right.
  template <typename Count>
  void add_each_waiting_pair(Orders<Count>& longer, PairSet left, int length,
                             const Count& count) const {
    for (PairSet rest = left & waiting_; rest != 0; rest &= rest - 1) {
      const auto add_after = [&](PairSet needed, const Count& times) {
        if ((needed & waiting_) == 0)
          longer[left ^ needed ^ (rest & -rest)] += with_put_in(times, needed, length);
      };
      const int pair = std::countr_zero(rest);
      const PairSet first = obstacles_[pair][0] & left;
      const PairSet second = obstacles_[pair][1] & left;
      const PairSet awaited = awaited_by(pair, left);
      const bool has_choice = awaited != first && awaited != second;
      add_after(awaited, has_choice ? Count(-count) : count);
      if (!has_choice) continue;
      add_after(first, count);
      add_after(second, count);
    }
  }

  // Into an order of that length, one more pair can be put at length + 1 places.
  template <typename Count>
  static Count with_put_in(Count orders, PairSet pairs, int length) {
    for (; pairs != 0; pairs &= pairs - 1) orders *= ++length;
    return orders;
  }

  PairSet all_;
  PairSet waiting_ = 0;  ///< Those that are not free at the start.
  std::array<Obstacles, max_kinds> obstacles_{};
};

}  // namespace shisen
