// What a piece of work came to.
#pragma once

#include <vector>

#include "crosscheck/verdict.hpp"

namespace shisen {

template <typename AnyTally, typename AnyFailure>
struct BasicFindings {
  AnyTally tally;
  std::vector<AnyFailure> failures;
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

}  // namespace shisen
