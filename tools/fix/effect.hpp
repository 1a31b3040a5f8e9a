// Measures whether an edit that is no fix is worth showing as a part of the way.
#pragma once

#include "crosscheck/replayer.hpp"
#include "tools/runner/submission.hpp"

namespace shisen::fixing {

/// What an edit does to the answers on some boards.
struct Effect {
  std::size_t wrong_before = 0;
  std::size_t mended = 0;
  std::size_t broken = 0;

  /// An edit that only happens to suit one board breaks about as many others as it mends.
  bool mends_much_of_what_was_wrong() const {
    return 3 * mended >= wrong_before && 10 * broken <= mended;
  }
};

/// On as many of the boards as both answer in a few seconds, since each crash costs a new process.
Effect effect_of(const Submission& edited, const Submission& original, const Calls& boards,
                 const OracleSetup& setup);

}  // namespace shisen::fixing
