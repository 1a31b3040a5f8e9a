// The oracle's search when each letter has two tiles.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "board/answer.hpp"
#include "bruteforce/field.hpp"

namespace shisen {

inline constexpr std::uint64_t no_budget = std::numeric_limits<std::uint64_t>::max();

enum class Memory : std::uint8_t {
  none,         ///< Plain backtracking: up to pairs! positions.
  dead_states,  ///< A set of standing pairs that failed is not tried again: up to 2^pairs.
};

/// Backtracking for two tiles of a kind. It tries orders alphabetically and undoes moves, so the
/// first order that clears the board is the answer. It assumes nothing about greedy play.
class PairSearch {
 public:
  /// Undecided once it has abandoned more than `budget` positions. Leaves the field as it was.
  Answer run(Field& field, Memory memory, std::uint64_t budget = no_budget);

  /// The letters that stood when the last run first found no move; empty if it never did.
  std::string first_dead_end() const;
  std::uint64_t path_checks() const { return path_checks_; }

 private:
  /// Bit i stands for the i-th pair of the board in alphabetical order.
  using PairSet = std::uint32_t;

  Outcome clear(PairSet standing, int depth);
  bool is_dead(PairSet standing) const;
  void mark_dead(PairSet standing);
  void forget_dead_states(int pairs);

  Field* field_ = nullptr;
  bool remembers_ = false;
  std::uint64_t budget_ = 0;
  std::uint64_t path_checks_ = 0;
  std::array<Move, letter_count> moves_{};
  std::array<char, letter_count> letters_{};
  std::array<char, letter_count> order_{};
  PairSet first_dead_end_ = 0;
  std::vector<std::uint64_t> dead_;         ///< One bit a set: 8 MiB for 26 pairs.
  std::vector<std::uint32_t> dirty_words_;  ///< So that a short search is quick to forget.
};

}  // namespace shisen
