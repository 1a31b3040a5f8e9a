// The tables of the studies, for the commands that make or merge them.
#pragma once

#include "tools/cli/command.hpp"
#include "tools/study/deal_tally.hpp"
#include "tools/study/study_table.hpp"

namespace shisen::cli {

/// Puts the verdict and the table into the JSON, and the table into the CSV file, if there is one.
Report with_table(Report report, const StudyTable& table, const std::optional<std::string>& csv);

/// Adds the tables to a report that has its verdict and the JSON of a shard result or a merge.
void add_deal_tables(Report& report, const DealTally& tally, const std::optional<std::string>& csv);

}  // namespace shisen::cli
