// Result files: Google Benchmark's JSON, with our own facts under context.shisen.
#pragma once

#include <map>

#include "base/files.hpp"
#include "bench/environment.hpp"
#include "bench/google_benchmark.hpp"
#include "bench/regression/comparison.hpp"

namespace shisen {

/// With the rows of those `solutions` only. `fresh_processes` says that each repetition ran in a
/// process of its own.
std::string result_file_text(const BenchResult& result, const std::set<std::string>& solutions,
                             bool fresh_processes);

/// What one or more result files say.
struct Results {
  std::map<std::string, std::vector<double>> samples;    ///< By benchmark, one for each process.
  std::map<std::string, std::vector<double>> yardstick;  ///< Beside those samples that have one.
  std::set<std::string> yardstick_ids;
  std::set<std::string>
      optional;  ///< Benchmarks that may have been stored without being asked for.
  std::map<std::string, std::string> errors;      ///< By benchmark.
  std::map<std::string, std::string> conditions;  ///< Must be equal: the rules, and the boards.
  std::string machine;
  std::string build;

  /// Throws BadRecord.
  void add_file(std::string_view text);

 private:
  void state(const std::string& what, const std::string& value);
};

/// A result file, or a folder of them. Throws BadRecord.
Results read_results(const fs::path& path);

/// Throws BadRecord if a benchmark errored or vanished, has too few samples, or the boards changed.
Comparisons compare_results(const Results& old_results, const Results& new_results,
                            double threshold);

}  // namespace shisen
