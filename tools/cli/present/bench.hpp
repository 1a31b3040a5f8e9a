// The times of a benchmark, for `bench` and `suite`.
#pragma once

#include "tools/cli/command.hpp"
#include "tools/gate/bench.hpp"

namespace shisen::cli {

extern const FileKind bench_table_file;

Report bench_report(const BenchOutcome& outcome);
std::string bench_csv(const BenchOutcome& outcome);
std::string bench_page(const BenchOutcome& outcome);

}  // namespace shisen::cli
