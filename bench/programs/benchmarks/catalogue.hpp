// The benchmarks of shisen_benchmarks.
#pragma once

namespace shisen {

/// Solve/SOLVER/SET, Floor/memchr/SET, Side/SOLVER/N, Pairs/SOLVER/N, Backtrack/ORACLE/N,
/// Generate/FAMILY and CrossCheck/SIDE.
void register_benchmarks();

}  // namespace shisen
