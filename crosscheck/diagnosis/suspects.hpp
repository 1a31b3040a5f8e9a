// Finds the place in the source that has to do with a failure, by running a debug build.
#pragma once

#include "crosscheck/diagnosis/failure.hpp"
#include "harness/debugger.hpp"

namespace shisen {

/// Adds suspects, and a cause where they prove one. The debugger must work.
void find_suspects(Failure& failure, const Debugger& debugger, const Judge& judge);

/// Where a slow call spends its time: a recursion, and the line that runs most often.
std::vector<Suspect> find_hot_spots(const Calls& calls, const Debugger& debugger,
                                    const Judge& judge);

/// What a sanitizer or a library assertion found, in a few words. Empty if none spoke.
std::string sanitizer_finding(std::string_view printed);

}  // namespace shisen
