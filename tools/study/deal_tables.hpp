// The tables of `study deals` and `study play`, from one run or from merged shards.
#pragma once

#include "tools/study/deal_tally.hpp"
#include "tools/study/study.hpp"

namespace shisen {

/// The deals of one size.
struct DealsRow {
  Size size;
  std::uint64_t kinds = 0;  ///< On the board.
  DealCounts counts;
  Json citation;

  std::uint64_t impossible() const { return counts.deals - counts.solvable - counts.undecided; }
  Share solvable_share() const { return share_of(counts.solvable, counts.undecided, counts.deals); }
  double mean_seconds() const { return double(counts.microseconds) / 1e6 / double(counts.deals); }
  double max_seconds() const { return double(counts.slowest.first) / 1e9; }
};

/// One strategy on those deals.
struct WinsRow {
  DealsRow deals;
  std::string strategy;
  std::uint64_t won = 0;

  Share share_of_all() const { return share_of(won, 0, deals.counts.deals); }
  /// Nothing if no deal is known to be solvable.
  std::optional<Share> share_of_solvable() const;
};

/// Two strategies on the deals of one size.
struct DifferenceRow {
  Size size;
  std::string strategy;
  std::string against;
  std::uint64_t only_strategy_won = 0;
  std::uint64_t only_against_won = 0;
  Interval difference;  ///< Of their win rates.
};

Json json_of(const DealsRow& row);
Json json_of(const WinsRow& row);
Json json_of(const DifferenceRow& row);

struct DealTables {
  std::vector<DealsRow> deals;
  std::vector<WinsRow> wins;
  std::vector<DifferenceRow> differences;
};

/// `run` is the JSON of a shard's result or of a merge. Sizes with no deal yet are left out. Throws
/// BadRecord.
DealTables tabulate_deals(const Json& run, const DealTally& tally);

}  // namespace shisen
