#!/usr/bin/env bash
# Uses shisen as someone without Debian's libraries would: in the environment of environment.yml,
# which has the newest releases, and from a clone with Windows' line endings switched on.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
if [ $# -eq 0 ]; then
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  micromamba create --yes --quiet --prefix "$work/env" --file "$root/environment.yml" actionlint
  micromamba run --prefix "$work/env" "$0" "$work"
  exit
fi

# From here on, the script runs inside the environment.
work=$1
git init -q -b main "$work/origin"
git -C "$work/origin" --work-tree="$root" add -A
git -C "$work/origin" -c user.name=test -c user.email=test@example.invalid commit -qm snapshot
git clone -q -c core.autocrlf=true "$work/origin" "$work/clone"
cd "$work/clone"
actionlint

# Without optimisation, for CI's sake. ./run keeps a configuration that is there.
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
configure . build/release -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DSHISEN_WERROR=ON
[ "$(grep -cE "^(Boost|benchmark|fmt|GTest|hwy|nlohmann_json)_DIR:PATH=$CONDA_PREFIX" build/release/CMakeCache.txt)" = 6 ]
./run fuzz --count 2000 --seed 1 | tail -n 1
./run list solvers | grep -F bitmask-scalar
./run study play greedy safe --count 20 --json | jq -e '.verdict == "pass"'
./run bench bitmask --sets walled-10 --json | jq -e '.verdict == "pass"'
./run check tests/cases/solutions/one-based-array.cpp --json >report.json || true
jq -e '.failures[0].suspects[0].line == 21' report.json

# pip builds in the same folder, where most of its work is done.
printf '[build_ext]\nbuild_temp = build/release\n' >setup.cfg
python -m pip install --quiet --no-index --no-build-isolation --target "$work/site" .
PYTHONPATH=$work/site python -B tests/library/python_test.py
echo "conda: 7 passed, 0 failed"
