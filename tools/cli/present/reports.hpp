// The result of each command, as text, as JSON and as a page.
#pragma once

#include "tools/check/check.hpp"
#include "tools/check/folder.hpp"
#include "tools/cli/command.hpp"
#include "tools/gate/bench.hpp"
#include "tools/gate/history/trends.hpp"
#include "tools/gate/regression/compare.hpp"
#include "tools/jobs/fuzz.hpp"
#include "tools/study/deal_tally.hpp"
#include "tools/support/json.hpp"
#include "tools/support/table.hpp"

namespace shisen::cli {

/// In English, as the JSON has it.
std::string status_of(const StageReport& stage);
/// What it was checked with.
std::string describe_fix(const Fix& fix);
/// What the search for a fix found, to follow the report. Empty if there was no search.
std::string describe_search(const CheckResult& result);
/// With `verbose`, also the stages of a failed run and the oracle's work.
std::string describe_check(const CheckResult& result, bool verbose);
Json check_json(const CheckResult& result);
std::string check_page(const CheckResult& result);

/// Its mistake, error or warnings in one line, which is not yet printable. It may be empty.
std::string summary_of(const CheckEntry& entry);
/// A line for each solution of one submission, or one to say that it has none, with "3 of 20".
std::string describe_hand_in(const FolderResult& one, std::size_t number, std::size_t total);
/// What follows those lines: what was skipped, the right ones by speed, the totals and the
/// mistakes.
std::string describe_folder(const FolderResult& all);
/// The same for a page.
Json facts_of(const FolderResult& all);
Json check_json(const FolderResult& all, const OracleSetup& setup);
std::string check_csv(const FolderResult& all, const OracleSetup& setup);
std::string folder_page(const FolderResult& all, const Rules& rules);

/// Each failure gets a command that replays it, with the options that built the solution.
Report fuzz_report(ShardResult result, const FuzzOptions& options, const Arguments& arguments);

Report bench_report(const BenchOutcome& outcome, const Rules& rules);
std::string bench_csv(const BenchOutcome& outcome);
std::string bench_page(const BenchOutcome& outcome);

std::string describe_comparison(const ComparisonReport& report);
std::string markdown_of(const ComparisonReport& report);
Json comparison_as_json(const ComparisonReport& report);
std::string comparison_page(const ComparisonReport& report);

/// "1.081", "1.070 to 1.092" or "exact", and how many samples there were.
Strings ratio_cells(const Comparison& row);
/// "my.cpp:12". Empty for a library's function.
std::string describe_place(const SourceLine& place);
/// A line of source, cut to fit in a table.
std::string short_code(const std::string& code);
/// The keys `name`, `file`, `line` and `code`.
Json place_as_json(const std::string& function, const SourceLine& place, const std::string& code);

std::string describe_trends(const TrendGroup& group);
Json trends_as_json(const TrendGroup& group);
/// The sections of the page: a table of regressions, and then each group's charts.
Json history_sections(std::span<const TrendGroup> groups);

/// Puts a study's rows into the JSON, and into a CSV file if one was asked for. There each row also
/// gets its citation, from the report's JSON and the `family` of its boards, if they have one.
Report with_rows(Report report, const Json& rows, const std::optional<std::string>& csv,
                 std::string_view family = {});

/// `axes` are the parameters that were given several values.
std::string describe_sweep(const Json& rows, const Json& crossings, const Strings& axes);
Strings describe_crossings(const Json& crossings, const Strings& axes);

/// Adds the tables to a report that has its verdict and the JSON of a shard result or a merge.
void add_deal_tables(Report& report, const DealTally& tally, const std::optional<std::string>& csv);

}  // namespace shisen::cli
