#pragma once

#include <optional>

#include "crosscheck/diagnosis/failure.hpp"
#include "harness/faults/catalogue.hpp"

namespace shisen {

struct LikelyCause {
  const Fault* fault = nullptr;
  int matches = 0;  ///< Boards on which both gave the same wrong answer.
  int boards = 0;   ///< Boards on which either was wrong.
};

/// Probes a submission that failed under the judge's rules, and names the catalogue fault whose
/// wrong answers are nearly all the same as its own, if there are enough of them to say.
std::optional<LikelyCause> find_likely_cause(const Submission& submission, const Failure& failure);

}  // namespace shisen
