// Counts a native solution's instructions with Valgrind's Callgrind, from each call to its answer.
#pragma once

#include <istream>
#include <map>

#include "tools/runner/load.hpp"

namespace shisen {

/// What one function of the machine code executed. Both maps are by address.
struct Routine {
  struct Call {
    std::string callee;
    double instructions = 0;  ///< With all that the callee calls in turn.
  };

  bool is_in_program = false;  ///< Or else it is in a shared library.
  std::map<std::string, double> own;
  std::multimap<std::string, Call> calls;
};

/// Of the calls of a solution, without what its worker does between them.
struct CallgrindCounts {
  std::size_t calls = 0;
  double instructions = 0;
  std::map<std::string, Routine> routines;  ///< By name.
};

/// Reads what Callgrind wrote about that program.
CallgrindCounts read_counts(std::istream& file, const fs::path& program);

/// Instructions per board. Throws SetupError, which says why they cannot be counted.
double count_instructions(const Submission& submission, std::span<const Board> boards);

/// Where they are spent, over all the boards. A call into a library is charged to the user's line
/// that makes it, if the program has debug information. Throws as above.
std::vector<Cost> locate_instructions(const Submission& submission, std::span<const Board> boards);

}  // namespace shisen
