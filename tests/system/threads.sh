#!/usr/bin/env bash
# Runs every command that uses threads. Under ThreadSanitizer, a race changes the exit code.
#   threads.sh PATH-TO-SHISEN
set -euo pipefail

solutions=$(cd "$(dirname "$0")/../solutions" && pwd)
shisen=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export TSAN_OPTIONS=halt_on_error=1:exitcode=66
passed=0

# expect CODE ARGUMENT...
expect() {
  local status=0
  "$shisen" "${@:2}" --jobs 4 >/dev/null || status=$?
  [ "$status" -eq "$1" ] || { echo "shisen ${*:2}: exit $status, not $1" >&2 && exit 1; }
  passed=$((passed + 1))
}

expect 0 fuzz --count 2000 --seed 1
expect 0 fuzz bitmask oracle --duration 0.5
expect 1 fuzz cell-10000 globals-survive --seed 1
expect 0 fuzz "$solutions/correct.cpp" "cmd:'$shisen' solve" --count 500 --rows 5 --cols 5
expect 1 check few-sweeps
expect 1 check "$solutions/../../examples/wrong.cpp" --no-save
expect 0 exhaust bitmask --rows 3 --cols 3 --checkpoint run.ckpt
expect 0 score --count 5 --seeds 1
expect 0 export tests --count 10 --bends 2
expect 0 study sweep --count 200 --copies 2,4
expect 0 study deals --count 100 --each deals.csv --checkpoint deals.ckpt
expect 0 study census --rows 3
expect 0 exhaust bitmask --pieces 4 --stretch 9x9
expect 1 study refute --copies 4
echo "threads: $passed passed, 0 failed"
