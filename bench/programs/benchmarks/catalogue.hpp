// The benchmarks of shisen_benchmarks.
#pragma once

namespace shisen {

/// Solve/SOLVER/SET, Floor/memchr/SET, Side/SOLVER/N, Pairs/SOLVER/N, Backtrack/ORACLE/N,
/// Generate/FAMILY and CrossCheck/SIDE. Where tools/ is built, tools/benchmarks/ adds those of
/// reading boards.
void register_benchmarks();

}  // namespace shisen
