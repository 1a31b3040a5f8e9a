// Searches for a small edit that makes a failing solution pass.
#pragma once

#include "tools/check/check.hpp"

namespace shisen {

inline constexpr double default_fix_seconds = 60;

/// For a check that failed. It sets the `fix` of its failure, or else `why_no_fix` and perhaps
/// `partial_fix`; none if there is nothing to edit. `seconds` bounds the search, but a confirmation
/// that has begun is finished. An interruption only ends the search.
void search_for_fix(const Submission& submission, CheckResult& result, double seconds,
                    Progress& progress = no_progress);

/// All but the plan. `edited` is the new text of the solution's file.
Fix make_fix(const Submission& submission, std::string_view edited);

}  // namespace shisen
