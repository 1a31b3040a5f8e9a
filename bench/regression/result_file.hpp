#pragma once

#include <map>
#include <optional>

#include "base/json.hpp"
#include "bench/environment.hpp"
#include "bench/google_benchmark.hpp"
#include "bench/regression/comparison.hpp"

// Result files are Google Benchmark's JSON, with our own facts under context.shisen.
namespace shisen {

/// `fresh_processes` says that each repetition ran in a process of its own.
std::string result_file_text(const BenchResult& result, std::span<const BoardSet> sets,
                             const Rules& rules, bool fresh_processes);

/// What one or more result files say.
struct Results {
  std::map<std::string, std::vector<double>> samples;  ///< By benchmark, one for each process.
  std::map<std::string, std::string> errors;           ///< By benchmark.
  std::map<std::string, std::string> conditions;       ///< Must be equal: the rules, and each set.
  std::string machine;
  std::string build;
  std::vector<double>
      yardstick_seconds;  ///< How fast the machine was at the time, if that is known.

  /// Throws BadRecord.
  void add_file(std::string_view text);
};

inline constexpr std::size_t min_samples = 5;

/// Throws BadRecord if a benchmark errored or vanished, has too few samples, or the boards changed.
Comparisons compare_results(const Results& old_results, const Results& new_results,
                            double threshold);

}  // namespace shisen
