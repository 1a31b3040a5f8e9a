// Searches for the smallest calls that still fail.
#pragma once

#include <vector>

#include "crosscheck/diagnosis/replayer.hpp"

namespace shisen {

struct ShrinkLimits {
  double seconds = 0;
  double call_seconds = HUGE_VAL;  ///< Lowers the time limit of each call.
};

/// Looks for fewer calls, and simpler legal boards, with the same symptom on the last call.
/// Returns some of the stages it went through, from the calls given to the simplest it found.
/// It stops early, and still returns, when time is up or it is interrupted.
std::vector<Calls> shrink(Replayer& replayer, Calls calls, FailureKind symptom,
                          ShrinkLimits limits);

}  // namespace shisen
