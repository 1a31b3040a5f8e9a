// What a piece of work came to.
#pragma once

#include "crosscheck/diagnosis/failure.hpp"
#include "crosscheck/verdict.hpp"

namespace shisen {

template <typename AnyTally>
struct FindingsOf {
  AnyTally tally;
  std::vector<Failure> failures;
  bool complete = false;  ///< It did all that it set out to do.
  bool interrupted = false;

  Verdict verdict() const {
    return Verdict({.examined = tally.size(),
                    .failed = failures.size(),
                    .undecided = tally.undecided,
                    .complete = complete,
                    .interrupted = interrupted});
  }
};

/// Of a cross-check.
using Findings = FindingsOf<Tally>;

}  // namespace shisen
