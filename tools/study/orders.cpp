#include "tools/study/orders.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <bit>
#include <unordered_map>

#include "base/interrupt.hpp"
#include "bruteforce/pairs.hpp"
#include "bruteforce/positions.hpp"

namespace shisen {
namespace {

using BigCount = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                               boost::multiprecision::et_off>;
// 26! needs 89 bits.
__extension__ using Count = unsigned __int128;

// Leaves out the pairs that do not matter, so that groups are as small as they can be: those on a
// way that has a wall, and all of them if the other way is clear.
std::vector<Obstacles> obstacles_of(const PairRoutes& pairs) {
  std::vector<Obstacles> all;
  for (int pair = 0; pair < pairs.count(); ++pair) {
    Obstacles obstacles = pairs.obstacles(pair);
    for (PairSet& way : obstacles) way = std::min(way, wall_bit);
    all.push_back(std::ranges::min(obstacles) == 0 ? Obstacles{} : obstacles);
  }
  return all;
}

// The pairs that are linked to the given one, directly or not, by one blocking another.
PairSet group_of(const std::vector<Obstacles>& obstacles, PairSet group) {
  for (PairSet before = 0; before != group;) {
    before = group;
    for (std::size_t pair = 0; pair < obstacles.size(); ++pair) {
      const PairSet linked =
          (obstacles[pair][0] | obstacles[pair][1] | PairSet{1} << pair) & ~wall_bit;
      if ((linked & group) != 0) group |= linked;
    }
  }
  return group;
}

// The obstacles of a group's pairs, numbered from 0 again.
std::vector<Obstacles> within(const std::vector<Obstacles>& obstacles, PairSet group) {
  const auto renumbered = [&](PairSet set) {
    PairSet result = set & wall_bit;
    for (set &= group; set != 0; set &= set - 1) {
      result |= PairSet{1} << std::popcount(group & ((set & -set) - 1));
    }
    return result;
  };
  std::vector<Obstacles> members;
  for (PairSet rest = group; rest != 0; rest &= rest - 1) {
    const auto [first, second] = obstacles[std::countr_zero(rest)];
    members.push_back({renumbered(first), renumbered(second)});
  }
  return members;
}

// ways[S] is the number of orders that leave exactly the set S standing.
Count count_by_subsets(const std::vector<Obstacles>& obstacles) {
  const PairSet all = (PairSet{1} << obstacles.size()) - 1;
  std::vector<Count> ways;
  try {
    ways.resize(std::size_t{all} + 1);
  } catch (const std::bad_alloc&) {
    throw Error(fmt::format(
        "out of memory: {} pairs wait on each other, and counting their orders takes {} MiB",
        obstacles.size(), with_commas(((all + 1) * sizeof(Count)) >> 20)));
  }
  ways[all] = 1;
  for (PairSet standing = all; standing > 0; --standing) {
    poll_interrupt(all - standing);
    const Count here = ways[standing];
    for (PairSet rest = here == 0 ? 0 : standing; rest != 0; rest &= rest - 1) {
      if (has_open_way(obstacles[std::countr_zero(rest)], standing))
        ways[standing ^ (rest & -rest)] += here;
    }
  }
  return ways[0];
}

// Groups do not affect each other, so their orders interleave in every way. Nothing if a group
// is too large.
std::optional<BigCount> count_by_groups(const PairRoutes& pairs) {
  const std::vector<Obstacles> obstacles = obstacles_of(pairs);
  BigCount count = 1;
  unsigned placed = 0;
  for (PairSet rest = (PairSet{1} << obstacles.size()) - 1; rest != 0;) {
    const PairSet group = group_of(obstacles, rest & -rest);
    if (std::popcount(group) > letter_count) return std::nullopt;
    rest ^= group;
    count *= BigCount(count_by_subsets(within(obstacles, group)));
    for (int member = 1; member <= std::popcount(group); ++member) {
      count = count * ++placed / member;
    }
  }
  return count;
}

// Walks through every position that can be reached, and remembers how many orders clear each.
class Walk {
 public:
  Walk(const Board& board, const Rules& rules) : field_(board.rows, rules), positions_(field_) {}

  std::optional<BigCount> count(std::uint64_t budget) {
    budget_ = budget;
    try {
      const BigCount total = count_from({});
      return counts_.size() > budget_ ? std::nullopt : std::optional(total);
    } catch (const std::bad_alloc&) {
      const std::size_t held = std::exchange(counts_, {}).size();
      throw Error("out of memory, with " + counted(held, "position") + " held", Topic::positions);
    }
  }

  /// The board must have an order.
  void list(const OrderQuery& query) {
    std::uint64_t wanted = query.max_listed;
    std::string order;
    list_from({{TilesGone(), 1}}, order, wanted, query);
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
                 const OrderQuery& query) {
    if (2 * order.size() == field_.tiles().size()) {
      for (BigCount left = frontier.begin()->second; left > 0 && wanted > 0; --left, --wanted) {
        query.on_order(order);
      }
      return;
    }
    for (int kind = 0; kind < field_.rules().kinds && wanted > 0; ++kind) {
      const char letter = letter_at(kind);
      const Frontier next = advance(frontier, letter);
      order += letter;
      if (!next.empty()) list_from(next, order, wanted, query);
      order.pop_back();
    }
  }

  Field field_;
  Positions positions_;
  std::uint64_t budget_ = 0;
  std::unordered_map<TilesGone, BigCount> counts_;
};

}  // namespace

void count_orders(const Board& board, const Rules& rules, const OrderQuery& query) {
  fixed_or_falling_tiles.require(rules, "counting orders");
  Walk walk(board, rules);
  std::optional<BigCount> count;
  if (greedy_is_exact(rules) && rules.bends <= 1)
    count = count_by_groups(PairRoutes(board.rows, rules));
  if (!count) count = walk.count(query.position_budget);
  query.on_count(count ? std::optional(count->str()) : std::nullopt);
  if (count && *count > 0) walk.list(query);
}

}  // namespace shisen
