// Result files: Google Benchmark's JSON, with our own facts under context.shisen.
#pragma once

#include <map>

#include "base/files.hpp"
#include "bench/environment.hpp"
#include "bench/google_benchmark.hpp"
#include "bench/regression/comparison.hpp"

namespace shisen {

/// `fresh_processes` says that each repetition ran in a process of its own.
std::string result_file_text(const BenchResult& result, bool fresh_processes);

/// What one or more result files say.
struct Results {
  std::map<std::string, std::vector<double>> samples;  ///< By benchmark, one for each process.
  std::map<std::string, std::string> errors;           ///< By benchmark.
  std::map<std::string, std::string> conditions;       ///< Must be equal: the rules, and each set.
  std::string machine;
  std::string build;
  std::vector<double> yardstick_seconds;  ///< How fast the machine was, if that is known.

  /// Throws BadRecord.
  void add_file(std::string_view text);
};

/// A result file, or a folder of them. Throws BadRecord.
Results read_results(const fs::path& path);

/// Throws BadRecord if a benchmark errored or vanished, has too few samples, or the boards changed.
Comparisons compare_results(const Results& old_results, const Results& new_results,
                            double threshold);

}  // namespace shisen
