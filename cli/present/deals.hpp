// The report of `study deals` and `study play`, for one run or for merged shards.
#pragma once

#include "cli/command.hpp"

namespace shisen::cli {

/// Adds the tables to a report that has its verdict and the JSON of a shard result or a merge.
void add_deal_tables(Report& report, const Tally& tally, const std::optional<std::string>& csv);

}  // namespace shisen::cli
