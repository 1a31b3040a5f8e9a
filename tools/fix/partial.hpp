// Decides whether an edit that is no fix is worth showing as a part of the way.
#pragma once

#include "tools/check/check.hpp"

namespace shisen::fixing {

/// The edited solution's next failure, if it passes the calls of the reported one, and gets much
/// further than the original. `boards` are small ones to compare the two on.
std::optional<Failure> next_failure_if_much_further(const Submission& original,
                                                    const CheckResult& result,
                                                    const Submission& edited,
                                                    const CheckOptions& options, const Calls& boards,
                                                    Progress& progress);

}  // namespace shisen::fixing
