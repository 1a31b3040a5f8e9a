// The oracle's search when each letter has two tiles.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <unordered_set>
#include <vector>

#include "board/answer.hpp"
#include "bruteforce/pairs.hpp"

namespace shisen {

inline constexpr std::uint64_t no_budget = std::numeric_limits<std::uint64_t>::max();

/// Backtracking for two tiles of a kind. It tries orders alphabetically and undoes moves, so the
/// first order that clears the board is the answer. It assumes nothing about greedy play. A set of
/// standing pairs that failed is not tried again, so it meets up to 2^pairs positions.
class PairSearch {
 public:
  /// Undecided once it has abandoned more than `budget` positions.
  void run(PairRoutes& pairs, std::uint64_t budget, Answer& answer);

  /// The pairs that stood when the last run first found no move; none if it never did.
  PairSet first_dead_end() const { return first_dead_end_; }
  std::uint64_t path_checks() const { return path_checks_; }

 private:
  /// A set with its bits reversed. The search goes back and forth among the last letters, and so
  /// stays in a small part of the table.
  using Key = std::uint64_t;
  /// Larger keys, which only boards of over 26 pairs have, go into a hash set.
  static constexpr Key table_bits = Key{1} << letter_count;

  Outcome clear(PairSet standing, Key key, char* order);
  Outcome abandon(PairSet standing, Key key);
  bool is_dead(Key key) const;
  void forget_dead_states(int pairs);

  PairRoutes* pairs_ = nullptr;
  Key first_pair_key_ = 0;
  std::uint64_t budget_ = 0;
  std::uint64_t abandoned_ = 0;
  std::uint64_t path_checks_ = 0;
  std::array<char, max_kinds> order_{};
  PairSet first_dead_end_ = 0;
  std::vector<std::uint64_t> dead_;         ///< One bit a set: 8 MiB for 26 pairs.
  std::vector<std::uint32_t> dirty_words_;  ///< The words of `dead_` that need clearing.
  std::unordered_set<Key> dead_past_table_;
};

}  // namespace shisen
