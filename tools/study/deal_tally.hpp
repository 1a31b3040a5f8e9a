// Counts of the deals that a study decided and played.
#pragma once

#include <map>

#include "tools/jobs/shard.hpp"

namespace shisen {

/// Of the deals of one size.
struct DealCounts {
  std::uint64_t deals = 0;
  std::uint64_t solvable = 0;
  std::uint64_t undecided = 0;
  std::uint64_t confirmed = 0;  ///< Impossible, and the oracle found that too.
  std::uint64_t nodes = 0;
  std::uint64_t microseconds = 0;
  std::uint64_t row_hashes = 0;  ///< Their sum, by which a DealLog knows its rows again.
  std::pair<std::uint64_t, std::uint64_t> slowest;  ///< Its nanoseconds and its index.
  std::map<std::string, std::uint64_t> wins;        ///< Keyed as stored: "won_0", "won_0_lost_1".

  /// In these three, a strategy is its index in the list.
  void add_wins(const std::vector<bool>& won);
  std::uint64_t won(std::size_t strategy) const;
  std::uint64_t won_against(std::size_t winner, std::size_t loser) const;

  DealCounts& operator+=(const DealCounts& other);
  bool operator==(const DealCounts&) const = default;
};

struct DealTally {
  std::uint64_t deals = 0;
  std::uint64_t undecided = 0;
  std::map<std::string, DealCounts> by_size;  ///< Keyed as "8x18".

  /// From a checkpoint. Throws BadRecord.
  static DealTally from_json(const Json& json);
  /// From a shard's result, which has a checksum. Throws BadRecord.
  static DealTally from_result(const Json& result);

  std::uint64_t size() const { return deals; }
  void add(const std::string& size, const DealCounts& counts);
  DealTally& operator+=(const DealTally& other);
  bool operator==(const DealTally&) const = default;
};

using DealsResult = ShardResultOf<DealTally>;

/// It has the keys of a cross-check's tally, with a family for each size.
Json json_of(const DealTally& tally);

/// The shard's result, with its checksum and its time.
Json deals_json(const DealsResult& result);

}  // namespace shisen
