#!/usr/bin/env bash
# Runs every benchmark of shisen_benchmarks briefly, gives its files and those of `bench` to Google
# Benchmark's own compare.py, and looks at the tuned solver's machine code.
set -euo pipefail

run=$(cd "$(dirname "$0")/../.." && pwd)/run
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

compares() { /usr/bin/python3 /usr/share/benchmark/compare.py --no-color benchmarks "$1" "$2" | grep -F "$3"; }

"$run" benchmarks --benchmark_min_time=0.001 --benchmark_out=all.json >/dev/null 2>&1
jq -e '[.benchmarks[].name | split("/")[0]] | unique ==
  ["Backtrack", "CrossCheck", "Floor", "Generate", "Pairs", "Read", "Side", "Solve"]' all.json
compares all.json all.json Solve/plain-oracle/chain@1

# The CSV reporter takes its columns from the first row, which may be any.
floor=(benchmarks --benchmark_filter=Floor/memchr/open --benchmark_min_time=0.001 --benchmark_repetitions=2)
"$run" "${floor[@]}" --benchmark_format=csv 2>/dev/null | grep path_checks
BENCHMARK_OUT_FORMAT=csv "$run" "${floor[@]}" --benchmark_out=floor.csv >/dev/null 2>&1
grep path_checks floor.csv
[[ $("$run" "${floor[@]}" --benchmark_format=json) != *NaN* ]]

for side in old new; do "$run" bench restart --sets walled-10 --samples 9 --out "$side.json" >/dev/null; done
compares old.json new.json restart/walled-10@1_pvalue

# GCC drops a prefetch that stands in a function of its own, and only a cold cache would show it.
objdump -d "$(dirname "$run")/build/release/solver/libshisen_solver.a" | grep -cE 'prefetch|prfm'
