#!/usr/bin/env bash
# Runs scripts/exhaust-on-slurm with a mock of Slurm, which passes no variables on to a job.
#   slurm_mock.sh PATH-TO-SHISEN
set -euo pipefail

script=$(cd "$(dirname "$0")/../.." && pwd)/scripts/exhaust-on-slurm
SHISEN=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "slurm_mock: line $LINENO failed" >&2' ERR
cd "$work"
mkdir bin
export SHISEN PATH=$work/bin:$PATH

# It adds the job to the file `queue`, unless REJECT is its name.
cat >bin/sbatch <<'MOCK'
#!/bin/bash
[[ $* != *"--job-name=${REJECT:-} "* ]] || exit 1
last=0
while [[ $1 == --* ]]; do
  [[ $1 != --array=* ]] || last=${1##*-}
  shift
done
for task in $(seq 0 "$last"); do echo "env -i SLURM_ARRAY_TASK_ID=$task ${*@Q}"; done >>queue
echo 7
MOCK
printf '#!/bin/sh\nrm queue\n' >bin/scancel
chmod +x bin/*

submit() { "$script" 2 "run 1" "$1" --rows 2 --cols 3 --no-save >/dev/null; }
run_queue() { bash queue >>log 2>&1 || true; rm queue; }
passes() { grep -qs PASS "$1/merged.txt"; }
files() { find "run 1" -printf '%p %l %s\n' | sort; }

# A verdict that is a plain file gets another name.
mkdir "run 1" && echo mine >"run 1/merged.txt"
submit bitmask
run_queue
passes "run 1"
grep -q mine "run 1"/merged.txt.*
first=$(dirname "$(realpath "run 1/merged.txt")")

# A rejected submission changes nothing, and leaves no job.
before=$(files)
for job in shisen-shard shisen-merge; do
  if REJECT=$job submit bitmask; then false; fi
  [ "$(files)" = "$before" ]
  [ ! -e queue ]
done

# The checkpoints refuse another solution. No earlier run speaks for it, even one that ends later.
submit bitmask
mv queue earlier
submit restart
[ ! -e "run 1/merged.txt" ]
cat earlier >>queue
run_queue
if passes "run 1"; then false; fi
passes "$first"
echo "slurm_mock: passed"
