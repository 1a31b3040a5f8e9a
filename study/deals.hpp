// `study deals` and `study play`: can full random deals be cleared, and who wins them?
#pragma once

#include "crosscheck/records/shard.hpp"
#include "solver/clearing.hpp"

namespace shisen {

inline constexpr std::uint64_t default_confirm_positions = 10'000;
/// Each two of them have a count in the stored results, whose size is limited.
inline constexpr std::size_t max_strategies = 16;

struct DealsOptions {
  std::vector<Size> sizes;
  Rules rules;
  bool finds_kinds = true;  ///< A size that needs more kinds than the rules have gets them.
  std::uint64_t seed = 0;
  std::uint64_t count = 0;  ///< Of each size.
  std::uint64_t max_nodes = default_clearing_nodes;
  /// How far the oracle's plain search may go to confirm that a deal cannot be cleared.
  std::uint64_t confirm_positions = default_confirm_positions;
  int jobs = 1;
  Shard shard;
  std::optional<std::string> checkpoint;
  std::optional<std::string> each;  ///< A CSV file, with a row for each deal.
};

/// Decides each deal, and lets each strategy play it, up to the first that fails. The tally has one
/// origin for each size, from which study/deal_tables.hpp makes the results. The result points to
/// the strategies.
ShardResult run_deals(std::span<const Submission> strategies, const DealsOptions& options,
                      Progress& progress);

/// The name of the sum that counts the deals that one strategy won, by their places in the list.
std::string won_sum(std::size_t winner);
/// The same for those that the other lost.
std::string won_sum(std::size_t winner, std::size_t loser);

}  // namespace shisen
