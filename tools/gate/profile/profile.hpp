// `profile`: where a solution's cost is, and what grew between two.
#pragma once

#include "tools/diagnosis/failure.hpp"
#include "tools/gate/set_choice.hpp"
#include "tools/runner/load.hpp"

namespace shisen {

/// Of the heap, in one call.
struct MemoryUse {
  double allocations = 0;        ///< On average.
  std::uint64_t peak_bytes = 0;  ///< In the call that takes most, on top of its argument.
};

struct ProfileRow : Cost {
  std::string code;  ///< The text of its line.
};

/// Amounts are shares of the whole, the costliest first.
struct Profile {
  /// Each without the functions that it calls, and at its costliest line.
  std::vector<ProfileRow> functions;
  std::vector<ProfileRow> lines;
  std::size_t boards = 0;
  std::optional<double> instructions;  ///< Per board. Unset if the shares are of time.
  std::optional<MemoryUse> memory;     ///< Only for a C++ file.
  std::vector<Failure> failures;       ///< If it gave a wrong answer, there is nothing else.
};

/// Checks the answers, and then profiles. Throws SetupError.
Profile profile_of(const Submission& submission, const BoardSet& set);

/// One function's cost per board, before and after.
struct Growth {
  ProfileRow line;  ///< The one that grew most; if the function is gone, the one that cost most.
  double before = 0;
  double after = 0;
};

struct Explanation {
  std::string set;
  bool counts_instructions = false;  ///< Or else seconds.
  std::vector<Growth> functions;     ///< By largest growth.
  std::optional<MemoryUse> old_memory;
  std::optional<MemoryUse> new_memory;
};

/// Profiles both on the same boards. Unless both profiles count instructions, their shares are
/// turned into times with the given seconds per board.
Explanation explain_growth(const Submission& before, const Submission& after, const BoardSet& set,
                           double old_seconds, double new_seconds);

}  // namespace shisen
