// Matches a solution's wrong answers against those of the known faults.
#pragma once

#include "crosscheck/diagnosis/failure.hpp"

namespace shisen {

/// Probes a submission that failed under the judge's rules, and describes the fault whose wrong
/// answers are nearly all the same as its own. Empty if there is none, or too little to go by.
std::string find_likely_cause(const Submission& submission, const Failure& failure);

}  // namespace shisen
