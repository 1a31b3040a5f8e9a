// The results of `study deals` and `study play`, from one run or from merged shards.
#pragma once

#include "crosscheck/tally.hpp"
#include "study/study.hpp"

namespace shisen {

/// Rows of flat objects, whose keys docs/json.md lists. Sizes with no deal yet are left out.
struct DealTables {
  Json deals = Json::array();        ///< One row for each size.
  Json wins = Json::array();         ///< For each size and strategy.
  Json differences = Json::array();  ///< For each size and two strategies.
};

/// `run` is a shard result, of which the options and the names are used. Throws BadRecord.
DealTables tabulate_deals(const Json& run, const Tally& tally);

}  // namespace shisen
