// Compares any two Google Benchmark programs by running both, here and now.
#pragma once

#include "tools/gate/regression/live.hpp"

namespace shisen {

/// Each sample is a fresh process that runs one benchmark. `filter` is a regular expression, as
/// --benchmark_filter takes it. Throws Error if it matches nothing in OLD, or two benchmarks of
/// one name.
Comparisons compare_programs(const std::string& old_name, const std::string& new_name,
                             const std::string& filter, const LiveOptions& options,
                             Progress& progress);

}  // namespace shisen
