// Learns what a failure needs, by changing its board in one way at a time.
#pragma once

#include "crosscheck/diagnosis/failure.hpp"

namespace shisen {

/// For a failure of one call, under the judge's rules. Each part of the sentence reports an
/// experiment; it is empty if none told anything.
std::string cause_by_experiment(const Submission& submission, const Failure& failure);

}  // namespace shisen
