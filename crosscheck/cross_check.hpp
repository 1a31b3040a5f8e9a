// A whole cross-check in this process: from boards to a verdict, and a shrunk board if one fails.
#pragma once

#include "base/progress.hpp"
#include "crosscheck/findings.hpp"
#include "crosscheck/shrunk_failure.hpp"

namespace shisen {

using CrossCheckResult = BasicFindings<Tally, ShrunkFailure>;

/// Stops at the first board that any subject fails. With one job and no `progress`, all happens on
/// the caller's thread. Throws OracleIsWrong.
CrossCheckResult cross_check(const CrossCheck& check, const Schedule& schedule, int jobs = 1,
                             Progress* progress = nullptr);

/// Shrinks it, and has the referee confirm the oracle's answer before and after. Throws as above.
ShrunkFailure refereed_failure(const Mismatch& mismatch, const Source& source,
                               const OracleSetup& setup);

}  // namespace shisen
