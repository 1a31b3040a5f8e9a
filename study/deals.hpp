#pragma once

#include "generators/stream.hpp"
#include "solver/pairing.hpp"

namespace shisen {

/// The pairing search, with any clearing that it finds replayed by the oracle's own path code.
/// Throws std::logic_error if the replay fails.
Clearing find_checked_clearing(const Board& board, const Rules& rules,
                               std::uint64_t node_budget = default_pairing_nodes);

struct DealsResult {
  std::uint64_t deals = 0;
  std::uint64_t clearable = 0;
  std::uint64_t undecided = 0;
  std::uint64_t nodes = 0;
  double total_seconds = 0;
  double longest_seconds = 0;
  std::uint64_t slowest_index = 0;
};

/// Decides the first `count` boards of a stream.
DealsResult decide_deals(const StreamSpec& spec, std::uint64_t count, std::uint64_t node_budget,
                         int jobs);

}  // namespace shisen
