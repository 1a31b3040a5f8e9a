// Writes and reads result files: Google Benchmark's JSON, with our own facts under context.shisen.
#pragma once

#include <map>
#include <set>

#include "bench/environment.hpp"
#include "tools/gate/noise.hpp"
#include "tools/gate/regression/comparison.hpp"
#include "tools/gate/timing.hpp"
#include "tools/support/files.hpp"

namespace shisen {

/// It holds only the rows of the `solutions` and of the floor. Throws Error if they are too many.
std::string result_file_text(const BenchResult& result, std::span<const BoardSet> sets,
                             const std::set<std::string>& solutions);

/// Whether it is a result file of any version, with nothing added or rewritten.
bool is_own_result_file(const fs::path& path);

/// What a result file says. Benchmarks are named SOLUTION/SET.
struct Results {
  std::map<std::string, Timings> benchmarks;
  std::string yardstick_id;
  std::string method;
  /// Benchmarks that the user may not have asked for, so NEW need not have them. A file without the
  /// key `only_named_solutions` holds some built-in solvers, whether they were named or not.
  std::set<std::string> maybe_unnamed;
  std::map<std::string, std::string> errors;      ///< By benchmark.
  std::map<std::string, std::string> conditions;  ///< Must be equal: the rules, and the boards.
  Environment environment;
};

/// From the text of a result file. Throws BadRecord.
Results results_from(std::string_view text);

/// Throws BadRecord if a benchmark errored in NEW or vanished, has too few samples, or the boards
/// changed.
Comparisons compare_results(const Results& old_results, const Results& new_results,
                            double threshold);

}  // namespace shisen
