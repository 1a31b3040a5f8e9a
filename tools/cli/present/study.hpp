// The tables of the studies, for the commands that make or merge them.
#pragma once

#include "tools/cli/command.hpp"
#include "tools/study/deal_tally.hpp"

namespace shisen::cli {

/// Puts a study's rows into the JSON, and into a CSV file if one was asked for. There each row also
/// gets its citation, from the report's JSON and the `family` of its boards, if they have one.
Report with_rows(Report report, const Json& rows, const std::optional<std::string>& csv,
                 std::string_view family = {});

/// Adds the tables to a report that has its verdict and the JSON of a shard result or a merge.
void add_deal_tables(Report& report, const DealTally& tally, const std::optional<std::string>& csv);

}  // namespace shisen::cli
