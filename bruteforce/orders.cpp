#include "bruteforce/orders.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include "bruteforce/positions.hpp"
#include "bruteforce/waiting_pairs.hpp"

namespace shisen {
namespace {

using BigCount = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                               boost::multiprecision::et_off>;
// 26! needs 89 bits.
__extension__ using QuickCount = unsigned __int128;

// Walks through every position that can be reached, and remembers how many orders clear each.
class Walk {
 public:
  Walk(const Board& board, const Rules& rules) : field_(board.rows, rules), positions_(field_) {}

  std::optional<BigCount> count(std::uint64_t budget) {
    budget_ = budget;
    const BigCount total = count_from({});
    return counts_.size() > budget_ ? std::nullopt : std::optional(total);
  }

  void list(std::uint64_t wanted, const OrderHandler& on_order) {
    std::string order;
    list_from({{TilesGone(), 1}}, order, wanted, on_order);
  }

 private:
  /// The positions that a string of letters can lead to, each with its number of ways.
  using Frontier = std::unordered_map<TilesGone, BigCount>;

  BigCount count_from(const TilesGone& gone) {
    if (gone.count() == field_.tiles().size()) return 1;
    if (const auto known = counts_.find(gone); known != counts_.end()) return known->second;
    poll_interrupt(counts_.size());
    BigCount total = 0;
    for (const Candidate& candidate : positions_.candidates()) {
      if (counts_.size() > budget_) return 0;
      positions_.try_move(gone, candidate,
                          [&](const TilesGone& after) { total += count_from(after); });
    }
    return counts_[gone] = total;
  }

  Frontier advance(const Frontier& frontier, char letter) {
    Frontier next;
    for (const auto& [gone, ways] : frontier) {
      positions_.show(gone);
      for (const Candidate& candidate : positions_.candidates()) {
        if (candidate.letter != letter) continue;
        positions_.try_move(gone, candidate, [&, &sequences = ways](const TilesGone& after) {
          // Where greedy play is exact, no move spoils a solvable board.
          if (greedy_is_exact(field_.rules()) || count_from(after) > 0) next[after] += sequences;
        });
      }
    }
    return next;
  }

  void list_from(const Frontier& frontier, std::string& order, std::uint64_t& wanted,
                 const OrderHandler& on_order) {
    if (2 * order.size() == field_.tiles().size()) {
      for (BigCount left = frontier.begin()->second; left > 0 && wanted > 0; --left, --wanted) {
        on_order(order);
      }
      return;
    }
    for (int kind = 0; kind < field_.rules().kinds && wanted > 0; ++kind) {
      const char letter = letter_at(kind);
      const Frontier next = advance(frontier, letter);
      order += letter;
      if (!next.empty()) list_from(next, order, wanted, on_order);
      order.pop_back();
    }
  }

  Field field_;
  Positions positions_;
  std::uint64_t budget_ = UINT64_MAX;
  std::unordered_map<TilesGone, BigCount> counts_;
};

// Groups do not affect each other, so their orders interleave in every way.
std::optional<BigCount> count_by_groups(const PairRoutes& pairs, std::uint64_t budget) {
  const WaitingPairs waiting(pairs);
  BigCount total = 1;
  unsigned placed = 0;
  for (PairSet rest = pairs.all(); rest != 0;) {
    const PairSet group = waiting.group_of(rest & -rest);
    rest ^= group;
    const std::optional<BigCount> count =
        std::popcount(group) > letter_count
            ? waiting.count_orders<BigCount>(group, budget)
            : std::optional<BigCount>(waiting.count_orders<QuickCount>(group, UINT64_MAX));
    if (!count) return std::nullopt;
    total *= *count;
    for (int member = 1; member <= std::popcount(group); ++member)
      total = total * ++placed / member;
  }
  return total;
}

std::optional<BigCount> count_exactly(const Board& board, const Rules& rules,
                                      std::uint64_t budget) {
  if (!greedy_is_exact(rules)) return Walk(board, rules).count(budget);
  if (!chain_depth(board, rules)) return 0;
  if (rules.bends == 2) return Walk(board, rules).count(budget);
  return count_by_groups(PairRoutes(board.rows, rules), budget);
}

}  // namespace

std::optional<int> chain_depth(const Board& board, const Rules& rules) {
  if (!greedy_is_exact(rules)) SupportedRules::refuse(rules, "the depth");
  PairRoutes pairs(board.rows, rules);
  int rounds = 0;
  for (PairSet standing = pairs.all(); standing != 0; ++rounds) {
    PairSet free = 0;
    for (PairSet rest = standing; rest != 0; rest &= rest - 1) {
      if (pairs.connects(std::countr_zero(rest), standing)) free |= rest & -rest;
    }
    if (free == 0) return std::nullopt;
    standing ^= free;
  }
  return rounds;
}

std::optional<std::string> count_orders(const Board& board, const Rules& rules,
                                        std::uint64_t budget) {
  fixed_or_falling_tiles.require(rules, "counting orders");
  try {
    const std::optional<BigCount> count = count_exactly(board, rules, budget);
    return count ? std::optional(count->str()) : std::nullopt;
  } catch (const std::bad_alloc&) {
    throw Error("out of memory while counting orders", Topic::positions);
  }
}

void list_orders(const Board& board, const Rules& rules, std::uint64_t wanted,
                 const OrderHandler& on_order) {
  // The walk would try every dead end of an impossible board.
  if (greedy_is_exact(rules) && !chain_depth(board, rules)) return;
  Walk(board, rules).list(wanted, on_order);
}

}  // namespace shisen
