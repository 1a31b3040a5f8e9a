// `profile`: where a solution's cost is, and what grew between two.
#pragma once

#include "tools/gate/set_choice.hpp"
#include "tools/runner/load.hpp"

namespace shisen {

/// Of the heap, in one call.
struct MemoryUse {
  double allocations = 0;        ///< On average.
  std::uint64_t peak_bytes = 0;  ///< In the call that takes most, on top of its argument.
};

/// Amounts are shares of the whole, the costliest first.
struct Profile {
  std::vector<Cost> functions;  ///< Each without those that it calls, and with its costliest line.
  std::vector<Cost> lines;
  std::map<SourceLine, std::string> code;  ///< The text of those lines.
  std::size_t boards = 0;
  std::optional<double> instructions;  ///< Per board. Unset if the shares are of time.
  std::optional<MemoryUse> memory;     ///< Only for a C++ file.
};

/// Checks the answers, and then profiles. Throws WrongWhileTimed and SetupError.
Profile profile_of(const Submission& submission, const BoardSet& set);

/// One function's cost per board, before and after.
struct Growth {
  std::string function;
  SourceLine place;  ///< Its line that grew most; if the function is gone, the one that cost most.
  double before = 0;
  double after = 0;
  std::string code;  ///< The text of that line.
};

struct Explanation {
  std::string set;
  bool counts_instructions = false;  ///< Or else seconds.
  std::vector<Growth> functions;     ///< By largest growth.
  std::optional<MemoryUse> old_memory;
  std::optional<MemoryUse> new_memory;
};

/// Profiles both on the same boards. Their seconds per board scale profiles that count no
/// instructions.
Explanation explain_growth(const Submission& before, const Submission& after, const BoardSet& set,
                           double old_seconds, double new_seconds);

}  // namespace shisen
