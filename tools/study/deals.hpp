// `study deals` and `study play`: are full random deals solvable, and who wins them?
#pragma once

#include "base/progress.hpp"
#include "solver/other_rules/clearing.hpp"
#include "tools/study/deal_tally.hpp"

namespace shisen {

inline constexpr std::string_view deal_family = "uniform@1";
inline constexpr std::uint64_t default_confirm_positions = 10'000;
/// A stored result has a count for each two strategies, and its size is limited.
inline constexpr std::size_t max_strategies = 16;

struct DealsOptions {
  std::vector<Size> sizes;
  /// Instead of the sizes and the count: these boards are the deals, numbered as they come.
  std::optional<std::string> board_file;
  Rules rules;
  bool finds_kinds = true;  ///< A size that needs more kinds than the rules have gets them.
  std::uint64_t seed = 0;
  std::uint64_t count = 0;  ///< Of each size.
  std::uint64_t max_nodes = default_clearing_nodes;
  /// How far the oracle's search may go to confirm that a deal is impossible.
  std::uint64_t confirm_positions = default_confirm_positions;
  int jobs = 1;
  Shard shard;
  std::optional<std::string> checkpoint;
  std::optional<std::string> each;  ///< A CSV file, with a row for each deal.
};

/// Decides each deal, and lets each strategy play it, up to the first that fails. The result points
/// to the strategies. `tabulate_deals` makes tables of its tally.
DealsResult run_deals(std::span<const Submission> strategies, const DealsOptions& options,
                      Progress& progress = no_progress);

}  // namespace shisen
