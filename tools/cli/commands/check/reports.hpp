// The result of `check`, for one solution or for a folder: as text, JSON, CSV and a page.
#pragma once

#include "tools/check/check.hpp"
#include "tools/check/folder.hpp"
#include "tools/support/json.hpp"

namespace shisen::cli {

/// In English, as the JSON has it.
std::string status_of(const StageResult& stage);
/// One sentence on the check that the fix has passed.
std::string describe_fix(const Fix& fix);
std::string describe_partial_fix();
std::string describe_next_failure(const PartialFix& partial);
/// What the search for a fix found, to follow `describe_check`. Empty if there was no search.
std::string describe_search(const CheckResult& result);
/// With `verbose`, also the stages of a failed run and the oracle's work.
std::string describe_check(const CheckResult& result, bool verbose);
Json check_json(const CheckResult& result);
std::string check_page(const CheckResult& result);

/// Its mistake, error or warnings in one line, which is not yet printable. It may be empty.
std::string summary_of(const CheckEntry& entry);
/// A line for each solution of one submission, or one to say that it has none, with "3 of 20".
std::string describe_hand_in(const FolderResult& one, std::size_t number, std::size_t total);
/// What follows those lines: what was skipped, the right ones by speed, the mistakes and the
/// totals.
std::string describe_folder(const FolderResult& all);
/// The same for a page.
Json facts_of(const FolderResult& all);
Json check_json(const FolderResult& all, const OracleSetup& setup);
std::string check_csv(const FolderResult& all, const OracleSetup& setup);
std::string folder_page(const FolderResult& all, const Rules& rules);

}  // namespace shisen::cli
