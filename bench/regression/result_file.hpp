// Writes and reads result files: Google Benchmark's JSON, with our own facts under context.shisen.
#pragma once

#include <map>
#include <set>

#include "base/files.hpp"
#include "bench/noise.hpp"
#include "bench/regression/comparison.hpp"
#include "bench/timing.hpp"

namespace shisen {

/// With the rows of those `solutions` only, and of the floor.
std::string result_file_text(const BenchResult& result, std::span<const BoardSet> sets,
                             const std::set<std::string>& solutions);

/// Whether it is a result file of any version, with nothing added or rewritten.
bool is_own_result_file(const fs::path& path);

/// What one or more result files say. Benchmarks are named SOLUTION/SET.
struct Results {
  std::map<std::string, Timings> benchmarks;
  std::set<std::string> yardstick_ids;
  std::set<std::string> methods;
  /// Benchmarks of built-in solvers that a file without the key `only_named_solutions` has, whether
  /// or not they were asked for.
  std::set<std::string> incidental;
  std::map<std::string, std::string> errors;      ///< By benchmark.
  std::map<std::string, std::string> conditions;  ///< Must be equal: the rules, and the boards.
  std::string machine;
  std::string build;
};

/// Adds the text of one file. Throws BadRecord.
void add_result_file(Results& results, std::string_view text);

/// A result file, or a folder of them. Throws BadRecord.
Results read_results(const fs::path& path);

/// The SOLUTION of SOLUTION/SET.
std::string solution_of(const std::string& benchmark);

/// Throws BadRecord if a benchmark errored in NEW or vanished, has too few samples, or the boards
/// changed.
Comparisons compare_results(const Results& old_results, const Results& new_results,
                            double threshold);

}  // namespace shisen
