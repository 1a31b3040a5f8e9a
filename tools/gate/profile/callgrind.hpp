// Counts a native solution's instructions with Valgrind's Callgrind, from each call to its answer.
#pragma once

#include <fstream>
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
  std::vector<double> calls;                ///< The instructions of each.
  std::map<std::string, Routine> routines;  ///< By name.
};

/// Reads what Callgrind wrote about that program.
CallgrindCounts read_counts(std::istream& file, const fs::path& program);

/// A solution that runs under Callgrind, so that each call's instructions can be read once it has
/// answered. Use one session of it. Throws SetupError, which says why they cannot be counted.
class CountedSubmission {
 public:
  explicit CountedSubmission(const Submission& submission, bool by_address = false);

  const Submission& submission() const { return submission_; }
  /// Of the calls since the last reading, which must be so many.
  CallgrindCounts read(std::size_t calls);

 private:
  ScratchFolder folder_;
  fs::path program_;
  Submission submission_;
  std::ifstream counts_;
};

/// Instructions per board. Throws as above.
double count_instructions(const Submission& submission, std::span<const Board> boards);

/// Where they are spent, over all the boards. A call into a library is charged to the user's line
/// that makes it, if the program has debug information. Throws as above.
std::vector<Cost> locate_instructions(const Submission& submission, std::span<const Board> boards);

}  // namespace shisen
